"""A connection to a platform, as the process that keeps it alive sees it."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from enum import StrEnum
from typing import Any

from aiohttp import web

from jname.bot.dispatch.failures import log_fault
from jname.bot.messages import Reply, Span
from jname.core.translation import _

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 2.5


class State(StrEnum):
    CONNECTING = "connecting"
    CONNECTED = "connected"
    FAILED = "failed"


class Rejected(Exception):
    """A failure that only the operator can mend, so that trying again is no use."""


def cause(error: BaseException) -> str:
    """Return a few words on an error, even if it has no message."""
    if str(error):
        return str(error)
    if isinstance(error, TimeoutError):
        return "no answer"
    return type(error).__name__


def apology(undelivered: Reply) -> Reply:
    """Return what to send in place of a reply that the platform did not take."""
    if undelivered.file:
        text = _("Sorry, I couldn't send my answer. I may not be allowed to post files here.")
    else:
        text = _("Sorry, I couldn't send my answer. Please try again.")
    return Reply((Span(text),), private=True)


class Link(ABC):
    """One connection's state, and the answers that it has under way."""

    longest_wait: float  # between attempts to connect, in seconds

    def __init__(self, name: str) -> None:
        self.name = name
        self.state = State.CONNECTING
        self.drops = 0
        self.trouble = "no answer"
        self._jobs: set[asyncio.Task[None]] = set()

    @abstractmethod
    async def connect(self) -> None:
        """Serve for as long as one connection lasts. Raises why it ended."""

    def routes(self) -> list[web.RouteDef]:
        """Return what the link needs served on PORT."""
        return []

    async def close(self) -> None:
        """Give the answers under way a moment to go out."""
        if self._jobs:
            await asyncio.wait(self._jobs, timeout=_DRAIN_SECONDS)
        for job in self._jobs:
            job.cancel()

    def up(self) -> None:
        if self.state is not State.CONNECTED:
            log.info("%s is connected", self.name)
        self.state = State.CONNECTED

    def down(self, trouble: str, state: State = State.CONNECTING) -> None:
        if self.state is State.CONNECTED:
            self.drops += 1
        self.state, self.trouble = state, trouble

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        """Answer one event beside the others. Its failure costs one log entry and no more."""
        task = asyncio.create_task(job)
        self._jobs.add(task)
        task.add_done_callback(self._finished)

    @abstractmethod
    def _is_platform_error(self, error: BaseException) -> bool:
        """Return whether the platform or the network is at fault, and not this code."""

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._jobs.discard(task)
        if task.cancelled():
            return
        error = task.exception()
        if error is None:
            return
        if self._is_platform_error(error):
            log.warning("%s did not take an answer: %s", self.name, cause(error))
        else:
            log_fault(self.name, error)
