import asyncio

from jname.bot.dispatch.limits import RateLimit, Turns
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


def test_work_that_is_done_is_charged_up_to_a_minute():
    limit = RateLimit(60, lambda: 0)
    limit.charge(caller(1), 1000)
    assert limit.wait(caller(1)) == 1


async def take_turns(people, seconds):
    turns, order = Turns(lambda: 0), []

    async def work(person):
        async with turns.take(caller(person)):
            await asyncio.sleep(0)
            order.append(person)
            turns.charge(caller(person), seconds.get(person, 1))

    await asyncio.gather(*map(work, people))
    return "".join(order)


async def test_people_take_turns_however_much_each_has_sent():
    assert await take_turns("aaabbc", {}) == "abcaba"


async def test_whoever_has_had_less_goes_first():
    assert await take_turns("aaabbbbcccc", {"a": 10}) == "abcbcbcbcaa"


async def test_those_who_give_up_lose_no_one_a_turn():
    turns = Turns()

    async def work(person):
        async with turns.take(caller(person)):
            return person

    async with turns.take(caller("first")):
        early, called, last = (asyncio.create_task(work(person)) for person in "abc")
        await asyncio.sleep(0)
        early.cancel()
    called.cancel()
    assert await asyncio.wait_for(last, 30) == "c"
