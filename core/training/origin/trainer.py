"""Counts each word's bearers by language, and writes them beside the classifier's weights.

A nationality only suggests a language: a Belgian's name is Dutch or French, and some Germans'
names are Polish. So a first classifier learns from the countries' shares, each person is then
labelled by it, and a second one learns from those labels.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import compress
from math import sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jname.core.dictionaries.own_list import KINDS, read_rows
from jname.core.origin.countries import Countries
from jname.core.origin.model import BORROWED, FROM_ABROAD
from jname.core.origin.words import FIRST, MODEL, hashed
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import name_key
from jname.core.result import ENGLISH
from jname.core.training.corpus import plain_languages
from jname.core.training.origin.classifier import Classifier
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
_HEAVIEST = 3.0  # The classifier serves rare words, so it weighs a common one little more.
_DECISIVE = 2  # Squaring the odds keeps a tenth of every American from counting as Spanish.
_LISTED_USE = 40  # lifts the rarer names of the English list, so that Willy alone stays English
_FAMOUS = 100  # bearers
_FAINTEST = 0.2  # bearers

_Floats = NDArray[np.float32]


class _Bearer(NamedTuple):
    word: str
    language: int
    number: float
    is_given: bool


def train_origins(
    folder: Path, people: Mapping[str, list[str]], english_use: Mapping[str, float]
) -> None:
    """Write the model. `people` gives each full name's nationalities."""
    codes = ["", *plain_languages(folder)]
    names, expected = _expected_languages(folder, people, codes)
    famous = _famous_abroad(names, expected, codes)
    listed = [*_listed_bearers(folder, codes, expected.sum(0), famous)]
    written = {word for name in names for word in name} | {each.word for each in listed}
    words = sorted(written | set(map(_bare, written)))
    number = {word: i for i, word in enumerate(words)}
    owners = np.array([person for person, name in enumerate(names) for _ in name])
    borne = np.array([number[word] for name in names for word in name])
    is_first = np.array([word in (name[0], *name[0].split("-")) for name in names for word in name])
    bare = np.array([number.get(_bare(word), i) for i, word in enumerate(words)])
    accented = np.flatnonzero(bare != np.arange(len(words)))

    def count(labels: _Floats, *, only_first: bool = False) -> _Floats:
        chosen = is_first if only_first else slice(None)
        people, their_words = owners[chosen], borne[chosen]
        columns = [np.bincount(their_words, column[people], len(words)) for column in labels.T]
        counts = np.stack(columns, 1).astype(np.float32)
        for word, language, least, is_given in listed:
            if only_first and not is_given:
                continue
            counts[number[word], language] = max(counts[number[word], language], least)
        np.add.at(counts, bare[accented], _VARIANT * counts[accented])
        return counts

    first = _fitted(words, count(expected), epochs=3).probabilities()
    labels = _relabelled(expected, first, owners, borne)
    counts = count(labels)
    classifier = _fitted(words, counts, epochs=6)
    rows = [
        (hashed(mark + words[word]), int(language), float(table[word, language]))
        for mark, table in (("", counts), (FIRST, count(labels, only_first=True)))
        for word, language in np.argwhere(table >= _FAINTEST)
    ]
    in_english_list = {row.names[0] for row in read_rows(folder, "given", ENGLISH)}
    for word, use in english_use.items():
        least = _LISTED_USE * sqrt(use) if word in in_english_list else 0
        rows.append((hashed(word), len(codes), max(use, least)))
    hashes, languages, amounts = zip(*sorted(rows), strict=True)
    np.savez_compressed(
        folder / MODEL,
        allow_pickle=False,
        codes=codes,
        prior=counts.sum(0) / counts.sum(),
        words=np.array(hashes, np.uint32),
        languages=np.array(languages, np.uint8),
        counts=_coarse(np.array(amounts)),
        **classifier.arrays(),
    )


def _expected_languages(
    folder: Path, people: Mapping[str, list[str]], codes: list[str]
) -> tuple[list[list[str]], _Floats]:
    """Each person's words, and the languages that their nationalities suggest."""
    countries, languages = Countries(folder), plain_languages(folder)
    shares: dict[str, _Floats] = defaultdict(lambda: np.zeros(len(codes), np.float32))
    for nationality in {each for nationalities in people.values() for each in nationalities}:
        row = shares[nationality]
        if country := countries.get(nationality):
            for code, share in country.languages.items():
                row[codes.index(code)] = share
        elif language := languages.find(nationality):  # Tamil, Catalan
            row[codes.index(language.code)] = 1
        # A small remainder is immigrants, whom the second labelling finds.
        row[0] = 1 - row.sum() if row.sum() < 0.75 else 0
        row /= row.sum()
    names, expected = [], []
    for name, nationalities in people.items():
        if words := [*_words(name.partition("(")[0])]:
            names.append(words)
            expected.append(sum(shares[each] for each in nationalities) / len(nationalities))
    return names, np.array(expected, np.float32)


def _words(name: str) -> Iterator[str]:
    """A name's words without initials. Jean-Pierre counts whole and in its pieces."""
    for word in name_key(name).split():
        for piece in dict.fromkeys([word, *word.split("-")]):
            if len(piece) > 1 and piece.replace("-", "").isalpha() and is_latin(piece):
                yield piece


def _bare(word: str) -> str:
    """The word as it is typed without accents."""
    if word.isascii() or not is_latin(word):
        return word
    return "-".join(map(romanised, word.split("-"))) or word


def _famous_abroad(names: list[list[str]], expected: _Floats, codes: list[str]) -> set[str]:
    """Words that many bear outside English. Sweden's list has Wang, which is not Swedish."""
    is_abroad = expected.argmax(1) != codes.index(ENGLISH)
    counts = Counter(word for name in compress(names, is_abroad) for word in name)
    return {word for word, count in counts.items() if count >= _FAMOUS}


def _listed_bearers(
    folder: Path, codes: list[str], known: _Floats, famous: set[str]
) -> Iterator[_Bearer]:
    """The fewest bearers that each listed name can have, judging by its rank."""
    for column, code in enumerate(codes):
        locale, missing = MISSING.get(code, ("", 0))
        if locale:
            words = {(w, is_given) for name, is_given in listed_names(locale) for w in _words(name)}
            words = {(w, is_given) for w, is_given in words if w not in famous}
            yield from (_Bearer(w, column, missing / len(words), is_given) for w, is_given in words)
        # English speakers are counted well already, and their list has everyone's names.
        people = 0 if code == ENGLISH else max(float(known[column]) + missing, FEWEST_PEOPLE)
        for kind in KINDS:
            for rank, row in enumerate(read_rows(folder, kind, code)):
                count = people * _ZIPF[kind] / (rank + _FLATNESS)
                for place, word in enumerate(row.names):
                    share = _VARIANT if place > 0 and is_latin(word) else 1
                    yield _Bearer(word, column, max(count * share, 1), kind == "given")


def _fitted(words: list[str], counts: _Floats, epochs: int) -> Classifier:
    totals = np.maximum(counts.sum(1, keepdims=True), 1e-6)
    classifier = Classifier(words, counts.shape[1])
    classifier.fit(counts / totals * np.minimum(totals, _HEAVIEST), epochs)
    return classifier


def _relabelled(
    expected: _Floats, by_word: _Floats, owners: NDArray[np.intp], borne: NDArray[np.intp]
) -> _Floats:
    """Each person's languages, from their nationality and all their words."""
    prior = by_word.mean(0)
    fit = np.log((1 - BORROWED) * by_word / prior + BORROWED)
    scores = np.log(expected + FROM_ABROAD * prior)
    np.add.at(scores, owners, fit[borne])
    odds: _Floats = np.exp(_DECISIVE * (scores - scores.max(1, keepdims=True)))
    odds /= odds.sum(1, keepdims=True)
    return odds


def _coarse(counts: NDArray[np.floating]) -> NDArray[np.float16]:
    """Rounded to quarter octaves, which compress well."""
    octaves = np.round(np.log2(counts.clip(max=50_000)) * 4) / 4
    return np.array(2**octaves, np.float16)
