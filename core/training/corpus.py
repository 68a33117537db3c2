"""Turns pairs from any source into letter-by-letter examples."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from jname.core.guessing.cues import CueFinder, Cues
from jname.core.guessing.styles import Tag
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.languages.catalogue import Languages
from jname.core.origin.model import OriginModel
from jname.core.parsing.characters import is_latin
from jname.core.parsing.parser import name_key
from jname.core.result import ENGLISH, Mix
from jname.core.rewriting.engine import RuleList
from jname.core.rewriting.speller import Speller
from jname.core.training.alignment import align
from jname.core.training.english_reading import EnglishReading
from jname.core.training.pairs import Pair

_PHONE = re.compile("Q?(?:ch|sh|ts|.)")
_RARE = 25  # a letter seen less often than this is read as its plain form


class Example(NamedTuple):
    cues: Cues
    sounds: list[str]  # of each letter
    source: Tag
    is_said_in_english: bool


class _Usable(NamedTuple):
    name: str
    language: str
    sounds: str
    source: Tag


def plain_languages(folder: Path) -> Languages:
    """Return a folder's languages, without the admin's rules."""
    kana = Kana(folder)
    return Languages(folder, kana, Speller(Phonotactics(folder, kana), RuleList([])))


def make_examples(sources: Mapping[Tag, Iterable[Pair]], folder: Path) -> list[Example]:
    """Align the pairs. Those that are malformed or align badly, as wrong ones do, are left out."""
    english, finder = EnglishReading(folder), CueFinder(folder, plain_languages(folder))
    origins, chance = OriginModel(folder), random.Random(0)
    rows = list(_usable(sources, folder))
    counts = Counter(letter for row in rows for letter in row.name)
    alphabet = {*ascii_lowercase, *(letter for letter, n in counts.items() if n >= _RARE)}
    cues = []
    for name, language, _, _ in rows:
        mix = origins.hear(name).own_mix
        if language:
            # A known language is seldom certain in use, so the examples cover that range.
            mix = _leaning(mix, language, min(chance.uniform(0.5, 1.5), 1))
        cues.append(finder.cues(name, mix, alphabet))
    phones = [tuple(_PHONE.findall(row.sounds)) for row in rows]
    paths = align([(c.word.letters, p) for c, p in zip(cues, phones, strict=True)], longest=4)
    examples = []
    for row, each, path in zip(rows, cues, paths, strict=True):
        if not path:
            continue
        if each.word.phonemes:
            is_english = english.fits(each.word.phonemes, row.sounds)
        else:
            is_english = row.source == Tag.OWN and row.language == ENGLISH
        examples.append(Example(each, ["".join(chunk) for chunk in path], row.source, is_english))
    return examples


def _usable(sources: Mapping[Tag, Iterable[Pair]], folder: Path) -> Iterator[_Usable]:
    """Yield the pairs that have one Latin word and a well-formed spelling."""
    kana = Kana(folder)
    phonotactics = Phonotactics(folder, kana)
    for source, pairs in sources.items():
        for pair in pairs:
            spelling = pair.spellings[0]
            try:
                if spelling.isascii():
                    spelling = kana.from_romaji(spelling)
                sounds = kana.sounds(spelling)
            except ValueError:
                continue
            name = name_key(pair.name)
            if name.isalpha() and is_latin(name) and not phonotactics.changes(sounds):
                yield _Usable(name, pair.language, sounds, source)


def _leaning(mix: Mix, language: str, weight: float) -> Mix:
    """Return the mix with `weight` of it given to the language, the largest share first."""
    shares = Counter({code: share * (1 - weight) for code, share in mix.items()})
    shares.update({language: weight})
    return dict(shares.most_common())
