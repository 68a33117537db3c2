"""Ranks a word's candidates on one scale: the probability of being right.

In the languages that list the word, the list is right with some probability, its trust. What that
leaves is contested by all the candidates, and by one more entrant for "none of these", which keeps
a lone poor candidate from looking sure. The trust and each entrant's odds come from weighted clues.
"""

from math import exp
from operator import attrgetter, itemgetter
from pathlib import Path

from jname.core.choosing.candidates import Candidate, Clues, Shortlist
from jname.core.datafiles.documents import read_yaml
from jname.core.dictionaries.own_list import OWN_TITLE
from jname.core.result import SURE, Reading, Readings, Source

WEIGHTS = "generated/weights.yaml"
TRUST, NONE = "list", "none"  # the subjects of the clues that are about the whole word
MAX_READINGS = 5
FAINTEST, FAINTEST_BESIDE_LIST = 0.006, 0.02  # A less likely spelling is not offered.
_ALSO = 0.3  # the standing of a row's further spellings beside its first
_POSSIBLE = 0.05
_CLEAR = 0.4  # A language with a smaller share is not named on its share alone.


class Scorer:
    """Turns a shortlist into readings, by the fitted weights."""

    def __init__(self, folder: Path, *, ranker: bool) -> None:
        """Raises RulesError."""
        sections = read_yaml(folder / WEIGHTS).sections("ranker", "tbl")
        with (section := sections["ranker" if ranker else "tbl"]).blamed():
            self._weights = {clue: float(weight) for clue, weight in section.texts().items()}
        self._of_trust, self._of_none = self._weights_about(TRUST), self._weights_about(NONE)

    def rank(self, found: Shortlist) -> list[tuple[float, Candidate]]:
        """The candidates with their probabilities, best first."""
        circumstances = found.circumstances()
        trust = 1 - 1 / (1 + _odds(circumstances, self._of_trust))
        odds = [_odds(candidate.clues, self._weights) for candidate in found.candidates]
        contested = (1 - trust * found.listed) / (sum(odds) + _odds(circumstances, self._of_none))
        ranked = [
            (trust * candidate.listed + contested * each, candidate)
            for each, candidate in zip(odds, found.candidates, strict=True)
        ]
        return sorted(ranked, key=itemgetter(0), reverse=True)

    def readings(self, found: Shortlist) -> Readings:
        """The spellings that are worth offering, best first."""
        readings: list[Reading] = []
        faintest = FAINTEST if found.needs_guess else FAINTEST_BESIDE_LIST
        for probability, candidate in self.rank(found):
            is_faint = bool(readings) and probability < faintest
            if is_faint and not _is_offered(found, candidate):
                continue
            language = _language(found, candidate)
            if is_faint and any(reading.language == language for reading in readings):
                continue
            source, dictionary = candidate.source, candidate.dictionary
            if source is Source.GUESS and probability < SURE:
                source = Source.UNSURE
            readings.append(Reading(candidate.katakana, source, dictionary, language, probability))
            for also in candidate.also:
                readings.append(Reading(also, source, dictionary, language, probability * _ALSO))
        readings.sort(key=attrgetter("probability"), reverse=True)
        return tuple(readings[:MAX_READINGS])

    def _weights_about(self, subject: str) -> Clues:
        """The weights of the circumstances, for one subject. It undoes `about`."""
        weights = {}
        for name, weight in self._weights.items():
            prefix, _, circumstance = name.partition(", ")
            if prefix == subject:
                weights[circumstance] = weight
        return weights


def about(subject: str, circumstances: Clues) -> Clues:
    """A word's circumstances under the names that their weights have: "list, length"."""
    return {f"{subject}, {clue}".removesuffix(", "): value for clue, value in circumstances.items()}


def _odds(clues: Clues, weights: Clues) -> float:
    """The odds that the weighted clues add up to."""
    score = 0.0
    for clue, value in clues.items():
        score += weights.get(clue, 0) * value
    return exp(score)


def _is_offered(found: Shortlist, candidate: Candidate) -> bool:
    """Whether it is another language's own spelling, which is shown however unlikely it is.

    A lone word could be anyone's. Within a name, the language must have a chance there.
    """
    if candidate.dictionary != OWN_TITLE:
        return False
    return found.word.is_lone or candidate.listed >= _POSSIBLE


def _language(found: Shortlist, candidate: Candidate) -> str:
    """The language that a spelling belongs to. English lists Juan too, but has fewer of them."""
    mix, own_mix = found.word.mix, found.word.own_mix
    if candidate.languages:
        return max(
            candidate.languages, key=lambda c: (mix.get(c, 0) + 0.01) * (own_mix.get(c, 0) + 0.02)
        )
    code, share = next(iter(mix.items()))
    return code if share >= _CLEAR else ""
