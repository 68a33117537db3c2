"""Settings of the whole process that shorten a command which ends soon after it starts."""

import atexit
import gc
import os

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def favour_start_up() -> None:
    """Spare the work that only a long-lived process gains from. Call it before numpy loads."""
    # OpenBLAS starts a thread for each core, and the models' matrices are too small to use them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading the rules makes many objects and no garbage.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # On its way out, Python searches every object that is not frozen for garbage, several times.
    atexit.register(gc.freeze)
