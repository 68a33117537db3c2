"""Ranks a word's candidates on one scale: the probability of being right.

Each clue has a fitted weight, and a candidate's odds are the exponential of its weighted clues.
One more entrant stands for "none of these", which keeps a lone poor candidate from looking sure.
"""

from math import exp
from pathlib import Path

from jname.core.choosing.candidates import Candidate, Clues, Field
from jname.core.datafiles.documents import read_yaml
from jname.core.result import SURE, Reading, Readings, Source

WEIGHTS = "generated/weights.yaml"
MAX_READINGS = 5
FAINTEST = 0.02  # A less likely spelling is not offered, unless another language lists it.
_CLEAR = 0.4  # A language with a smaller share is not named on its share alone.


class Scorer:
    def __init__(self, folder: Path, *, ranker: bool) -> None:
        """Raises RulesError."""
        sections = read_yaml(folder / WEIGHTS).sections("ranker", "tbl")
        with (section := sections["ranker" if ranker else "tbl"]).blamed():
            self._weights = {clue: float(weight) for clue, weight in section.texts().items()}

    def rank(self, found: Field) -> list[tuple[float, Candidate]]:
        """The candidates with their probabilities, best first."""
        odds = [(self._odds(each.clues), each) for each in found.candidates.values()]
        total = sum(each for each, _ in odds) + self._odds(found.doubts)
        return sorted([(each / total, candidate) for each, candidate in odds], key=lambda p: -p[0])

    def readings(self, found: Field) -> Readings:
        """The spellings that are worth offering, best first."""
        readings: list[Reading] = []
        for probability, candidate in self.rank(found):
            language = _language(found, candidate)
            is_news = "settled: listed" in candidate.clues or "listed" in candidate.clues
            is_news = is_news and all(reading.language != language for reading in readings)
            if not readings or probability >= FAINTEST or is_news:
                source = candidate.source
                if source is Source.GUESS and probability < SURE:
                    source = Source.UNSURE
                readings.append(
                    Reading(candidate.katakana, source, candidate.dictionary, language, probability)
                )
        return tuple(readings[:MAX_READINGS])

    def _odds(self, clues: Clues) -> float:
        weights = self._weights
        return exp(sum([weights.get(clue, 0) * value for clue, value in clues.items()]))


def _language(found: Field, candidate: Candidate) -> str:
    """The language that a spelling belongs to. English lists Juan too, but has fewer of them."""
    mix, own_mix = found.word.mix, found.word.own_mix
    if candidate.languages:
        return max(
            candidate.languages, key=lambda c: (mix.get(c, 0) + 0.01) * (own_mix.get(c, 0) + 0.02)
        )
    code, share = next(iter(mix.items()))
    return code if share >= _CLEAR else ""
