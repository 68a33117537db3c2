"""A real `jname web` process, and the machine's Chromium to visit it with."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.fakes.base import PATIENCE
from tests.fakes.process import BIN

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NO_CHROMIUM = "chromium is not on PATH (on Debian: apt install chromium)"
# Left to itself, Chromium calls its maker's servers at every start.
_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]


class Server(NamedTuple):
    url: str
    home: Path  # also its current and its temporary folder
    log: Path
    process: subprocess.Popen


@contextmanager
def page_server(folder, **settings):
    """Nothing of the developer's own settings or data."""
    home, log = folder / "home", folder / "log"
    home.mkdir()
    environment = {"PATH": os.defpath, "HOME": str(home), "TMPDIR": str(home), **settings}
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [BIN / "jname", "web", "--port", "0"],
            env=environment,
            cwd=home,
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
        ) as process,
    ):
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            assert address, log.read_text()
            yield Server(address[0], home, log, process)
        finally:
            process.terminate()
            process.wait(PATIENCE)


@contextmanager
def chromium():
    """While it is open, this thread can run no other event loop."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()
