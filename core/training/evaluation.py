"""Measures answers against known spellings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from jname.core.japanese.kana import Kana
from jname.core.training.pairs import Pair

# Differences of convention between romaji lists.
_SAME = {"v": "b", "ei": "ee", "ou": "oo", "m(?=[bp])": "n", "tch": "cch", "'": ""}


@dataclass(slots=True)
class Score:
    names: int = 0
    first: int = 0  # right at the first answer
    top_three: int = 0
    weight: int = 0  # the pairs' counts, added up
    first_weight: int = 0  # the same for those that are right at the first answer
    edits: int = 0  # from the first answer to the nearest right one

    def __str__(self) -> str:
        return (
            f"names           {self.names:,}\n"
            f"first answer    {self.first / self.names:.1%} ({self.first:,})\n"
            f"top three       {self.top_three / self.names:.1%}\n"
            f"count-weighted  {self.first_weight / max(self.weight, 1):.1%}\n"
            f"edit distance   {self.edits / self.names:.3f} a name, {self.edits:,} in all"
        )


def score(answered: Iterable[tuple[Pair, Sequence[str]]], kana: Kana) -> Score:
    """Score katakana answers, best first: exactly, or loosely where the pair is in romaji."""
    total = Score()
    for pair, answers in answered:
        right = pair.spellings
        if right[0].isascii():
            right = tuple(map(_loose, right))
            answers = [_loose(kana.romaji(answer)) for answer in answers[:3]]
        first = answers[0] if answers else ""
        total.names += 1
        total.weight += pair.weight
        if first in right:
            total.first += 1
            total.first_weight += pair.weight
        if any(answer in right for answer in answers[:3]):
            total.top_three += 1
        total.edits += min(Levenshtein.distance(first, spelling) for spelling in right)
    return total


def is_right(katakana: str, pair: Pair, kana: Kana) -> bool:
    return score([(pair, [katakana])], kana).first == 1


def _loose(romaji: str) -> str:
    romaji = romaji.lower()
    for pattern, replacement in _SAME.items():
        romaji = re.sub(pattern, replacement, romaji)
    return romaji
