import asyncio
import threading

import pytest

from jname.bot.commands.limits import MAX_WAITING, Busy, Lane, RateLimit
from jname.bot.messages import Caller, Person


def caller(id):
    return Caller(Person(str(id), ""))


def test_an_allowance_is_spent_at_once_and_comes_back_evenly():
    now = 0
    limit = RateLimit(3, lambda: now)
    assert [limit.wait(caller(1)) for _ in range(5)] == [0, 0, 0, 20, 20]
    assert limit.wait(caller(2)) == 0
    now = 20
    assert [limit.wait(caller(1)) for _ in range(2)] == [0, 20]


def test_people_who_have_gone_quiet_are_forgotten():
    now = 0
    limit = RateLimit(60, lambda: now)
    for person in range(5000):
        now = person / 100
        limit.wait(caller(person))
    assert len(limit) <= 101


async def test_people_take_turns_and_the_queue_is_bounded():
    lane, gate, order = Lane("test"), threading.Event(), []

    def queue(person):
        job = lane.run(caller(person), lambda: gate.wait(30) and order.append(person))
        return asyncio.create_task(job)

    jobs = [queue(person) for person in ["greedy"] * 3 + [*range(MAX_WAITING - 3)]]
    with pytest.raises(Busy):
        await queue("late")
    gate.set()
    await asyncio.gather(*jobs)
    await lane.close()
    assert order == ["greedy", *range(MAX_WAITING - 3), "greedy", "greedy"]
