"""What runs inside a capped process. It is apart from process.py to spare that one asyncio."""

import errno
import os
import resource
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from ctypes import c_double
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from jname.core.translation import speaking

T = TypeVar("T")

_NICENESS = 5  # on a single core, names come first
_CAPS_MEMORY = sys.platform == "linux"  # macOS does not enforce the limit
_NEXT_TO_NOTHING = 4 << 20

_tools: Any = None  # what every job is given
_most_memory = 0  # in bytes
_progress = c_double()  # the parent can read it


class Limits(NamedTuple):
    mebibytes: int  # on top of the loaded tools
    seconds: float  # for each job


class NotLoaded(Exception):
    """The tools could not be loaded."""


def frames(error: BaseException) -> str:
    """Return where an error arose, through to the child's own code, and without its message."""
    return "".join([*traceback.format_tb(error.__traceback__), vars(error).get("child_frames", "")])


def report_progress(share: float) -> None:
    """Tell the parent how much of the job is done, from 0 to 1."""
    _progress.value = share


def set_up(lifeline: Connection, folder: str, progress: c_double) -> None:
    """Prepare a new process. It ends when the parent's end of `lifeline` closes."""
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


def load(make_tools: Callable[[], object], mebibytes: int) -> None:
    """Make the tools, and allow each job `mebibytes` on top of them. Raises NotLoaded."""
    global _tools, _most_memory
    try:
        _tools = make_tools()
    except Exception as error:
        raise NotLoaded(str(error)) from None
    _most_memory = _memory() + (mebibytes << 20)
    # A temporary file is memory too on many hosts.
    resource.setrlimit(resource.RLIMIT_FSIZE, (mebibytes << 20, mebibytes << 20))


def spoken(language: str, function: Callable[[], T]) -> T:
    """Call a function with its messages in `language`."""
    with speaking(language):
        return function()


def capped(job: Callable[..., T], /, *args: object, **kwargs: object) -> T:
    """Run a job on the tools. Raises MemoryError if it runs out of memory or of file space."""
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


def timed(seconds: float, function: Callable[[], T]) -> T:
    """Call a function, and end the process if it takes longer than `seconds`."""
    # With no handler, the alarm ends the process even inside a library's compiled code.
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        return function()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _memory() -> int:
    """Return the bytes that count against the limit."""
    if not _CAPS_MEMORY:
        return 0
    return int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()


def _is_for_want_of_room(error: BaseException | None) -> bool:
    if error is None:
        return False
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        return True
    return isinstance(error, MemoryError) or _is_for_want_of_room(error.__context__)
