import asyncio
import os
import re
import signal
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest

from jname.bot.config import Config
from jname.bot.edition import Snapshot
from jname.bot.jobs import lists, pictures
from jname.bot.jobs.child import Limits, frames
from jname.bot.jobs.process import CappedProcess, OutOfMemory, OutOfTime, Stopped

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")


def load():
    return bytearray(64 << 20)


def pid(_):
    return os.getpid()


def allocate(tools, mebibytes):
    return len(tools) + len(bytearray(mebibytes << 20)) >> 20


def blame_the_file(_):
    try:
        bytearray(1 << 30)
    except MemoryError:
        raise ValueError("damaged") from None


def hoard(_):
    kept = []
    while True:
        kept = [kept]


def spill(_):
    with tempfile.NamedTemporaryFile(delete=False) as file:
        for _ in range(25):
            file.write(bytes(2**20))


def folder(_):
    return Path(tempfile.gettempdir())


def backtrack(_):
    """Compiled code that lets no other thread run."""
    re.fullmatch("(a+)+b", "a" * 99)


def die(_):
    os.kill(os.getpid(), signal.SIGKILL)


def look_up(_, name):
    return {}[name]


def modules(_):
    return set(sys.modules)


@pytest.fixture
async def process():
    process = CappedProcess(Limits(mebibytes=20, seconds=2))
    await process.start(load)
    yield process
    await process.stop()


@on_linux
async def test_the_memory_limit_comes_on_top_of_the_tools(process):
    assert await process.run(allocate, 15) == 79
    with pytest.raises(OutOfMemory):
        await process.run(allocate, 25)


@pytest.mark.parametrize(
    ("job", "kind"),
    [
        pytest.param(blame_the_file, OutOfMemory, marks=on_linux),
        pytest.param(hoard, OutOfMemory, marks=on_linux),
        (spill, OutOfMemory),
        (backtrack, OutOfTime),
        (die, Stopped),
    ],
)
async def test_a_process_that_overruns_or_dies_is_gone_and_can_be_replaced(process, job, kind):
    before, files = await process.run(pid), await process.run(folder)
    with pytest.raises(Stopped) as caught:
        await process.run(job)
    assert caught.type is kind and not await process.is_alive() and not files.exists()
    with pytest.raises(ProcessLookupError):
        os.kill(before, 0)
    await process.start(load)
    assert await process.run(pid) != before


async def test_a_fault_keeps_the_process_and_shows_where_but_not_what(process):
    name = "Rumpelstiltskin"
    with pytest.raises(KeyError) as caught:
        await process.run(look_up, name)
    assert "return {}[name]" in frames(caught.value) and name not in frames(caught.value)
    assert await process.is_alive()


async def test_a_signal_to_every_process_leaves_the_job_to_its_parent(process):
    child = await process.run(pid)
    for number in (signal.SIGINT, signal.SIGTERM):
        os.kill(child, number)
    assert await process.run(pid) == child


async def test_a_cancelled_job_does_not_run_on(process):
    job = asyncio.create_task(process.run(backtrack))
    await asyncio.sleep(0)
    job.cancel()
    await asyncio.wait([job])
    assert not await process.is_alive()


async def test_tools_that_cannot_be_loaded_are_named(process):
    with pytest.raises(Stopped, match=r"could not start.*'x'"):
        await process.start(partial(int, "x"))
    assert not await process.is_alive()


@pytest.mark.parametrize(
    ("jobs", "spared"),
    [
        (lists, {"openpyxl", "PIL"}),
        (pictures, {"onnxruntime", "jname.core.origin.words", "openpyxl"}),
    ],
)
async def test_each_process_loads_only_what_it_needs(process, jobs, spared):
    await process.start(partial(jobs.load, Snapshot.take(Config(), None)))
    assert not await process.run(modules) & {"sqlalchemy", "discord", "telegram", *spared}


@pytest.mark.parametrize("jobs", [lists, pictures])
def test_no_job_needs_the_event_loop(jobs):
    script = f"import sys, {jobs.__name__}; sys.exit('asyncio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
