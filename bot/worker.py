"""Runs blocking work away from the event loop."""

import asyncio
import ctypes
import gc
import platform
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")

_GRACE_SECONDS = 1.0
_M_ARENA_MAX = -8
_TURN_SECONDS = 0.004
_LONGEST_WAIT = 0.1  # between turns, so that a job still ends under overload
_IDLE_PASS = 0.0002  # a pass of the loop that is over this soon had nothing to do


class _Turn(threading.local):
    loop: asyncio.AbstractEventLoop | None = None  # that this thread gives way to
    ends = 0.0


_turn = _Turn()


def tune_process() -> None:
    """Keep workers from slowing the loop or swelling the process. Call it before they start."""
    # Each socket call of the loop waits this long for a busy worker to yield; the default is 5 ms.
    sys.setswitchinterval(0.0002)
    # A full garbage collection stops every thread, and most of it would go on imported modules.
    gc.freeze()
    # Parsers and libraries never call give_way, but they allocate, which sets off the collector.
    if _after_collection not in gc.callbacks:
        gc.callbacks.append(_after_collection)
    # With a heap each, no worker could reuse what another has freed, which costs about 35 MiB.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def give_way() -> None:
    """Long jobs call this between steps. In a polite worker, it waits for the loop to catch up.

    Threads share one interpreter, so a job that never waited would take half of the loop's time.
    """
    if _turn.loop and (now := time.monotonic()) >= _turn.ends:
        idle = threading.Event()
        with suppress(RuntimeError):  # the loop has closed
            _turn.loop.call_soon_threadsafe(_set_when_idle, idle, 0.0, now + _LONGEST_WAIT)
        idle.wait(_LONGEST_WAIT)
        _turn.ends = time.monotonic() + _TURN_SECONDS


def _after_collection(phase: str, _: object) -> None:
    if phase == "stop":
        give_way()


def _set_when_idle(idle: threading.Event, last_pass: float, deadline: float) -> None:
    if (now := time.monotonic()) - last_pass < _IDLE_PASS or now > deadline:
        idle.set()
    else:
        asyncio.get_running_loop().call_soon(_set_when_idle, idle, now, deadline)


class Worker:
    """One job at a time. Unlike an executor's thread, it cannot keep the process from exiting."""

    def __init__(self, name: str, *, polite: bool = False) -> None:
        """A polite worker gives way to the loop before each job, and wherever the job offers to."""
        self._gives_way_to = asyncio.get_running_loop() if polite else None
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
        self._thread.start()

    async def run(self, job: Callable[[], T]) -> T:
        """A job that is cancelled while it waits never starts."""
        future: Future[T] = Future()
        self._jobs.put((future, job))
        return await asyncio.wrap_future(future)

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join, _GRACE_SECONDS)

    def _serve(self) -> None:
        _turn.loop = self._gives_way_to
        while self._serve_next():
            pass

    def _serve_next(self) -> bool:
        if (item := self._jobs.get()) is None:
            return False
        future, job = item
        give_way()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
        return True
