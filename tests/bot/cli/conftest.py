import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from jname.bot.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def _empty_folder(empty_folder):
    """Every test of the command runs there."""


@pytest.fixture
def jname(capsys, monkeypatch, tmp_path_factory):
    """Run the command in this process."""

    def run(*arguments, stdin=b""):
        (source := tmp_path_factory.mktemp("stdin") / "input").write_bytes(stdin)
        with source.open(encoding="utf-8") as file:
            monkeypatch.setattr(sys, "stdin", file)
            try:
                status = main(arguments)
            except SystemExit as error:
                status = error.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def start():
    """Start the command as a process, with pipes on all three streams."""
    processes = []

    def start(*arguments, **environment):
        command = [Path(sys.executable).with_name("jname"), *arguments]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        processes.append(subprocess.Popen(command, env=os.environ | environment, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
