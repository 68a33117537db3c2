import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from jname.core import Converter

REFERENCE = Path(os.environ.get("JNAME_REFERENCE") or Path(__file__).parents[2] / "shared")

# A background job ignores Ctrl-C, and the processes under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The command follows these, and the tests expect English. Set here, they reach child processes too.
os.environ["LANG"] = "C.UTF-8"
for variable in ("LC_ALL", "LC_MESSAGES"):
    os.environ.pop(variable, None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def converter():
    return Converter()


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party data and API specs, which the repository does not hold."""
    if not REFERENCE.is_dir():
        pytest.skip("set JNAME_REFERENCE to a folder that holds data/ and specs/")
    return REFERENCE
