"""Turns pairs from any source into letter-by-letter examples."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import IntEnum
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from jname.core.dictionaries.name_lists import name_key
from jname.core.guessing.pronunciations import Pronunciations, fold
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.rewriting.engine import Word
from jname.core.training.alignment import align
from jname.core.training.pairs import Pair
from jname.core.training.tables.english import EnglishReading

_PHONE = re.compile("Q?(?:ch|sh|ts|.)")
_RARE = 25  # a letter seen less often than this is read as its plain form


class Origin(IntEnum):
    """Sources spell differently, so the ranker is told which one an example is from."""

    WIKIDATA = 0
    OWN = 1
    CONVERTER = 2
    ENAMDICT = 3
    UNIDIC = 4


class Example(NamedTuple):
    word: Word  # `english` says that the spelling follows the English pronunciation
    sounds: list[str]
    origin: Origin


def sounds_of(spelling: str, kana: Kana) -> str:
    """The sounds of katakana or romaji. Raises ValueError."""
    return kana.sounds(kana.from_romaji(spelling) if spelling.isascii() else spelling)


def make_examples(sources: Mapping[Origin, Iterable[Pair]], folder: Path) -> list[Example]:
    """Pairs that are malformed or align badly, which most wrong ones do, are left out."""
    kana, english = Kana(folder), EnglishReading(folder)
    phonotactics, pronunciations = Phonotactics(folder, kana), Pronunciations(folder)
    rows = []
    for origin, pairs in sources.items():
        for pair in pairs:
            try:
                sounds = sounds_of(pair.spellings[0], kana)
            except ValueError:
                continue
            if (name := name_key(pair.name)).isalpha() and not phonotactics.changes(sounds):
                rows.append((name, sounds, origin))
    counts = Counter(letter for name, _, _ in rows for letter in name)
    alphabet = {*ascii_lowercase, *(letter for letter, n in counts.items() if n >= _RARE)}
    rows = [
        (word, sounds, origin) for name, sounds, origin in rows if (word := fold(name, alphabet))
    ]
    paths = align([(word, tuple(_PHONE.findall(sounds))) for word, sounds, _ in rows], longest=4)
    examples = []
    for (letters, sounds, origin), path in zip(rows, paths, strict=True):
        if path:
            phonemes = pronunciations.get(letters)
            is_english = english.fits(phonemes, sounds) if phonemes else origin == Origin.OWN
            labels = ["".join(chunk) for chunk in path]
            examples.append(Example(Word(letters, phonemes, is_english), labels, origin))
    return examples
