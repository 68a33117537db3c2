"""Weighs all the words of a name, and the caller's evidence, into each word's languages.

A name has one home language. Each word is either of that language or borrowed from anywhere, as
Kevin is in Kevin Nguyen. The home's odds are the product of what each word and the evidence say.
"""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from jname.core.datafiles.sharing import shared
from jname.core.origin.evidence import Evidence, Place
from jname.core.origin.words import MODEL, Shares, WordOrigins, normalised
from jname.core.result import ENGLISH, Mix

BORROWED = 0.05  # the share of words that are not of their name's home language
FROM_ABROAD = 0.03  # the share of a country's people whose name is of any language at all
LOCALE_ODDS = 20.0  # how much likelier the caller's own language becomes
FAINTEST = 0.01  # a smaller share is left out of a mix


class Heard(NamedTuple):
    """What one word says by itself."""

    bearers: Shares
    english_use: float  # further English bearers, who count when the word stands alone

    @property
    def total(self) -> float:
        return float(self.bearers.sum())


class Home(NamedTuple):
    expected: Shares
    found: Shares
    favours_english: bool  # Users are English speakers more often than famous people are.


class OriginModel:
    def __init__(self, folder: Path) -> None:
        self._words = shared(lambda: WordOrigins(folder), folder / MODEL)
        self.codes = self._words.codes
        self._prior = self._words.prior
        self._column = {code: i for i, code in enumerate(self.codes)}

    def hear(self, word: str, place: Place = Place.ANY, writers: Collection[str] = ()) -> Heard:
        """Look a word up. `writers` limits it to the languages that use its script."""
        bearers, english_use = self._words.bearers(word, place)
        if writers:
            allowed = self._shares(dict.fromkeys(writers, 1.0))
            return Heard((bearers + self._prior) * allowed, 0)
        return Heard(bearers, english_use)

    def bearers_in(self, word: str, codes: Collection[str]) -> float:
        """How many people of these languages are known to bear exactly this word."""
        counts = self._words.counted(word)
        return float(sum(counts[self._column[code]] for code in codes if code in self._column))

    def own_mix(self, heard: Heard) -> Mix:
        """The languages of the word's bearers, whatever name it stands in."""
        return self._mix(heard.bearers)

    def home(self, words: Sequence[Heard], evidence: Evidence) -> Home:
        """The probability of each home language, before and after the name's words are seen."""
        odds = expected = normalised(self._expected(evidence))
        for heard in words:
            odds = normalised(odds * (self._fit(heard) + BORROWED))
        return Home(expected, odds, evidence.country is None)

    def mix(self, heard: Heard, home: Home, *, is_lone: bool) -> Mix:
        """The languages of one word of a name."""
        if is_lone:
            bearers = heard.bearers
            if home.favours_english:
                bearers = bearers + self._shares({ENGLISH: heard.english_use})
            return self._mix(bearers * home.expected / self._prior)
        fit = self._fit(heard)
        native = home.found * fit / (fit + BORROWED)
        return self._mix(native + (1 - native.sum()) * normalised(heard.bearers))

    def _expected(self, evidence: Evidence) -> Shares:
        """The odds of each home language before the name is seen."""
        if evidence.lang:
            return self._shares({evidence.lang: 1})
        if evidence.country is not None:
            rest = max(1 - sum(evidence.country.values()), 0)
            at_home = self._shares(evidence.country) + self._shares({"": rest / 2})
            return at_home + (FROM_ABROAD + rest / 2) * self._prior
        odds = self._prior.copy()
        if evidence.locale and evidence.locale in self._column:
            odds[self._column[evidence.locale]] *= LOCALE_ODDS
        return odds

    def _fit(self, heard: Heard) -> Shares:
        """How much commoner the word is in each language than in all of them together."""
        return (1 - BORROWED) * normalised(heard.bearers) / self._prior

    def _shares(self, by_code: Mapping[str, float]) -> Shares:
        """A language that the model was not trained on counts among the others."""
        shares = np.zeros_like(self._prior)
        for code, share in by_code.items():
            shares[self._column.get(code, 0)] += share
        return shares

    def _mix(self, odds: Shares) -> Mix:
        amounts = odds.tolist()
        least = FAINTEST * sum(amounts)
        shares = zip(amounts, self.codes, strict=True)
        kept = sorted([pair for pair in shares if pair[0] >= least], reverse=True)
        total = sum(share for share, _ in kept)
        return {code: share / total for share, code in kept}
