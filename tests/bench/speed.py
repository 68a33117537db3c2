"""The converter's speed beside the neural peers, on real names that no model was trained on."""

import random
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from jname.core import Converter, Source
from jname.core.training.data import Data
from tests.bench.peers import neural_peers

JNAME = Path(sys.executable).with_name("jname")
ROUNDS, NAMES_A_ROUND = 10, 200


def main(data: Path):
    converter, tbl = Converter(), Converter(ranker=False)
    unknown, listed = _names(Data(data), converter)
    peers = neural_peers()
    ours = {"jname": converter.convert, "jname, TBL alone": tbl.convert}
    times = _times({**ours, **peers}, unknown)
    bulk, tbl_bulk = _bulk(unknown), _bulk(unknown, "--no-ranker")
    print("| One unknown name | Median | Mean | Median over jname's | Mean over jname's bulk |")
    print("|---|--:|--:|--:|--:|")
    for title, each in times.items():
        middle, mean = median(each), sum(each) / len(each)
        ratios = f"{middle / median(times['jname']):.1f}x | {mean / bulk:.1f}x"
        print(f"| {title} | {middle * 1e3:.2f} ms | {mean * 1e3:.2f} ms | {ratios} |")
    print(f"\nBulk, {len(unknown):,} names, start-up included: {bulk * 1e3:.2f} ms a name")
    print(f"The same with TBL alone: {tbl_bulk * 1e3:.2f} ms a name")
    known = median(_times({"": converter.convert}, listed)[""])
    print(f"A dictionary name: {known * 1e6:.0f} µs")
    for name in ("Michael", unknown[0]):
        whole = median(_process(["convert", name]) for _ in range(9))
        print(f"jname convert {name}, whole process: {whole:.2f} s")


def _names(data, converter):
    """US names that get a guess and are in no training file, and those that a dictionary has."""
    trained = {p.name for p in (*data.train, *data.development, *data.test, *data.english)}
    names = sorted(data.english_use().keys() - trained)
    random.Random(0).shuffle(names)
    sources = {result.input: result.source for result in converter.convert_many(names)}
    return (
        [name for name in names if sources[name] in (Source.GUESS, Source.UNSURE)],
        [name for name in names if sources[name] is Source.DICTIONARY],
    )


def _times(systems, names):
    """Seconds for each name. The systems take turns, so that a busy moment hits them all."""
    times = {title: [] for title in systems}
    for start in range(0, ROUNDS * NAMES_A_ROUND, NAMES_A_ROUND):
        for title, convert in systems.items():
            for name in names[start : start + NAMES_A_ROUND]:
                times[title].append(_seconds(partial(convert, name)))
    return times


def _bulk(names, *options):
    arguments = ["convert", "--json", *options, "-"]
    return median(_process(arguments, "\n".join(names)) for _ in range(3)) / len(names)


def _process(arguments, text=""):
    options = {"input": text.encode(), "check": True, "capture_output": True}
    return _seconds(partial(subprocess.run, [JNAME, *arguments], **options))


def _seconds(job):
    started = time.perf_counter()
    job()
    return time.perf_counter() - started
