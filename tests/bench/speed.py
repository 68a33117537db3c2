"""Speed beside the neural peers and against its targets, on real names."""

import random
import subprocess
import time
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import mean, median

from jname.core import Converter, Source
from jname.core.origin.model import REMEMBERED
from jname.core.training.data import Data
from tests.bench.long_lists import JNAME, chat_measures, command_measures, us_names
from tests.bench.peers import neural_peers
from tests.bench.targets import Measure, print_measures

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
        middle, average = median(each), mean(each)
        ratios = f"{middle / median(times['jname']):.1f}x | {average / bulk:.1f}x"
        print(f"| {title} | {middle * 1e3:.2f} ms | {average * 1e3:.2f} ms | {ratios} |")
    print(f"\nBulk, {len(unknown):,} names, start-up included: {bulk * 1e3:.2f} ms a name")
    print(f"The same with TBL alone: {tbl_bulk * 1e3:.2f} ms a name")
    print_measures(
        chain(
            _beside_peers(times, bulk),
            command_measures(data, unknown),
            chat_measures(data),
            _dictionary_names(converter, data, listed),
            _whole_process(unknown[0]),
        )
    )


def _beside_peers(times, bulk):
    for peer, target in (("e2k", 2.5), ("kanalizer", 2.5), ("e2k turbo", 2)):
        ratio = median(times[peer]) / median(times["jname"])
        yield Measure(f"One unknown name, against {peer}", ratio, "x", target, is_a_floor=True)
    ratio = mean(times["e2k turbo"]) / bulk
    yield Measure("Bulk on one core, against e2k turbo", ratio, "x", 2.5, is_a_floor=True)


def _dictionary_names(converter, data, rare):
    """The origin model remembers its latest words, so names are timed with new and known ones."""
    given, family = (
        dict.fromkeys(us_names(data, kind, 10_000)) for kind in ("given_names", "surnames")
    )
    pairs = map(" ".join, zip(given, (name for name in family if name not in given), strict=False))
    names = [r.input for r in converter.convert_many(pairs) if r.source is Source.DICTIONARY]
    assert len(names) > REMEMBERED, "the last names must push the first ones out of that memory"
    common = names[: REMEMBERED // 2]  # Common names are the first to be drawn.
    for title, each, target in (
        ("A full name that is all in the dictionary, with words not seen lately", common, 0.2),
        ("The same names again, while the origin model remembers their words", common, None),
        ("One rare dictionary word, not seen lately", rare[: 2 * REMEMBERED], None),
    ):
        seconds = median(_seconds(partial(converter.convert, name)) for name in each)
        yield Measure(title, seconds * 1e3, " ms", target)


def _whole_process(unknown):
    for kind, name, target in (("an unknown", unknown, 0.4), ("a dictionary", "Michael", None)):
        seconds = median(_process(["convert", name]) for _ in range(9))
        yield Measure(f"`jname convert` of {kind} name, whole process", seconds, " s", target)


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
