import asyncio
import time

import pytest

from jname.bot.store import Entry, recent
from jname.bot.store.recent import Recent
from tests.fakes.base import until

OLD, NEW = {"emma": Entry("Emma", "エマ")}, {"emma": Entry("Emma", "エンマ")}


class Source:
    def __init__(self):
        self.queries, self.entries, self.open = [], OLD, asyncio.Event()
        self.open.set()
        self.busy_seconds = 0

    async def read(self, owners):
        self.queries.append([*owners])
        found = dict.fromkeys(owners, self.entries)
        await self.open.wait()
        return found


@pytest.fixture
def source():
    return Source()


async def test_memory_is_bounded_and_keeps_those_who_keep_asking(source, monkeypatch):
    monkeypatch.setattr(recent, "MAX_ENTRIES", 20)
    memory, owners = (
        Recent(source.read, lambda: source.busy_seconds),
        [f"person {number}" for number in range(100)],
    )
    for owner in owners:
        await memory.fetch([owner, "regular"])
    assert [*memory.known(["regular", *owners])] == ["regular", *owners[-9:]]


async def test_a_crowd_shares_one_query_even_if_memory_cannot_hold_it(source, monkeypatch):
    monkeypatch.setattr(recent, "MAX_ENTRIES", 20)
    memory = Recent(source.read, lambda: source.busy_seconds)
    answers = await asyncio.gather(*(memory.fetch([str(n), "place"]) for n in range(100)))
    assert answers == [{str(n): OLD, "place": OLD} for n in range(100)]
    assert len(source.queries) == 1


async def test_a_fresh_copy_is_used_and_an_old_one_read_again(source, monkeypatch):
    monkeypatch.setattr(recent, "FRESH_SECONDS", 3600)
    memory = Recent(source.read, lambda: source.busy_seconds)
    await memory.fetch(["a"])
    source.entries = NEW
    assert await memory.fetch(["a"]) == {"a": OLD}
    monkeypatch.setattr(recent, "FRESH_SECONDS", 0)
    assert await memory.fetch(["a"]) == {"a": NEW}


async def test_a_silent_database_leaves_what_is_known(source, monkeypatch):
    monkeypatch.setattr(recent, "FRESH_SECONDS", 0)
    memory = Recent(source.read, lambda: source.busy_seconds)
    await memory.fetch(["a"])
    source.open.clear()
    source.busy_seconds = recent.WAIT_SECONDS
    assert await memory.fetch(["a", "b"]) == {"a": OLD}
    memory.close()


async def test_a_busy_loop_is_not_taken_for_a_silent_database(source, monkeypatch):
    monkeypatch.setattr(recent, "WAIT_SECONDS", 0.01)
    source.open.clear()
    asyncio.get_running_loop().call_later(0.1, source.open.set)
    assert await Recent(source.read, lambda: 0).fetch(["a"]) == {"a": OLD}


async def test_a_slow_read_does_not_undo_a_later_write(source):
    memory = Recent(source.read, lambda: source.busy_seconds)
    source.open.clear()
    reading = asyncio.create_task(memory.fetch(["a"]))
    await until(lambda: source.queries)
    memory.note({"a": NEW}, time.monotonic())
    source.open.set()
    assert await reading == memory.known(["a"]) == {"a": NEW}
