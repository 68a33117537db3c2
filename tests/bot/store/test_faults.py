import asyncio
import logging
import sys

import pytest

from jname.bot import startup
from jname.bot.config import Config
from jname.bot.messages import Caller, Person, Request
from jname.bot.store import Entry, Unavailable
from jname.bot.store import store as store_module
from tests.fakes.base import PATIENCE, until
from tests.fakes.postgres import PASSWORD, line_to

# Says when it is ready, and on a line of input writes once, then stops inside a second write.
WRITER = """
import asyncio, sys, time
from jname.bot.store import Store, store as module

async def main(url, person, *stall):
    module.WRITE_SECONDS = 60
    store = Store(url)
    print("ready", flush=True)
    input()
    await store.save(person, "アン")
    if stall:
        module.spellings.read = lambda *_: (print("writing", flush=True), time.sleep(60))
        await store.save(person, "ボブ")
    await store.close()

asyncio.run(main(*sys.argv[1:]))
"""


async def writer(*arguments):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", WRITER, *arguments, stdin=pipe, stdout=pipe
    )
    assert await process.stdout.readline() == b"ready\n"
    return process


async def test_processes_that_start_together_migrate_once(url, connect):
    people = ["a", "b", "c"]
    processes = await asyncio.gather(*(writer(url, person) for person in people))
    await asyncio.gather(*(process.communicate(b"\n") for process in processes))
    assert [process.returncode for process in processes] == [0, 0, 0]
    store = await connect(url)
    assert [await store.saved(person) for person in people] == ["アン"] * 3


async def test_a_kill_during_a_write_keeps_what_was_confirmed(url, connect):
    process = await writer(url, "a", "stall")
    process.stdin.write(b"\n")
    assert await process.stdout.readline() == b"writing\n"
    process.kill()
    await process.wait()
    store = await connect(url)
    assert await store.saved("a") == "アン"
    await store.save("a", "エマ")
    assert await store.saved("a") == "エマ"


async def test_the_database_goes_away_and_comes_back(postgres, connect, caplog):
    caplog.set_level(logging.INFO, "jname")
    store = await connect(postgres.new_database())
    await store.save("a", "アン")
    postgres.stop()
    try:
        with pytest.raises(Unavailable):
            await store.save("a", "ボブ")
        await store.sync()
        await store.sync()
        assert store.problem and (await store.recall(["a"])).saved("a") == "アン"
    finally:
        postgres.start()
    await store.save("a", "エマ")
    await store.sync()
    assert (store.problem, await store.saved("a")) == (None, "エマ")
    assert [record.levelname for record in caplog.records] == ["WARNING", "INFO"]
    assert PASSWORD not in caplog.text


async def test_a_restart_between_two_lookups_goes_unnoticed(postgres, connect):
    url = postgres.new_database()
    store = await connect(url)
    await (await connect(url)).save("a", "アン")
    postgres.stop()
    postgres.start()
    assert (await store.recall(["a"])).saved("a") == "アン"
    assert store.problem is None


async def test_a_database_that_is_up_to_date_needs_no_alembic(url, connect, monkeypatch):
    await connect(url)
    monkeypatch.setitem(sys.modules, "alembic", None)
    store = await connect(url)
    await store.save("a", "アン")
    assert await store.saved("a") == "アン"


async def test_a_hung_connection_is_dropped_and_its_write_never_lands(
    postgres, connect, monkeypatch
):
    async with line_to(postgres) as line:
        store = await connect(line.url(postgres.new_database()))
        await store.save("a", "アン")
        line.silent = True
        monkeypatch.setattr(store_module, "WRITE_SECONDS", 0.2)
        with pytest.raises(Unavailable, match="no answer"):
            await store.save("a", "ボブ")
        line.silent = False
        await store.sync()
        assert (store.problem, await store.saved("a")) == (None, "アン")


async def test_a_lookup_does_not_wait_out_a_database_that_falls_silent(
    postgres, connect, monkeypatch
):
    monkeypatch.setattr(store_module, "SYNC_SECONDS", 3600)
    async with line_to(postgres) as line:
        store = await connect(line.url(postgres.new_database()))
        await store.save("a", "アン")
        line.silent = True
        stored = await asyncio.wait_for(store.recall(["a", "b"]), PATIENCE)
    assert (stored.saved("a"), stored.was_missed) == ("アン", False)
    assert (stored.saved("b"), stored.was_missed) == (None, True)


async def test_a_bot_starts_and_answers_beside_a_silent_database(postgres, connect, monkeypatch):
    monkeypatch.setattr(startup, "START_SECONDS", 0.1)
    monkeypatch.setattr(startup, "POLL_SECONDS", 0.05)
    url, caller = postgres.new_database(), Caller(Person("discord:1", "Michael"))
    await (await connect(url)).save("discord:1", "マイク")
    async with line_to(postgres) as line:
        line.silent = True
        async with startup.open_dispatcher(Config(database_url=line.url(url))) as bot:
            answer = (await bot.handle(Request(caller, "jname"))).text
            assert answer.startswith("マイケル") and answer.endswith("may be missing.")
            assert "can't confirm" in (await bot.handle(Request(caller, "jme", "anna"))).text
            assert bot.store.problem
            line.silent = False
            async with asyncio.timeout(30):
                while bot.store.problem:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            answer = (await bot.handle(Request(caller, "jname"))).text
            assert answer.startswith("マイク") and "missing" not in answer


async def test_an_outage_is_admitted_where_memory_cannot_stand_in(postgres, connect):
    url = postgres.new_database()
    store = await connect(url)
    for id in ("recent", "absent"):
        await store.save(id, "マイク")
        await store.correct(id, "emma", Entry("Emma", "エンマ"))

    async def ask(person, place, command, text=""):
        return (
            await bot.handle(Request(Caller(Person(person, "Michael"), place), command, text))
        ).text

    async with startup.open_dispatcher(Config(database_url=url)) as bot:
        await until(lambda: bot.store.problem is None)
        await ask("recent", "recent", "jname")
        postgres.stop()
        try:
            known = [await ask("recent", "recent", "jname", name) for name in ("", "Emma")]
            unknown = [
                await ask("absent", None, "jname"),
                await ask("recent", "absent", "jname", "Emma"),
                await ask("recent", "absent", "jlist", "Emma, Liam"),
            ]
            suggestion, *_ = await bot.suggest(Caller(Person("absent", "Michael")), "")
            unconcerned = await ask("absent", "absent", "help")
            own = await ask("absent", None, "jme")
        finally:
            postgres.start()
    assert [answer.split("\n")[0] for answer in known] == ["マイク", "エンマ"]
    assert not any("missing" in answer for answer in (*known, unconcerned))
    assert unknown[0].startswith("マイケル") and unknown[1].startswith("エマ")
    assert all(answer.endswith("may be missing.") for answer in (*unknown, suggestion.reply.text))
    assert "can't confirm" in own


async def test_corrections_follow_their_place_after_an_outage(postgres, connect):
    store = await connect(postgres.new_database())
    await store.correct("old", "jean", jean := Entry("Jean", "ジャン"))
    postgres.stop()
    try:
        await store.move_place("old", "new")
        await store.sync()
    finally:
        postgres.start()
    await store.sync()
    assert [await store.corrections(place) for place in ("old", "new")] == [{}, {"jean": jean}]


async def test_a_damaged_file_is_reported_and_left_alone(tmp_path, connect):
    file = tmp_path / "jname.db"
    file.write_text("not a database " * 100)
    store = await connect(f"sqlite:///{file}")
    assert str(store.problem) == "The database is damaged: file is not a database"
    assert file.read_text() == "not a database " * 100


async def test_a_backup_that_is_moved_into_place_is_read(tmp_path, connect):
    for name, katakana in (("backup.db", "アン"), ("jname.db", "エマ")):
        store = await connect(f"sqlite:///{tmp_path}/{name}")
        await store.save("a", katakana)
    (tmp_path / "backup.db").replace(tmp_path / "jname.db")
    with pytest.raises(Unavailable):
        await store.save("a", "ボブ")
    await store.sync()
    assert (store.problem, await store.saved("a")) == (None, "アン")
