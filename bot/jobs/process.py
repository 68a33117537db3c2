"""A child process that runs one job at a time, within a limit of memory and of time."""

import asyncio
import multiprocessing
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from ctypes import c_double
from functools import partial
from multiprocessing.connection import Connection
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from jname.bot.jobs import child
from jname.core.translation import current_language

Tools = TypeVar("Tools")
T = TypeVar("T")
P = ParamSpec("P")

_LOADING_SECONDS = 60


class _Running(NamedTuple):
    pool: ProcessPoolExecutor
    lifeline: Connection  # closing it ends the process
    folder: str  # for its temporary files


class Stopped(Exception):
    """The process ended before its job did."""


class OutOfMemory(Stopped):
    pass


class OutOfTime(Stopped):
    pass


class CappedProcess(Generic[Tools]):
    """Starts, uses and stops the process. Jobs cross by pickle, so each is a module's function."""

    def __init__(self, limits: child.Limits) -> None:
        self._limits = limits
        self._running: _Running | None = None
        self._progress = multiprocessing.RawValue(c_double)

    @property
    def progress(self) -> float:
        """Return what the running job last gave to `report_progress`, or else 0."""
        return float(self._progress.value)

    async def start(self, load: Callable[[], Tools]) -> None:
        """Replace any running process by one whose jobs are given what `load` returns."""
        await self.stop()
        # A fork would inherit the sockets, and locks that other threads hold.
        context = multiprocessing.get_context("spawn")
        child_end, lifeline = context.Pipe(duplex=False)
        folder = tempfile.mkdtemp(prefix="jname-")
        pool = ProcessPoolExecutor(1, context, child.set_up, (child_end, folder, self._progress))
        self._running = _Running(pool, lifeline, folder)
        try:
            await self._call(_LOADING_SECONDS, partial(child.load, load, self._limits.mebibytes))
        except child.NotLoaded as error:
            await self.stop()
            raise Stopped(f"it could not start: {error}") from None
        except Exception:
            await self.stop()
            raise
        finally:
            child_end.close()

    async def is_alive(self) -> bool:
        try:
            await self._call(_LOADING_SECONDS, os.getpid)
        except Stopped:
            return False
        return True

    async def run(
        self, job: Callable[Concatenate[Tools, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a job in the caller's language.

        Raises what the job raises, or Stopped, after which the process has to be started.
        """
        self._progress.value = 0
        capped = partial(child.capped, job, *args, **kwargs)
        spoken = partial(child.spoken, current_language(), capped)
        return await self._call(self._limits.seconds, spoken)

    async def stop(self) -> None:
        if self._running:
            pool, lifeline, folder = self._running
            self._running = None
            lifeline.close()
            await asyncio.to_thread(pool.shutdown)
            shutil.rmtree(folder, ignore_errors=True)

    async def _call(self, seconds: float, function: Callable[[], T]) -> T:
        if self._running is None:
            raise Stopped("it is not running")
        pool, started = self._running.pool, time.monotonic()
        try:
            return await asyncio.wrap_future(pool.submit(child.timed, seconds, function))
        except MemoryError:
            await self.stop()
            raise OutOfMemory("a job needed too much memory") from None
        except BrokenProcessPool:
            is_late = time.monotonic() - started >= seconds
            await self.stop()
            if is_late:
                raise OutOfTime(f"a job took over {seconds:g} s") from None
            raise Stopped("it died") from None
        except asyncio.CancelledError:
            await self.stop()
            raise
