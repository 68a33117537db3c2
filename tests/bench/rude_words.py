"""The share of common names that get a warning, and what the check costs."""

import csv
import time
from pathlib import Path

from jname.core import Converter, Query, Result
from jname.core.datafiles.documents import RULES
from jname.core.dictionaries.own_list import KINDS, read_rows

TARGET = 0.01
COMMONEST = 5000


def main(data: Path):
    converter, folder = Converter(), data / "popularity"
    listed = [
        row.spellings.partition("|")[0]
        for kind in KINDS
        for code in converter.languages
        for row in read_rows(RULES, kind, code)
    ]
    spellings = {"jname's lists": listed}
    for path in sorted(folder.glob("*.[ct]sv")):
        outcomes = converter.convert_many(_names(path))
        spellings[path.stem] = [each.katakana for each in outcomes if isinstance(each, Result)]
    print(f"| Names | Count | Flagged (under {TARGET:.0%}) | Words |\n|---|--:|--:|---|")
    for title, found in spellings.items():
        flagged = [katakana for katakana in found if converter.warnings(katakana)]
        share, words = len(flagged) / len(found), " ".join(sorted(set(flagged)))
        print(f"| {title} | {len(found):,} | {share:.2%} | {words} |")
    full_names = [f"{given}・{family}" for given, family in zip(listed, listed[::-1], strict=True)]
    started = time.process_time()
    for katakana in full_names:
        converter.warnings(katakana)
    print(f"\nThe check takes {(time.process_time() - started) / len(listed) * 1e6:.1f} µs a name.")


def _names(path: Path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t" if path.suffix == ".tsv" else ","))
    return [Query(row.get("name") or row["Romanized Name"]) for row in rows[:COMMONEST]]
