"""A child process that runs one job at a time, within a limit of memory and of time."""

import asyncio
import errno
import multiprocessing
import os
import resource
import shutil
import signal
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from ctypes import c_double
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from jname.core.translation import current_language, speaking

Tools = TypeVar("Tools")
T = TypeVar("T")
P = ParamSpec("P")

_NICENESS = 5  # on a single core, names come first
_LOADING_SECONDS = 60
_CAPS_MEMORY = sys.platform == "linux"  # macOS does not enforce the limit
_NEXT_TO_NOTHING = 4 << 20

# In the child: what `load` returned, the limit in bytes, and a number that the parent can read.
_tools: Any = None
_most_memory = 0
_progress = c_double()


class Limits(NamedTuple):
    mebibytes: int  # on top of the loaded tools
    seconds: float  # for each job


class Stopped(Exception):
    """The process ended before its job did."""


class OutOfMemory(Stopped):
    pass


class OutOfTime(Stopped):
    pass


class CappedProcess(Generic[Tools]):
    """Jobs and their results cross by pickle, so a job is a module's function."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._running: tuple[ProcessPoolExecutor, Connection, str] | None = None
        self._progress = multiprocessing.RawValue(c_double)

    @property
    def progress(self) -> float:
        """What the running job last gave to `report_progress`, or else 0."""
        return float(self._progress.value)

    async def start(self, load: Callable[[], Tools]) -> None:
        """Replace any running process by one whose jobs are given what `load` returns."""
        await self.stop()
        # A fork would inherit the sockets, and locks that other threads hold.
        context = multiprocessing.get_context("spawn")
        child_end, lifeline = context.Pipe(duplex=False)
        folder = tempfile.mkdtemp(prefix="jname-")
        pool = ProcessPoolExecutor(1, context, _set_up, (child_end, folder, self._progress))
        self._running = pool, lifeline, folder
        try:
            await self._call(_LOADING_SECONDS, partial(_load, load, self._limits.mebibytes))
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
        capped = partial(_capped, job, *args, **kwargs)
        return await self._call(self._limits.seconds, partial(_spoken, current_language(), capped))

    async def stop(self) -> None:
        if self._running:
            (pool, lifeline, folder), self._running = self._running, None
            lifeline.close()
            await asyncio.to_thread(pool.shutdown)
            shutil.rmtree(folder, ignore_errors=True)

    async def _call(self, seconds: float, function: Callable[[], T]) -> T:
        if self._running is None:
            raise Stopped("it is not running")
        pool, started = self._running[0], time.monotonic()
        try:
            return await asyncio.wrap_future(pool.submit(_timed, seconds, function))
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


def frames(error: BaseException) -> str:
    """Where an error arose, through to the child's own code, and without its message."""
    return "".join([*traceback.format_tb(error.__traceback__), vars(error).get("child_frames", "")])


# The rest runs in the child.


def report_progress(share: float) -> None:
    """Tell the parent how much of the job is done, from 0 to 1."""
    _progress.value = share


def _set_up(lifeline: Connection, folder: str, progress: c_double) -> None:
    global _progress
    _progress = progress
    # Terminals and hosts signal every process, but the parent decides when a job may end.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    tempfile.tempdir = folder
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each thread reserves a buffer when first used
    threading.Thread(target=_exit_when_closed, args=[lifeline, folder], daemon=True).start()
    os.nice(_NICENESS)


def _exit_when_closed(lifeline: Connection, folder: str) -> None:
    """Exit once the parent closes its end, or is killed."""
    try:
        lifeline.poll(None)
        shutil.rmtree(folder)
    finally:
        os._exit(0)


def _load(load: Callable[[], object], mebibytes: int) -> None:
    global _tools, _most_memory
    try:
        _tools = load()
    except Exception as error:
        raise Stopped(f"it could not start: {error}") from None
    _most_memory = _memory() + (mebibytes << 20)
    # A temporary file is memory too on many hosts.
    resource.setrlimit(resource.RLIMIT_FSIZE, (mebibytes << 20, mebibytes << 20))


def _spoken(language: str, function: Callable[[], T]) -> T:
    with speaking(language):
        return function()


def _capped(job: Callable[..., T], /, *args: object, **kwargs: object) -> T:
    Path(tempfile.gettempdir()).mkdir(0o700, exist_ok=True)  # a host may clear out old ones
    uncapped = resource.getrlimit(resource.RLIMIT_DATA)
    try:
        try:
            if _CAPS_MEMORY:
                resource.setrlimit(resource.RLIMIT_DATA, (_most_memory, uncapped[1]))
            return job(_tools, *args, **kwargs)
        finally:
            resource.setrlimit(resource.RLIMIT_DATA, uncapped)  # reporting an error takes memory
    except Exception as error:
        # With no memory left, a library may raise anything at all.
        if _is_for_want_of_room(error) or _memory() > _most_memory - _NEXT_TO_NOTHING:
            raise MemoryError from None
        vars(error)["child_frames"] = frames(error)
        raise


def _timed(seconds: float, function: Callable[[], T]) -> T:
    # With no handler, the alarm ends the process even inside a library's compiled code.
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        return function()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _memory() -> int:
    """The bytes that count against the limit."""
    if not _CAPS_MEMORY:
        return 0
    return int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()


def _is_for_want_of_room(error: BaseException | None) -> bool:
    if error is None:
        return False
    is_too_large = isinstance(error, OSError) and error.errno == errno.EFBIG
    return is_too_large or isinstance(error, MemoryError) or _is_for_want_of_room(error.__context__)
