"""Weighs all the words of a name, and the caller's evidence, into each word's languages.

A name has one home language. Each word is either of that language or borrowed from anywhere, as
Kevin is in Kevin Nguyen. The home's odds are the product of what each word and the evidence say.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from jname.core.datafiles.documents import File
from jname.core.datafiles.sharing import shared
from jname.core.origin.evidence import Evidence, Place
from jname.core.origin.words import MODEL, Shares, WordOrigins, normalised, total
from jname.core.result import ENGLISH, Mix

BORROWED = 0.05  # the share of words that are not of their name's home language
FROM_ABROAD = 0.03  # the share of a country's people whose name is of any language at all
LOCALE_ODDS = 20.0  # how much likelier the caller's own language becomes
FAINTEST = 0.01  # a smaller share is left out of a mix
REMEMBERED = 1024  # words


class Heard(NamedTuple):
    """What one word says by itself."""

    total: float  # its bearers
    shares: Shares  # of them, in each language
    own_mix: Mix  # the same, for its likelier languages
    fit: Shares  # how much commoner it is in each language than in all of them together
    english_use: float  # further English bearers, who count when the word stands alone


class Home(NamedTuple):
    expected: Shares
    found: Shares
    favours_english: bool  # Users are English speakers more often than famous people are.


class OriginModel:
    """Hears each word, finds the name's home, and mixes each word's languages."""

    def __init__(self, folder: Path) -> None:
        file = File.read(folder / MODEL)
        self._words = shared(lambda: WordOrigins(file), file)
        self.codes = self._words.codes
        self._prior = self._words.prior
        self._column = {code: i for i, code in enumerate(self.codes)}
        self._rarity = (1 - BORROWED) / self._prior
        # A name asks about each word several times, and common words come up name after name.
        self.hear = lru_cache(REMEMBERED)(self._hear)

    def _hear(self, word: str, place: Place = Place.ANY, writers: tuple[str, ...] = ()) -> Heard:
        """Look a word up. `writers` limits it to the languages that use its script."""
        bearers, english_use = self._words.bearers(word, place)
        if writers:
            bearers = (bearers + self._prior) * self._shares(dict.fromkeys(writers, 1.0))
            english_use = 0
        count = total(bearers)
        shares = bearers / count
        return Heard(count, shares, self._mix(shares), shares * self._rarity, english_use)

    def bearers_in(self, word: str, codes: Collection[str]) -> float:
        """How many people of these languages are known to bear exactly this word."""
        counts = self._words.counted(word)
        return float(sum(counts[self._column[code]] for code in codes if code in self._column))

    def home(self, words: Sequence[Heard], evidence: Evidence) -> Home:
        """The probability of each home language, before and after the name's words are seen."""
        odds = expected = self._expected(evidence)
        for heard in words:
            odds = normalised(odds * (heard.fit + BORROWED))
        return Home(expected, odds, evidence.country is None)

    def mix(self, heard: Heard, home: Home, *, is_lone: bool) -> Mix:
        """The languages of one word of a name."""
        if not is_lone:
            native = home.found * heard.fit / (heard.fit + BORROWED)
            return self._mix(native + (1 - total(native)) * heard.shares)
        shares = heard.shares.copy()
        if home.favours_english:
            shares[self._column[ENGLISH]] += heard.english_use / heard.total
        return self._mix(shares * home.expected / self._prior)

    def _expected(self, evidence: Evidence) -> Shares:
        """The probability of each home language before the name is seen."""
        if evidence.lang:
            return self._shares({evidence.lang: 1})
        if evidence.country is not None:
            rest = max(1 - sum(evidence.country.values()), 0)
            at_home = self._shares(evidence.country) + self._shares({"": rest / 2})
            return normalised(at_home + (FROM_ABROAD + rest / 2) * self._prior)
        if evidence.locale and evidence.locale in self._column:
            odds = self._prior.copy()
            odds[self._column[evidence.locale]] *= LOCALE_ODDS
            return normalised(odds)
        return self._prior

    def _shares(self, by_code: Mapping[str, float]) -> Shares:
        """A language that the model was not trained on counts among the others."""
        shares = np.zeros(len(self.codes))
        for code, share in by_code.items():
            shares[self._column.get(code, 0)] += share
        return shares

    def _mix(self, odds: Shares) -> Mix:
        """Turn odds into a mix, without the faintest languages."""
        amounts = odds.tolist()
        least = FAINTEST * sum(amounts)
        likely = [(amounts[i], self.codes[i]) for i in (odds >= least).nonzero()[0].tolist()]
        kept = sum([amount for amount, _ in likely])
        return {code: amount / kept for amount, code in sorted(likely, reverse=True)}
