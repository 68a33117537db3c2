"""The queues for heavy work. Each leads to a capped process that follows the rules in force."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, Generic, ParamSpec, TypeVar

from jname.bot.dispatch.limits import RateLimit, Turns, who
from jname.bot.dispatch.rulebook import Rulebook
from jname.bot.edition import Snapshot
from jname.bot.jobs.child import Limits
from jname.bot.jobs.process import CappedProcess, Stopped
from jname.bot.messages import Caller

Tools = TypeVar("Tools")
T = TypeVar("T")
P = ParamSpec("P")

MAX_WAITING = 32
MAX_EACH = 4
UNUSED_SECONDS = 600  # after which a process gives its memory back
_COST_A_SECOND = 2  # in commands
_PROGRESS_SECONDS = 0.1

log = logging.getLogger(__name__)


class Busy(Exception):
    """Too much work is waiting already."""


class Impatient(Busy):
    """Too much of the caller's own work is waiting."""


class Lane(Generic[Tools]):
    """Runs one job at a time, with people in turn. Its process starts when a job needs it."""

    def __init__(
        self,
        name: str,
        load: Callable[[Snapshot], Tools],
        limits: Limits,
        rulebook: Rulebook,
        allowance: RateLimit,
    ) -> None:
        self._name, self._load, self._rulebook, self._allowance = name, load, rulebook, allowance
        self._process: CappedProcess[Tools] = CappedProcess(limits)
        self._loaded: Snapshot | None = None
        self._turns = Turns()
        self._waiting: Counter[str] = Counter()
        self._last_used = 0.0
        rulebook.making_room.append(self._stop_if_idle)

    async def run(
        self,
        caller: Caller,
        job: Callable[Concatenate[Tools, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a function of `jname.bot.jobs`. Raises what that raises, Busy or Stopped."""
        self._require_room(caller)
        mine = Counter([who(caller)])
        self._waiting += mine
        try:
            async with self._turns.take(caller):
                await self._prepare()
                with self._charging(caller), self._reporting(caller):
                    return await self._process.run(job, *args, **kwargs)
        except Stopped as error:
            log.warning("The process for %s will be replaced: %s", self._name, error)
            raise
        finally:
            self._waiting -= mine
            self._last_used = time.monotonic()

    async def stop_if_unused(self) -> None:
        """Stop the process if it has had no job for a long time. The next job starts another."""
        if time.monotonic() - self._last_used > UNUSED_SECONDS:
            await self._stop_if_idle()

    async def close(self) -> None:
        await self._process.stop()

    async def _stop_if_idle(self) -> None:
        if not self._waiting:
            await self._process.stop()

    def _require_room(self, caller: Caller) -> None:
        own, total = self._waiting[who(caller)], self._waiting.total()
        # Half of the queue is kept for people who have nothing in it.
        if own >= MAX_EACH or (own and total >= MAX_WAITING // 2):
            raise Impatient
        if total >= MAX_WAITING:
            raise Busy

    async def _prepare(self) -> None:
        """Start a process, unless a live one has the rules in force."""
        snapshot = self._rulebook.current.snapshot
        if snapshot is not self._loaded or not await self._process.is_alive():
            await self._process.start(partial(self._load, snapshot))
            self._loaded = snapshot

    @contextmanager
    def _reporting(self, caller: Caller) -> Iterator[None]:
        """Keep telling the caller how far their job has come, if they want to know."""

        async def report() -> None:
            while caller.on_progress:
                await asyncio.sleep(_PROGRESS_SECONDS)
                caller.on_progress(self._process.progress)

        reporter = asyncio.create_task(report())
        try:
            yield
        finally:
            reporter.cancel()

    @contextmanager
    def _charging(self, caller: Caller) -> Iterator[None]:
        """Charge the caller for the seconds that the block takes."""
        started = time.monotonic()
        try:
            yield
        finally:
            seconds = time.monotonic() - started
            self._turns.charge(caller, seconds)
            self._allowance.charge(caller, seconds * _COST_A_SECOND)
