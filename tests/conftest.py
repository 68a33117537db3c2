import os
import shutil
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from jname.core import Converter
from jname.core.datafiles.documents import RULES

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


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """No settings of the developer's own, and no real token or database."""
    monkeypatch.chdir(tmp_path)
    for variable in list(os.environ):
        if variable.startswith(("JNAME_", "DISCORD_", "TELEGRAM_", "DATABASE_", "PORT")):
            monkeypatch.delenv(variable)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/jname.db")


@pytest.fixture
def edited_rules(tmp_path):
    """Copy the rules folder, with one text in one file replaced."""

    def edit(file, old, new):
        folder = shutil.copytree(RULES, tmp_path / "edited")
        text = (folder / file).read_text(encoding="utf-8")
        assert text.count(old) == 1
        (folder / file).write_text(text.replace(old, new), encoding="utf-8")
        return folder

    return edit
