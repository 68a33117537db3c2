"""A database that answers, but takes no writes."""

import json
import logging
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import pytest
from sqlalchemy import Engine, event

from jname.bot.config import Config
from jname.bot.messages import Caller, Person, Request
from jname.bot.service.endpoints import serving
from jname.bot.startup import open_dispatcher
from jname.bot.store import Trouble, Unavailable
from jname.bot.store import store as store_module
from jname.bot.store.schema import REVISION
from tests.fakes.base import until
from tests.fakes.postgres import execute
from tests.fakes.process import free_port

RECONNECT = """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()"""
DISK_FULL = """
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE 'could not extend file' USING ERRCODE = 'disk_full'; END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON spellings EXECUTE FUNCTION refuse()"""


@contextmanager
def altered(url, change, undo):
    execute(url, change)
    yield
    execute(url, undo)


@contextmanager
def full(url):
    if url.startswith("postgres"):
        with altered(url, DISK_FULL, "DROP TRIGGER refuse ON spellings"):
            yield
        return

    def limit_to_its_size(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")

    execute(url, "VACUUM")
    event.listen(Engine, "begin", limit_to_its_size)
    try:
        yield
    finally:
        event.remove(Engine, "begin", limit_to_its_size)


@contextmanager
def read_only(url):
    if url.startswith("postgres"):
        setting = f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_read_only = "
        with altered(url, setting + "on", setting + "off"):
            execute(url, RECONNECT)
            yield
        return

    # Permissions do not stop root. A later write version in the header stops everyone.
    def set_write_version(version):
        with Path(url.removeprefix("sqlite:///")).open("r+b") as file:
            file.seek(18)
            file.write(bytes([version]))
            file.seek(24)  # the change counter, so that open connections read the header again
            file.write(bytes([version] * 4))

    set_write_version(3)
    yield
    set_write_version(1)


def newer(url):
    change = "UPDATE alembic_version SET version_num = '{}'"
    return altered(url, change.format("999"), change.format(REVISION))


FAULTS = {Trouble.FULL: full, Trouble.READ_ONLY: read_only, Trouble.NEWER: newer}


@pytest.mark.parametrize("trouble", FAULTS)
async def test_it_is_noticed_unasked_logged_once_and_outlasted(
    url, connect, caplog, monkeypatch, trouble
):
    caplog.set_level(logging.INFO, "jname")
    monkeypatch.setattr(store_module, "PROBE_SECONDS", 0)
    store = await connect(url)
    await store.save("a", "アン")
    with FAULTS[trouble](url):
        for _ in range(3):
            await store.sync()
            assert store.problem.trouble is trouble
        with pytest.raises(Unavailable):
            await store.save("a", "ア" * 5000)
    await store.sync()
    assert (store.problem, await store.saved("a")) == (None, "アン")
    warning, recovery = caplog.messages
    assert warning.startswith(f"The database is {trouble}: ")
    assert recovery == "The database is back"


async def test_a_failed_save_shows_before_the_next_probe(url, connect):
    store = await connect(url)
    with read_only(url), pytest.raises(Unavailable):
        await store.save("a", "アン")
    assert store.problem.trouble is Trouble.READ_ONLY


@pytest.mark.parametrize(
    ("trouble", "spelling"),
    [(Trouble.FULL, "マイク"), (Trouble.READ_ONLY, "マイク"), (Trouble.NEWER, "マイケル")],
)
async def test_a_bot_that_starts_on_it_answers_names_and_fails_its_health_check(
    url, connect, trouble, spelling
):
    await (await connect(url)).save("a", "マイク")
    caller, port = Caller(Person("a", "Michael")), free_port()
    with FAULTS[trouble](url):
        async with (
            open_dispatcher(Config(database_url=url)) as bot,
            serving(port, Config(), [], bot),
        ):
            await until(bot.store.tried.is_set)
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response:
                assert response.status == 503
                assert json.loads(await response.text()) == {"database": trouble}
            answer = (await bot.handle(Request(caller, "jname"))).text
            assert answer.startswith(spelling)
            assert ("may be missing" in answer) == (trouble is Trouble.NEWER)
            if trouble is not Trouble.FULL:  # a small row may still fit
                refusal = (await bot.handle(Request(caller, "jme", "アン"))).text
                assert f"My database is {trouble}" in refusal
