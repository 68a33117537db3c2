"""Importing any of jname's modules leaves the process as it was.

Libraries change things as they load, so one process learns which are used, and another loads those
before it looks. This file is the program of both.
"""

import atexit
import csv
import gc
import importlib
import json
import locale
import logging
import mimetypes
import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import warnings
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def own_modules():
    for package in ("core", "bot"):
        for path in sorted((ROOT / package).rglob("*.py")):
            if "migrations" not in path.parts:  # Alembic runs those as scripts
                parts = path.relative_to(ROOT).with_suffix("").parts
                yield ".".join(["jname", *parts]).removesuffix(".__init__")


def import_own(name):
    try:
        importlib.import_module(name)
    except ModuleNotFoundError:
        if ".training" not in name:  # its libraries are optional
            raise


def libraries_used():
    for name in own_modules():
        import_own(name)
    return [name for name in sys.modules if not name.startswith(("jname", "__"))]


def settings():
    """What the standard library keeps for the whole process."""
    loggers = [logging.root, *logging.root.manager.loggerDict.values()]
    return {
        "environment": dict(os.environ),
        "current folder": Path.cwd(),
        "import path": [*sys.path, *sys.meta_path],
        "warning filters": list(warnings.filters),
        "logging": [
            (each.name, each.level, list(each.handlers), each.propagate)
            for each in loggers
            if isinstance(each, logging.Logger) and (each.level or each.handlers)
        ],
        "CSV": (csv.field_size_limit(), csv.list_dialects()),
        "media types": dict(mimetypes.types_map),
        "signals": [signal.getsignal(number) for number in signal.valid_signals()],
        "locale": locale.setlocale(locale.LC_ALL),
        "garbage collector": (gc.isenabled(), gc.get_threshold(), list(gc.callbacks)),
        "interpreter": (sys.getrecursionlimit(), sys.getswitchinterval()),
        "threads": threading.active_count(),
        "exit handlers": atexit._ncallbacks(),
        "random numbers": random.getstate(),
        "sockets": socket.getdefaulttimeout(),
    }


def attributes(libraries):
    """Every attribute of these modules and of their classes, to catch one that is replaced."""
    found = {}
    for library in libraries:
        for name, value in list(getattr(sys.modules.get(library), "__dict__", {}).items()):
            found[f"{library}.{name}"] = value
            if type(value) is type and value.__module__ == library:
                found |= {f"{library}.{name}.{key}": each for key, each in vars(value).items()}
    return found


def changes(libraries, modules):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    for name in libraries:
        with suppress(ImportError):  # a library may make up a module
            importlib.import_module(name)
    del os.environ["ORT_DISABLE_TELEMETRY"]
    tempfile.gettempdir()  # the first call stores its answer
    found, originals = [], attributes(libraries)
    for module in modules:
        before = settings()
        import_own(module)
        found += [f"{module}: {key}" for key, now in settings().items() if now != before[key]]
    now = attributes(libraries)
    originals.pop("sqlalchemy.util.langhelpers._creation_order", None)  # it counts columns
    return found + [name for name, value in originals.items() if now.get(name) is not value]


def in_new_process(function, *arguments, folder=ROOT):
    done = subprocess.run(
        [sys.executable, "-P", __file__, function.__name__],
        input=json.dumps(arguments),
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(done.stdout)


def test_no_import_changes_the_process():
    assert in_new_process(changes, in_new_process(libraries_used), list(own_modules())) == []


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("import os; os.environ['A'] = 'b'", "meddler: environment"),
        ("import warnings; warnings.simplefilter('error')", "meddler: warning filters"),
        ("import json; json.JSONEncoder.item_separator = ', ' * 2", "JSONEncoder.item_separator"),
    ],
)
def test_a_change_is_noticed(tmp_path, code, change):
    (tmp_path / "meddler.py").write_text(code)
    [found] = in_new_process(changes, ["json.encoder"], ["meddler"], folder=tmp_path)
    assert found.endswith(change)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*json.load(sys.stdin))))
