"""Trains TBL to put the vowels back into Arabic and Hebrew names."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from anyascii import anyascii

from jname.core.datafiles.documents import Document
from jname.core.origin.model import OriginModel
from jname.core.rewriting.engine import Word
from jname.core.rewriting.notation import SILENT
from jname.core.scripts.script_file import Script
from jname.core.training.alignment import align
from jname.core.training.tbl.brill import learn

SCRIPTS = ("arabic", "hebrew")
MAX_RULES = 1200  # Later ones gain little, and each costs time and memory to load.
AT_HOME = 0.3  # the share of a name's bearers that makes it one of the script's own
HOME_WEIGHT = 2  # Most rows are foreign names, which few users of the script bear.
FOREIGN_ROWS = 6000
_LONGEST_SOUND = 3
_RARE = 20  # A letter that is seen less often is a slip.

_HEADER = """\
# Learned by `jname build --step vowels`, which overwrites edits.
# Each letter starts with its commonest Latin spelling; the rules then apply in order.
"""


class Row(NamedTuple):
    word: str
    latin: str
    is_at_home: bool

    @property
    def is_held_out(self) -> bool:
        return crc32(self.word.encode()) % 10 == 0


def read_rows(data: Path, script: Script, origins: OriginModel) -> Iterator[Row]:
    for line in Document.read(data / f"wikidata/wd_{script.name}").text.splitlines():
        latin, letters, _ = line.split("\t")
        word, latin = script.prepared(letters.replace(" ", "")), anyascii(latin).lower()
        if re.fullmatch("[a-z]{2,}", latin) and re.fullmatch("[א-ת'ء-ي]{2,}", word):
            at_home = origins.bearers_in(latin, script.languages)
            everywhere = origins.bearers_in(latin, origins.codes)
            yield Row(word, latin, at_home > AT_HOME * everywhere)


def train_vowels(folder: Path, data: Path) -> None:
    """Write each script's rules. A tenth of the words is held out, for the benchmark."""
    origins = OriginModel(folder)
    for name in SCRIPTS:
        script = Script(folder, name)
        rows = [row for row in read_rows(data, script, origins) if not row.is_held_out]
        foreign = sorted((r for r in rows if not r.is_at_home), key=lambda r: crc32(r[1].encode()))
        chosen = [row for row in rows if row.is_at_home] * HOME_WEIGHT + foreign[:FOREIGN_ROWS]
        lines = _learned_lines(chosen, script.vowel_letters)
        text = _HEADER + "".join(f"{line}\n" for line in lines)
        (folder / f"generated/{name}.yaml").write_text(text, encoding="utf-8", newline="\n")


def _learned_lines(rows: list[Row], vowels: str) -> Iterator[str]:
    seen = Counter(letter for row in rows for letter in row.word)
    rows = [row for row in rows if min(map(seen.__getitem__, row.word)) >= _RARE]
    aligned = align([(row.word, tuple(row.latin)) for row in rows], _LONGEST_SOUND)
    spelt = [(r.word, [*map("".join, a)]) for r, a in zip(rows, aligned, strict=True) if a]
    counts = Counter(pair for word, sounds in spelt for pair in zip(word, sounds, strict=True))
    letters = dict(sorted(dict(reversed([pair for pair, _ in counts.most_common()])).items()))
    classes = {"V": vowels, "C": "".join(letter for letter in letters if letter not in vowels)}
    yield "classes:"
    yield from (f'  {name}: "{members}"' for name, members in classes.items())
    yield "letters:"
    yield from (f'  "{letter}": {sound or SILENT}' for letter, sound in letters.items())
    yield "rules:"
    start = [[letters[letter] for letter in word] for word, _ in spelt]
    rules = learn([Word(word) for word, _ in spelt], start, [s for _, s in spelt], classes)
    for rule in islice(rules, MAX_RULES):
        yield f'  - "{rule.text}"  # +{rule.fixed} -{rule.broken}'
