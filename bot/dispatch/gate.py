"""Lets requests onto the event loop one at a time, so that the rest wait where they can be ordered.

Without it the loop would serve its whole backlog in order of arrival, dead requests included.
"""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress

from jname.bot.dispatch.limits import Turns
from jname.bot.messages import Caller

_SETBACK_SECONDS = 0.1  # further back in the queue, for each command's worth of work
_PAUSE_SECONDS = 0.003  # for each command's worth after the first
_MAX_PREPARING = 16  # commands' worth of work that may wait for the database at once
_PREPARING_SECONDS = 0.05  # so that a silent database does not shut the gate
_QUIET_SECONDS = 60  # after which dropping requests is news again

log = logging.getLogger(__name__)


class Gate:
    """The queue that every request passes through. Costs are counted in ordinary commands."""

    def __init__(self) -> None:
        self._turns = Turns()
        self._room = asyncio.Semaphore(_MAX_PREPARING)
        self._pause = 0.0
        self._last_drop = -math.inf

    async def enter(
        self,
        caller: Caller,
        cost: int,
        prepare: Callable[[], Awaitable[object]],
        within: float | None = None,
    ) -> bool:
        """Wait for the caller's turn. Return False if it does not come `within` those seconds.

        `prepare` fetches what the request would otherwise wait for. Only a few do so at once, or
        the whole queue would slip through meanwhile and then start its work together.
        """
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(within), self._turns.take(caller):
                    self._turns.charge(caller, cost * _SETBACK_SECONDS)
                    for _ in range(cost):
                        await held.enter_async_context(self._room)
                    pause, self._pause = self._pause, 0
                    await asyncio.sleep(pause)  # the loop reads new requests, and sends answers
            except TimeoutError:
                self._note_drop()
                return False
            with suppress(TimeoutError):
                async with asyncio.timeout(_PREPARING_SECONDS):
                    await prepare()
        return True

    def note_work(self, cost: int) -> None:
        """Delay the next turn a moment after heavy work, so that answers under way get out."""
        self._pause += (cost - 1) * _PAUSE_SECONDS

    def _note_drop(self) -> None:
        now = time.monotonic()
        if now - self._last_drop > _QUIET_SECONDS:
            log.warning("Overloaded: dropping the requests that can no longer be answered in time")
        self._last_drop = now
