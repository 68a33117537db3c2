"""Counts how many people of each language bear each word."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jname.core.dictionaries.own_list import KINDS, read_rows
from jname.core.origin.countries import Countries
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import name_key
from jname.core.result import ENGLISH
from jname.core.training.corpus import plain_languages
from jname.core.training.origin.people import listed_names

# Wikipedia's list all but lacks these. Each gets about as many people as a like nation has there,
# made up from the lists for this locale.
MISSING = {
    "es": ("es_ES", 12_000),
    "pl": ("pl_PL", 18_000),
    "sv": ("sv_SE", 14_000),
    "da": ("da_DK", 7_000),
    "fi": ("fi_FI", 7_000),
    "tr": ("tr_TR", 7_000),
    "hr": ("hr_HR", 4_000),
    "sl": ("sl_SI", 1_500),
    "is": ("is_IS", 1_500),
    "yo": ("yo_NG", 600),
    "ig": ("ig_NG", 600),
}
FEWEST_PEOPLE = 3_000  # that the project's list of any language stands for
# A listed name's share of a language's people is this, over its rank plus _FLATNESS.
_ZIPF, _FLATNESS = {"given": 0.15, "family": 0.06}, 8
_VARIANT = 0.4  # of a name's bearers, for a second way to write it or one without accents
_FAMOUS = 100  # bearers

Floats = NDArray[np.float32]


class _Listed(NamedTuple):
    """A name in a list, which stands for some bearers whether or not Wikipedia has any."""

    word: str
    language: int
    least: float
    is_given: bool


class Bearers:
    """Wikipedia's people and the listed names, with every word and language numbered."""

    def __init__(self, folder: Path, people: Mapping[str, list[str]]) -> None:
        """`people` gives each full name's nationalities."""
        self.codes = ["", *plain_languages(folder)]
        names, self.expected = _expected_languages(folder, people, self.codes)
        famous = _famous_abroad(names, self.expected, self.codes)
        self._listed = list(_listed_bearers(folder, self.codes, self.expected.sum(0), famous))
        written = {word for name in names for word in name} | {each.word for each in self._listed}
        self.words = sorted(written | set(map(_bare, written)))
        self._numbers = {word: i for i, word in enumerate(self.words)}
        self._bare = np.array([self._numbers.get(_bare(w), i) for i, w in enumerate(self.words)])

        # These three have an entry for each word of each person's name.
        self.person = np.array([person for person, name in enumerate(names) for _ in name])
        self.word = np.array([self._numbers[word] for name in names for word in name])
        self._is_first = np.array(
            [word in (name[0], *name[0].split("-")) for name in names for word in name]
        )

    def count(self, languages: Floats, *, only_first: bool = False) -> Floats:
        """Return each word's bearers by language, given each person's shares of the languages.

        `only_first` counts a word only as the first of a name.
        """
        people, words = self.person, self.word
        if only_first:
            people, words = people[self._is_first], words[self._is_first]
        columns = [np.bincount(words, column[people], len(self.words)) for column in languages.T]
        counts = np.stack(columns, 1).astype(np.float32)
        for listed in self._listed:
            if listed.is_given or not only_first:
                cell = self._numbers[listed.word], listed.language
                counts[cell] = max(counts[cell], listed.least)
        accented = np.flatnonzero(self._bare != np.arange(len(self.words)))
        np.add.at(counts, self._bare[accented], _VARIANT * counts[accented])
        return counts


def _expected_languages(
    folder: Path, people: Mapping[str, list[str]], codes: list[str]
) -> tuple[list[list[str]], Floats]:
    """Return each person's words, and the languages that their nationalities suggest."""
    countries, languages = Countries(folder), plain_languages(folder)
    shares: dict[str, Floats] = defaultdict(lambda: np.zeros(len(codes), np.float32))
    for nationality in {each for nationalities in people.values() for each in nationalities}:
        row = shares[nationality]
        country, language = countries.get(nationality), languages.find(nationality)
        if country:
            for code, share in country.languages.items():
                row[codes.index(code)] = share
        elif language:  # Tamil, Catalan
            row[codes.index(language.code)] = 1
        # The first column is for all other languages. A small remainder is not theirs, but that
        # of immigrants, whom the second labelling finds.
        if row.sum() < 0.75:
            row[0] = 1 - row.sum()
        row /= row.sum()
    names, expected = [], []
    for name, nationalities in people.items():
        words = list(_words(name.partition("(")[0]))
        if words:
            names.append(words)
            expected.append(sum(shares[each] for each in nationalities) / len(nationalities))
    return names, np.array(expected, np.float32)


def _words(name: str) -> Iterator[str]:
    """Yield a name's words, without initials. Jean-Pierre counts whole and in its pieces."""
    for word in name_key(name).split():
        for piece in dict.fromkeys([word, *word.split("-")]):
            if len(piece) > 1 and piece.replace("-", "").isalpha() and is_latin(piece):
                yield piece


def _bare(word: str) -> str:
    """Return the word as it is typed without accents."""
    if word.isascii() or not is_latin(word):
        return word
    return "-".join(map(romanised, word.split("-"))) or word


def _famous_abroad(names: list[list[str]], expected: Floats, codes: list[str]) -> set[str]:
    """Return words that many bear outside English: Wang is in Sweden's list, but not Swedish."""
    is_abroad = expected.argmax(1) != codes.index(ENGLISH)
    counts = Counter(word for name in compress(names, is_abroad) for word in name)
    return {word for word, count in counts.items() if count >= _FAMOUS}


def _listed_bearers(
    folder: Path, codes: list[str], known: Floats, famous: set[str]
) -> Iterator[_Listed]:
    """Yield the fewest bearers that each listed name can have, judging by its rank."""
    for column, code in enumerate(codes):
        locale, missing = MISSING.get(code, ("", 0))
        if locale:
            words = {(w, is_given) for name, is_given in listed_names(locale) for w in _words(name)}
            words = {(w, is_given) for w, is_given in words if w not in famous}
            yield from (_Listed(w, column, missing / len(words), is_given) for w, is_given in words)
        # English speakers are counted well already, and their list has everyone's names.
        people = 0 if code == ENGLISH else max(float(known[column]) + missing, FEWEST_PEOPLE)
        for kind in KINDS:
            for rank, row in enumerate(read_rows(folder, kind, code)):
                count = people * _ZIPF[kind] / (rank + _FLATNESS)
                for place, word in enumerate(row.names):
                    share = _VARIANT if place > 0 and is_latin(word) else 1
                    yield _Listed(word, column, max(count * share, 1), kind == "given")
