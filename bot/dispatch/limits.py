"""Keeps one person from starving the rest: each has an allowance, and all take turns."""

import asyncio
import heapq
import itertools
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from jname.bot.messages import Caller

_MINUTE = 60.0

Clock = Callable[[], float]


def who(caller: Caller) -> str:
    """Return the key that a caller's allowance and turns are kept under."""
    return caller.person.id or caller.address or f"anonymous in {caller.place}"


class _Debts:
    """Seconds that each person owes, up to a minute. They run down with the clock."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._paid_off: OrderedDict[str, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._paid_off)

    def of(self, caller: Caller) -> float:
        return max(self._paid_off.get(who(caller), 0) - self._clock(), 0)

    def add(self, caller: Caller, seconds: float) -> None:
        now = self._clock()
        # Forget those who owe nothing, oldest first.
        while self._paid_off and next(iter(self._paid_off.values())) <= now:
            self._paid_off.popitem(last=False)
        self._paid_off[who(caller)] = now + min(self.of(caller) + seconds, _MINUTE)
        self._paid_off.move_to_end(who(caller))


class RateLimit:
    """Each person's allowance for a minute, which may be spent at once and comes back evenly."""

    def __init__(self, per_minute: int, clock: Clock = time.monotonic) -> None:
        self._interval = _MINUTE / per_minute if per_minute else 0.0
        self._debts = _Debts(clock)

    def __len__(self) -> int:
        return len(self._debts)

    def wait(self, caller: Caller, cost: int = 1) -> float:
        """Charge the caller and return 0, or return the seconds until they can afford it."""
        debt = self._debts.of(caller) + min(cost * self._interval, _MINUTE)
        if debt > _MINUTE:
            return debt - _MINUTE
        self.charge(caller, cost)
        return 0.0

    def charge(self, caller: Caller, cost: float) -> None:
        """Charge for work that is done, even if the caller cannot afford it."""
        self._debts.add(caller, cost * self._interval)


class Turns:
    """A lock that people take in turn.

    Each person has one place in the queue, however many requests they send. It lies as far back
    as if they had come later by the seconds that they were last charged.
    """

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._debts = _Debts(clock)
        self._places: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._is_taken = False

    def charge(self, caller: Caller, seconds: float) -> None:
        """Put the caller's next turns further back by these seconds."""
        self._debts.add(caller, seconds)

    @asynccontextmanager
    async def take(self, caller: Caller) -> AsyncIterator[None]:
        """Wait for the caller's turn, and hold it until the block ends."""
        async with self._places.setdefault(who(caller), asyncio.Lock()):
            if self._is_taken:
                await self._wait(self._clock() + self._debts.of(caller))
            self._is_taken = True
            try:
                yield
            finally:
                self._pass_on()

    async def _wait(self, rank: float) -> None:
        called = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (rank, next(self._arrivals), called))
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():  # the turn had just come
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while self._queue:
            *_, called = heapq.heappop(self._queue)
            if not called.cancelled():
                called.set_result(None)
                return
        self._is_taken = False
