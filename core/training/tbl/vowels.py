"""Trains TBL to put the vowels back into Arabic and Hebrew names."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from anyascii import anyascii

from jname.core.datafiles.tsv import read_tsv
from jname.core.origin.model import OriginModel
from jname.core.rewriting.engine import Word
from jname.core.rewriting.notation import SILENT
from jname.core.scripts.script_file import Script
from jname.core.training.alignment import align
from jname.core.training.tbl.brill import learn
from jname.core.training.tbl.spelt import Spelt, commonest_sounds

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


class RomanisedWord(NamedTuple):
    word: str  # in the script
    latin: str
    is_at_home: bool  # whether users of the script bear it

    @property
    def is_held_out(self) -> bool:
        return crc32(self.word.encode()) % 10 == 0


def read_words(data: Path, script: Script, origins: OriginModel) -> Iterator[RomanisedWord]:
    """Yield Wikidata's words in a script, with their Latin spellings. Raises RulesError."""
    for row in read_tsv(data / f"wikidata/wd_{script.name}"):
        with row.blamed("expected a name, its letters and a count, with tabs between"):
            latin, letters, _count = row.cells()
        word, latin = script.prepared(letters.replace(" ", "")), anyascii(latin).lower()
        if re.fullmatch("[a-z]{2,}", latin) and re.fullmatch("[א-ת'ء-ي]{2,}", word):
            at_home = origins.bearers_in(latin, script.languages)
            everywhere = origins.bearers_in(latin, origins.codes)
            yield RomanisedWord(word, latin, at_home > AT_HOME * everywhere)


def train_vowels(folder: Path, data: Path) -> None:
    """Write each script's rules. A tenth of the words is held out, for the benchmark."""
    origins = OriginModel(folder)
    for name in SCRIPTS:
        script = Script(folder, name)
        words = [each for each in read_words(data, script, origins) if not each.is_held_out]
        at_home = [each for each in words if each.is_at_home]
        foreign = [each for each in words if not each.is_at_home]
        foreign.sort(key=lambda each: crc32(each.latin.encode()))  # a shuffle that never changes
        spelt = _aligned(at_home * HOME_WEIGHT + foreign[:FOREIGN_ROWS])
        text = _HEADER + "\n".join(_learned_lines(spelt, script.vowel_letters)) + "\n"
        (folder / f"generated/{name}.yaml").write_text(text, encoding="utf-8", newline="\n")


def _aligned(words: list[RomanisedWord]) -> list[Spelt]:
    """Give each letter its Latin letters. Words that have a rare letter or align badly are lost."""
    seen = Counter(letter for each in words for letter in each.word)
    words = [each for each in words if all(seen[letter] >= _RARE for letter in each.word)]
    paths = align([(each.word, tuple(each.latin)) for each in words], _LONGEST_SOUND)
    spelt = []
    for each, path in zip(words, paths, strict=True):
        if path:
            spelt.append(Spelt(Word(each.word), ["".join(chunk) for chunk in path]))
    return spelt


def _learned_lines(spelt: list[Spelt], vowels: str) -> list[str]:
    """Learn a script's rules, and return them as lines of YAML."""
    letters = commonest_sounds(spelt)
    classes = {"V": vowels, "C": "".join(letter for letter in letters if letter not in vowels)}
    words, truth = [each.word for each in spelt], [each.sounds for each in spelt]
    start = [[letters[letter] for letter in word.letters] for word in words]
    rules = islice(learn(words, start, truth, classes), MAX_RULES)
    return [
        "classes:",
        *(f'  {name}: "{members}"' for name, members in classes.items()),
        "letters:",
        *(f'  "{letter}": {sound or SILENT}' for letter, sound in letters.items()),
        "rules:",
        *(f'  - "{rule.text}"  # +{rule.fixed} -{rule.broken}' for rule in rules),
    ]
