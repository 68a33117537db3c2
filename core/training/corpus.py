"""Turns pairs from any source into letter-by-letter examples."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Mapping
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
from jname.core.training.pairs import Pair
from jname.core.training.tables.english import EnglishReading

_PHONE = re.compile("Q?(?:ch|sh|ts|.)")
_RARE = 25  # a letter seen less often than this is read as its plain form


class Example(NamedTuple):
    cues: Cues
    sounds: list[str]
    source: Tag
    is_said_in_english: bool


def plain_languages(folder: Path) -> Languages:
    """A folder's languages, without the admin's rules."""
    kana = Kana(folder)
    return Languages(folder, kana, Speller(Phonotactics(folder, kana), RuleList([])))


def sounds_of(spelling: str, kana: Kana) -> str:
    """The sounds of katakana or romaji. Raises ValueError."""
    return kana.sounds(kana.from_romaji(spelling) if spelling.isascii() else spelling)


def make_examples(sources: Mapping[Tag, Iterable[Pair]], folder: Path) -> list[Example]:
    """Align the pairs. Those that are malformed or align badly, as wrong ones do, are left out."""
    kana, english = Kana(folder), EnglishReading(folder)
    phonotactics, finder = Phonotactics(folder, kana), CueFinder(folder, plain_languages(folder))
    origins, chance = OriginModel(folder), random.Random(0)
    rows = []
    for source, pairs in sources.items():
        for pair in pairs:
            try:
                sounds = sounds_of(pair.spellings[0], kana)
            except ValueError:
                continue
            name = name_key(pair.name)
            if name.isalpha() and is_latin(name) and not phonotactics.changes(sounds):
                rows.append((name, pair.language, sounds, source))
    counts = Counter(letter for name, *_ in rows for letter in name)
    alphabet = {*ascii_lowercase, *(letter for letter, n in counts.items() if n >= _RARE)}
    cues = []
    for name, language, _, _ in rows:
        mix = origins.hear(name).own_mix
        if language:
            # A known language is seldom certain in use, so the examples cover that range.
            mix = _leaning(mix, language, min(chance.uniform(0.5, 1.5), 1))
        cues.append(finder.cues(name, mix, alphabet))
    phones = [tuple(_PHONE.findall(sounds)) for _, _, sounds, _ in rows]
    paths = align([(c.word.letters, p) for c, p in zip(cues, phones, strict=True)], longest=4)
    examples = []
    for (_, language, sounds, source), each, path in zip(rows, cues, paths, strict=True):
        if path:
            is_english = source == Tag.OWN and language == ENGLISH
            if each.word.phonemes:
                is_english = english.fits(each.word.phonemes, sounds)
            examples.append(Example(each, ["".join(chunk) for chunk in path], source, is_english))
    return examples


def _leaning(mix: Mix, language: str, weight: float) -> Mix:
    shares = Counter({code: share * (1 - weight) for code, share in mix.items()})
    shares.update({language: weight})
    return dict(shares.most_common())
