"""Keeps one person from starving the rest."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from jname.bot.messages import Caller
from jname.bot.worker import Worker

T = TypeVar("T")

_MINUTE = 60.0
MAX_WAITING = 32


class Busy(Exception):
    """Too much work is waiting already."""


def _who(caller: Caller) -> str:
    return caller.person.id or f"anonymous in {caller.place}"


class RateLimit:
    """A minute's allowance may be spent at once, and comes back evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._interval = _MINUTE / per_minute if per_minute else 0.0
        self._clock = clock
        self._paid_off: OrderedDict[str, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._paid_off)

    def wait(self, caller: Caller, cost: int = 1) -> float:
        """Seconds until the caller can afford this. At 0 they have been charged."""
        now, who = self._clock(), _who(caller)
        while self._paid_off and next(iter(self._paid_off.values())) <= now:
            self._paid_off.popitem(last=False)
        debt = max(self._paid_off.get(who, now) - now, 0) + min(cost * self._interval, _MINUTE)
        if debt > _MINUTE:
            return debt - _MINUTE
        self._paid_off[who] = now + debt
        self._paid_off.move_to_end(who)
        return 0.0


class Lane:
    """Heavy work, off the event loop and one job at a time. People take turns."""

    def __init__(self, name: str) -> None:
        self._worker = Worker(name, polite=True)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting = 0

    async def run(self, caller: Caller, job: Callable[[], T]) -> T:
        """Raises Busy."""
        if self._waiting >= MAX_WAITING:
            raise Busy
        self._waiting += 1
        try:
            async with self._turns.setdefault(_who(caller), asyncio.Lock()):
                return await self._worker.run(job)
        finally:
            self._waiting -= 1

    async def close(self) -> None:
        await self._worker.close()
