"""Reads pairs from the project's name lists, and from the public dictionaries."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from jname.core.dictionaries.own_list import KINDS, read_rows
from jname.core.parsing.parser import name_key
from jname.core.training.pairs import Pair
from jname.core.training.unidic import unidic_entries

_Entry = tuple[str, str]  # Latin letters and katakana, as a dictionary has them

_KATAKANA = re.compile("[ァ-ー]+")
_END_OF_LATIN = "ɐ"  # Phonetic symbols and other scripts start here.
_NOTE = re.compile(r"\s*\(.*?\)")
_LEMMA = re.compile(r"([ァ-ー]+)-([^（]+).*")
_ONLY_LISTED = 0.05  # A name that no person in the dictionary bears counts for this much.
_DATE = "SELECT text FROM SenseGloss WHERE text LIKE 'Japanese-Multilingual%Creation Date:%'"
_FOREIGN_NAMES = """
    SELECT gloss.text, kana.text FROM NEKana kana
    JOIN NETranslation sense USING (idseq) JOIN NETransGloss gloss ON gloss.tid = sense.ID
    WHERE kana.idseq NOT IN (SELECT idseq FROM NEKanji) ORDER BY kana.ID"""
_JAPANESE_NAMES = """
    SELECT gloss.text, type.text FROM NETransGloss gloss JOIN NETransType type USING (tid)
    JOIN NETranslation sense ON sense.ID = tid
    WHERE type.text IN ('person', 'surname', 'given', 'masc', 'fem')
    AND sense.idseq IN (SELECT idseq FROM NEKanji)"""


class PublicSources(NamedTuple):
    enamdict: list[Pair]
    unidic_names: list[Pair]
    loanwords: list[Pair]  # UniDic's
    japanese_names: dict[str, float]  # in romaji, with their bearers in ENAMDICT
    date: str  # of the EDRDG's files


def public_pairs(edrdg: Path) -> PublicSources:
    """Read the public dictionaries. A full name gives one pair for each of its parts."""
    with closing(sqlite3.connect(edrdg)) as database:
        enamdict = _distinct_pairs(database.execute(_FOREIGN_NAMES))
        bearers: dict[str, float] = defaultdict(float)
        for gloss, kind in database.execute(_JAPANESE_NAMES):
            for word in gloss.partition("(")[0].lower().split():
                bearers[word] += 1 if kind == "person" else _ONLY_LISTED
        [(note,)] = database.execute(_DATE)
    names, loanwords = _foreign_words_in_unidic()
    date = note.split()[-1]
    return PublicSources(
        enamdict, _distinct_pairs(names), _distinct_pairs(loanwords), bearers, date
    )


def own_pairs(folder: Path) -> list[Pair]:
    """Read the project's lists, with a pair for each way to write a name."""
    pairs = []
    for kind in KINDS:
        for path in sorted(folder.glob(f"dictionaries/{kind}/*.tsv")):
            for row in read_rows(folder, kind, path.stem):
                spellings = tuple(row.spellings.split("|"))
                pairs += [Pair(name, spellings, language=path.stem) for name in row.names]
    return pairs


def _foreign_words_in_unidic() -> tuple[list[_Entry], list[_Entry]]:
    """Return the names and the other words, from lemmas such as マイケル-Michael."""
    names, others = [], []
    for entry in unidic_entries():
        lemma = _LEMMA.fullmatch(entry.lemma)
        if not lemma:
            continue
        katakana, latin = lemma.groups()
        if entry.is_proper_noun:
            names.append((latin, katakana))
        else:
            others.append((latin, katakana))
    return names, others


def _distinct_pairs(entries: Iterable[_Entry]) -> list[Pair]:
    pairs: list[Pair] = []
    for latin, katakana in dict.fromkeys(entries):
        pairs += _word_pairs(latin, katakana)
    return list(dict.fromkeys(pairs))


def _word_pairs(latin: str, katakana: str) -> Iterator[Pair]:
    """Yield a pair for each plain word of an entry, if both sides have as many words."""
    words, spellings = _NOTE.sub("", latin).split(), katakana.split("・")
    if len(words) != len(spellings):
        return
    for word, spelling in zip(map(name_key, words), spellings, strict=True):
        is_latin_word = len(word) > 1 and word.isalpha() and max(word) < _END_OF_LATIN
        if is_latin_word and _KATAKANA.fullmatch(spelling):
            yield Pair(word, (spelling,))
