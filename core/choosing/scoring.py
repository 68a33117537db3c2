"""Ranks a word's candidates on one scale: the probability of being right.

In the languages that list the word, the list is right with some probability, its trust. What that
leaves is contested by all the candidates, and by one more entrant for "none of these", which keeps
a lone poor candidate from looking sure. The trust and each entrant's odds come from weighted clues.
"""

from math import exp
from pathlib import Path

from jname.core.choosing.candidates import Candidate, Clues, Field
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
    def __init__(self, folder: Path, *, ranker: bool) -> None:
        """Raises RulesError."""
        sections = read_yaml(folder / WEIGHTS).sections("ranker", "tbl")
        with (section := sections["ranker" if ranker else "tbl"]).blamed():
            self._weights = {clue: float(weight) for clue, weight in section.texts().items()}

    def rank(self, found: Field) -> list[tuple[float, Candidate]]:
        """The candidates with their probabilities, best first."""
        trust = 1 - 1 / (1 + self._odds(found.circumstances(TRUST)))
        odds = [self._odds(candidate.clues) for candidate in found.candidates]
        contested = (1 - trust * found.listed) / (sum(odds) + self._odds(found.circumstances(NONE)))
        ranked = [
            (trust * candidate.listed + contested * each, candidate)
            for each, candidate in zip(odds, found.candidates, strict=True)
        ]
        return sorted(ranked, key=lambda pair: -pair[0])

    def readings(self, found: Field) -> Readings:
        """The spellings that are worth offering, best first."""
        readings: list[Reading] = []
        faintest = FAINTEST if found.needs_guess else FAINTEST_BESIDE_LIST
        for probability, candidate in self.rank(found):
            language = _language(found, candidate)
            is_new = all(reading.language != language for reading in readings)
            if (
                not readings
                or probability >= faintest
                or (is_new and _is_offered(found, candidate))
            ):
                source = candidate.source
                if source is Source.GUESS and probability < SURE:
                    source = Source.UNSURE
                rest = source, candidate.dictionary, language
                readings.append(Reading(candidate.katakana, *rest, probability))
                readings += [Reading(also, *rest, probability * _ALSO) for also in candidate.also]
        return tuple(sorted(readings, key=lambda reading: -reading.probability)[:MAX_READINGS])

    def _odds(self, clues: Clues) -> float:
        weights = self._weights
        return exp(sum([weights.get(clue, 0) * value for clue, value in clues.items()]))


def _is_offered(found: Field, candidate: Candidate) -> bool:
    """Whether it is another language's own spelling, which is shown however unlikely it is.

    A lone word could be anyone's. Within a name, the language must have a chance there.
    """
    if candidate.dictionary != OWN_TITLE:
        return False
    return found.word.is_lone or candidate.listed >= _POSSIBLE


def _language(found: Field, candidate: Candidate) -> str:
    """The language that a spelling belongs to. English lists Juan too, but has fewer of them."""
    mix, own_mix = found.word.mix, found.word.own_mix
    if candidate.languages:
        return max(
            candidate.languages, key=lambda c: (mix.get(c, 0) + 0.01) * (own_mix.get(c, 0) + 0.02)
        )
    code, share = next(iter(mix.items()))
    return code if share >= _CLEAR else ""
