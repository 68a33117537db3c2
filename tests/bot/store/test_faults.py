import asyncio
import logging
import sys

import pytest

from jname.bot import dispatcher
from jname.bot.config import Config
from jname.bot.messages import Caller, Person, Request
from jname.bot.store import Unavailable
from jname.bot.store import store as store_module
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


async def test_a_bot_starts_and_answers_beside_a_silent_database(postgres, connect, monkeypatch):
    monkeypatch.setattr(dispatcher, "START_SECONDS", 0.1)
    monkeypatch.setattr(dispatcher, "POLL_SECONDS", 0.05)
    url, caller = postgres.new_database(), Caller(Person("discord:1", "Michael"))
    await (await connect(url)).save("discord:1", "マイク")
    async with line_to(postgres) as line:
        line.silent = True
        async with dispatcher.open_dispatcher(Config(database_url=line.url(url))) as bot:
            assert (await bot.handle(Request(caller, "jname"))).text.startswith("マイケル")
            assert "can't confirm" in (await bot.handle(Request(caller, "jme", "anna"))).text
            assert bot.store.problem
            line.silent = False
            async with asyncio.timeout(30):
                while bot.store.problem:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            assert (await bot.handle(Request(caller, "jname"))).text.startswith("マイク")


async def test_a_damaged_file_is_reported_and_left_alone(tmp_path, connect):
    file = tmp_path / "jname.db"
    file.write_text("not a database " * 100)
    store = await connect(f"sqlite:///{file}")
    assert str(store.problem) == "The database is damaged: file is not a database"
    assert file.read_text() == "not a database " * 100
