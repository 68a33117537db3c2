"""Times long lists of real names: through `jname list`, and through /jlist on a running bot."""

import asyncio
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from jname.bot.cli.pool import count_cores
from jname.bot.jobs.lists import MAX_NAMES
from tests.bench.load import running
from tests.bench.targets import Measure
from tests.fakes.base import Upload, User

JNAME = Path(sys.executable).with_name("jname")
ROWS, WARM_LISTS = 100_000, 4


def us_names(data: Path, kind, count):
    """Given names or surnames, each drawn as often as people in the US bear it."""
    _header, *lines = (data / f"popularity/us_{kind}.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines]
    names, weights = [row[0] for row in rows], [float(row[1]) for row in rows]
    return random.Random(kind).choices(names, weights, k=count)


def names_to_guess(data, unknown, count):
    """A given name and a surname that no list has. No pair repeats, since a repeat is free."""
    surnames = random.Random(0).choices(unknown, k=2 * count)
    pairs = zip(us_names(data, "given_names", 2 * count), surnames, strict=True)
    return list(dict.fromkeys(f"{given} {family.title()}" for given, family in pairs))[:count]


def roster(names):
    return "".join(["ID,Name\n", *(f"{n},{name}\n" for n, name in enumerate(names))]).encode()


def command_measures(data, unknown, rows=ROWS):
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "in.csv"), Path(folder, "out.csv")
        source.write_bytes(roster(names_to_guess(data, unknown, rows)))
        started, peak = time.perf_counter(), 0
        with subprocess.Popen(
            [JNAME, "list", source, "-o", output], stderr=subprocess.PIPE
        ) as command:
            while command.poll() is None:
                peak = max(peak, _mebibytes(command.pid))
                time.sleep(0.1)
            seconds = time.perf_counter() - started
            assert command.returncode == 0, command.stderr.read()
        assert output.read_bytes().count(b"\n") == rows + 1
    title = f"`jname list`, {rows:,} rows to guess, on {count_cores()} cores"
    yield Measure(title, seconds, " s", 40)
    yield Measure("Its peak memory, adding all its processes' resident sizes", peak, " MiB")


def chat_measures(data: Path):
    """Full names in ten European languages, as CSV through the Discord fake."""
    lines = (data / "europe/full_names.tsv").read_text("utf-8").splitlines()
    names = list(dict.fromkeys(line.split("\t")[0] for line in lines))
    random.Random(0).shuffle(names)
    first, *later = asyncio.run(_jlist_seconds(names))
    yield Measure(f"`/jlist`, {MAX_NAMES:,} full names", median(later), " s", 1.2)
    yield Measure("The same when its process has to start", first, " s")


async def _jlist_seconds(names):
    """The lists come from the two ends in turn, so the words of each have been forgotten."""
    lists, times = (names[:MAX_NAMES], names[-MAX_NAMES:]), []
    async with running() as rig:
        for turn in range(1 + WARM_LISTS):
            upload = Upload("class.csv", roster(lists[turn % 2]))
            started = time.perf_counter()
            reply = await rig.discord.command(User(), "jlist", file=upload)
            times.append(time.perf_counter() - started)
            assert reply.file, reply.text
    return times


def _mebibytes(pid):
    """The resident size of a process and of all that it has started."""
    total = 0
    with suppress(OSError):  # It has just ended.
        if found := re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()):
            total += int(found[1]) / 1024
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(map(_mebibytes, listing.read_text().split()))
    return total
