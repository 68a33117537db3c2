import asyncio

from jname.bot.dispatch.gate import Gate
from jname.bot.messages import Caller, Person


async def test_a_silent_database_does_not_shut_the_gate():
    gate, never = Gate(), asyncio.Event()
    entering = (gate.enter(Caller(Person(str(n), "")), 4, never.wait) for n in range(20))
    assert all(await asyncio.wait_for(asyncio.gather(*entering), 30))
