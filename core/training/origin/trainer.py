"""Trains the origin model: each word's bearers by language, and a classifier for other words.

A nationality only suggests a language: a Belgian's name is Dutch or French, and some Germans'
names are Polish. So a first classifier learns from the countries' shares, each person is then
labelled by it, and a second one learns from those labels.
"""

from collections.abc import Iterator, Mapping
from math import sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jname.core.dictionaries.own_list import read_rows
from jname.core.origin.model import BORROWED, FROM_ABROAD
from jname.core.origin.words import FIRST, MODEL, hashed
from jname.core.result import ENGLISH
from jname.core.training.origin.bearers import Bearers, Floats
from jname.core.training.origin.classifier import Classifier

_HEAVIEST = 3.0  # The classifier serves rare words, so it weighs a common one little more.
_DECISIVE = 2  # Squaring the odds keeps a tenth of every American from counting as Spanish.
_LISTED_USE = 40  # lifts the rarer names of the English list, so that Willy alone stays English
_FAINTEST = 0.2  # bearers that a word needs in a language, for a row in the model

_Row = tuple[int, int, float]  # a word's hash, a language's number, and the bearers


def train_origins(
    folder: Path, people: Mapping[str, list[str]], english_use: Mapping[str, float]
) -> None:
    """Write the model. `people` gives each full name's nationalities."""
    bearers = Bearers(folder, people)
    words, codes = bearers.words, bearers.codes
    first_opinion = _fitted(words, bearers.count(bearers.expected), epochs=3).probabilities()
    languages = _relabelled(bearers, first_opinion)
    counts = bearers.count(languages)
    classifier = _fitted(words, counts, epochs=6)
    rows = [
        *_rows(words, counts, mark=""),
        *_rows(words, bearers.count(languages, only_first=True), mark=FIRST),
        *_english_use_rows(folder, english_use, column=len(codes)),
    ]
    hashes, columns, amounts = zip(*sorted(rows), strict=True)
    np.savez_compressed(
        folder / MODEL,
        allow_pickle=False,
        codes=codes,
        prior=counts.sum(0) / counts.sum(),
        words=np.array(hashes, np.uint32),
        languages=np.array(columns, np.uint8),
        counts=_coarse(np.array(amounts)),
        **classifier.arrays(),
    )


def _rows(words: list[str], counts: Floats, mark: str) -> Iterator[_Row]:
    for word, language in np.argwhere(counts >= _FAINTEST):
        yield hashed(mark + words[word]), int(language), float(counts[word, language])


def _english_use_rows(folder: Path, use: Mapping[str, float], column: int) -> Iterator[_Row]:
    """Yield how common each word is in English, as if that were one more language."""
    listed = {row.names[0] for row in read_rows(folder, "given", ENGLISH)}
    for word, amount in use.items():
        if word in listed:
            amount = max(amount, _LISTED_USE * sqrt(amount))
        yield hashed(word), column, amount


def _fitted(words: list[str], counts: Floats, epochs: int) -> Classifier:
    totals = np.maximum(counts.sum(1, keepdims=True), 1e-6)
    classifier = Classifier(words, counts.shape[1])
    classifier.fit(counts / totals * np.minimum(totals, _HEAVIEST), epochs)
    return classifier


def _relabelled(bearers: Bearers, by_word: Floats) -> Floats:
    """Return each person's languages, from their nationality and all their words."""
    prior = by_word.mean(0)
    fit = np.log((1 - BORROWED) * by_word / prior + BORROWED)
    scores = np.log(bearers.expected + FROM_ABROAD * prior)
    np.add.at(scores, bearers.person, fit[bearers.word])
    odds: Floats = np.exp(_DECISIVE * (scores - scores.max(1, keepdims=True)))
    odds /= odds.sum(1, keepdims=True)
    return odds


def _coarse(counts: NDArray[np.floating]) -> NDArray[np.float16]:
    """Round counts to quarter octaves, which compress well."""
    octaves = np.round(np.log2(counts.clip(max=50_000)) * 4) / 4
    return np.array(2**octaves, np.float16)
