"""Shares a long job among the machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TypeVar

from jname.bot.cli.options import Failure
from jname.bot.cli.process import favour_start_up
from jname.bot.jobs.child import spoken
from jname.core.translation import _, current_language

Batch = TypeVar("Batch")
T = TypeVar("T")

LEAST_BATCHES = 8  # for each worker; fewer do not repay its start
_IN_FLIGHT = 2  # for each worker, so that none has to wait for its next


class Pool(ExitStack):
    """Worker processes that start if a job is long enough, and end with the `with` block."""

    def map(self, function: Callable[[Batch], T], batches: Sequence[Batch]) -> Iterator[T]:
        """Yield the function's result for each batch, in order, and in the caller's language.

        Raises what the function raises, or Failure if a worker dies.
        """
        workers = min(count_cores(), len(batches) // LEAST_BATCHES)
        if workers < 2:
            yield from map(function, batches)
            return
        # A fork would inherit locks that other threads hold.
        executor = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _set_up)
        self.callback(executor.shutdown, cancel_futures=True)
        waiting: deque[Future[T]] = deque()
        try:
            for batch in batches:
                if len(waiting) == workers * _IN_FLIGHT:
                    yield waiting.popleft().result()
                task = partial(function, batch)
                with _holding_interrupts():
                    waiting.append(executor.submit(spoken, current_language(), task))
            for future in waiting:
                yield future.result()
        except BrokenProcessPool:
            message = _("a worker process died, perhaps for want of memory; nothing was written")
            raise Failure(message) from None


def count_cores() -> int:
    """Return how many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):  # macOS has none
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. A worker that starts in it never hears Ctrl-C."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _set_up() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each core has a worker already.
    favour_start_up()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker if the command is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
