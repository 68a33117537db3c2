"""Times each feature, small and large, through the library, the command and the page.

python -m tests.bench.features [--rows 30 1000 10000 100000]
"""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import httpx

from jname.bot import pictures
from jname.bot.design import Design, Format, Look
from jname.bot.lists import Vocabulary, Wishes, convert_roster, read_roster, to_csv, to_xlsx
from jname.bot.lists.workbook import new_workbook
from jname.bot.strokes import Strokes
from jname.bot.voice import Speaker
from jname.core import Converter
from jname.core.japanese.ateji import Ateji
from jname.core.japanese.speech import Speech
from tests.fakes.browser import page_server

SHORT = "Michael"
LONG = "Maria Guadalupe Fernandez-Villanueva de la Cruz Montgomery Featherstonehaugh"
GIVEN = ["Emma", "Michael", "José", "Siobhán", "Xiaoming", "Михаил", "Nolan", "Aaliyah"]
SYLLABLES = [c + v for c in "bdfgklmnprstvz" for v in ("a", "e", "i", "o", "an", "er")]
SECONDS_A_CASE = 1
ROWS = (30, 1000, 10_000, 100_000)
PAGE_FIELDS = {  # what asks the page for the same as each command
    "convert": {},
    "convert --forms": {"tool": "f"},
    "convert --lang fr": {"lang": "fr"},
    "explain": {"tool": "r"},
    "kanji": {"tool": "k"},
    "card -o a.png": {"tool": "c"},
    "card --vertical -o a.png": {"tool": "c::vertical"},
    "card --style seal -o a.png": {"tool": "c::,seal,png"},
    "card -o a.svg": {"tool": "c::,waves,svg"},
    "say -o a.ogg": {"tool": "v"},
    "strokes -o a.png": {"tool": "w"},
    "strokes -o a.gif": {"tool": "w::animated"},
}
STROKES, WORDS = Strokes(), Vocabulary()


class Case(NamedTuple):
    feature: str
    size: str
    library: Callable[[], object]
    command: list[str]
    target: str = ""  # for the library
    page: Callable[[httpx.Client], object] | None = None  # if the page offers it


def main(rows=ROWS):
    print("Median wall time. Lists include loading the rules, and commands their start-up.")
    print("The page's time is a request to a running `jname web`, without a browser.\n")
    print(_line("Feature", "Size", "Library", "Command", "Page", "Target"))
    with (
        tempfile.TemporaryDirectory() as folder,
        page_server(Path(folder), JNAME_RATE_LIMIT="0") as server,
        httpx.Client(base_url=f"{server.url}page/", timeout=60) as client,
    ):
        _ask(client, name="Emma", tool="c")  # These start the two workers.
        _download(client, 1, "csv")
        converter = Converter()
        cases = [*_one_name(converter, SHORT), *_one_name(converter, LONG)]
        for case in [*cases, *_class_lists(converter, Path(folder), rows)]:
            command = [Path(sys.executable).with_name("jname"), *case.command]
            run = partial(subprocess.run, command, cwd=folder, check=True, capture_output=True)
            jobs = (case.library, run, case.page and partial(case.page, client))
            times = (f"{1000 * _median_seconds(job):,.2f} ms" if job else "" for job in jobs)
            print(_line(case.feature, case.size, *times, case.target), flush=True)


def _one_name(converter, name):
    result, kana = converter.convert(name), converter.kana
    label, ateji = pictures.SpelledName(result.katakana, result.romaji, name), Ateji(kana)
    jobs = {
        "convert": (partial(converter.convert, name), ""),
        "convert --forms": (partial(converter.forms, result.katakana), ""),
        "convert --lang fr": (partial(converter.convert, name, lang="fr"), ""),
        "explain": (partial(converter.explain, name), ""),
        "kanji": (partial(ateji.spellings, result.katakana), ""),
        "card -o a.png": (partial(pictures.card, label), "50 ms"),
        "card --vertical -o a.png": (partial(pictures.card, label, Design(vertical=True)), "50 ms"),
        "card --style seal -o a.png": (partial(pictures.card, label, Design(Look.SEAL)), "50 ms"),
        "card -o a.svg": (partial(pictures.card, label, Design(format=Format.SVG)), ""),
        "say -o a.ogg": (partial(Speaker(Speech(kana)).say, result.katakana), "0.6 s"),
        "strokes -o a.png": (partial(pictures.stroke_sheet, label, kana, STROKES), "150 ms"),
        "strokes -o a.gif": (partial(pictures.stroke_animation, label, kana, STROKES), "1 s"),
    }
    for command, (job, target) in jobs.items():
        page = partial(_ask, name=name, **PAGE_FIELDS[command])
        yield Case(command, f"{len(name)} characters", job, [*command.split(), name], target, page)


def _class_lists(converter, folder, sizes):
    for size in sizes:
        data, rows = class_list(size), f"{size:,} rows"
        for kind, source in (("csv", data), ("xlsx", _as_workbook(data))):
            (path := folder / f"{size}.{kind}").write_bytes(source)
            command = ["list", path.name, "-o", f"a.{kind}"]
            page = partial(_download, size=size, kind=kind) if size <= 1000 else None
            yield Case(f"list -o a.{kind}", rows, partial(_convert_file, path), command, "", page)
        if size <= 1000:
            converted = convert_roster(read_roster(data, "a.csv", WORDS), converter, Wishes())
            labels = [
                pictures.SpelledName.of(k, name, converter.kana) for name, k in converted.people
            ]
            job, target = partial(pictures.desk_cards, labels, "a4", STROKES), "2 s" * (size == 30)
            command = ["list", f"{size}.csv", "--cards", "a.pdf"]
            page = partial(_download, size=size, kind="csv", press="t::a4")
            yield Case("list --cards", rows, job, command, target, page)


def class_list(size, seed=None):
    """Common given names, and invented surnames that have to be guessed."""
    choices = random.Random(seed or size).choices
    rows = (f"{n},{choices(GIVEN)[0]},{''.join(choices(SYLLABLES, k=3))}\n" for n in range(size))
    return "".join(["ID,First name,Last name\n", *rows]).encode()


def _as_workbook(data):
    return new_workbook("Names", [line.split(",") for line in data.decode().splitlines()])


def _convert_file(path):
    # A new converter, so that no run gains from the words that the last one remembers.
    roster = read_roster(path.read_bytes(), path.name, WORDS)
    converted = convert_roster(roster, Converter(), Wishes())
    return to_xlsx(converted) if path.suffix == ".xlsx" else to_csv(converted)


def _ask(client, **fields):
    assert 'class="romaji"' in client.post("name", json=fields).text


def _download(client, size, kind, **fields):
    # New names each time, since the worker remembers the latest words.
    data = class_list(size, seed=time.perf_counter_ns())
    if kind == "xlsx":
        data = _as_workbook(data)
    fields |= {"filename": f"a.{kind}", "data": b64encode(data).decode()}
    last_line = client.post("download", json=fields).text.splitlines()[-1]
    assert '"data"' in last_line, last_line


def _median_seconds(job):
    times = []
    while sum(times) < SECONDS_A_CASE and len(times) < 100:
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def _line(feature, size, library, command, page, target):
    return f"{feature:<28}{size:>14}{library:>15}{command:>15}{page:>15}  {target}".rstrip()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, nargs="+", default=ROWS, help="of each class list")
    main(parser.parse_args().rows)
