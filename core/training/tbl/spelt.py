"""What TBL learns from: words whose every letter has its right sound."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from jname.core.rewriting.engine import Word


class Spelt(NamedTuple):
    word: Word
    sounds: list[str]  # of each letter


def commonest_sounds(examples: Iterable[Spelt]) -> dict[str, str]:
    """Return the sound that each letter has most often, in the letters' order."""
    counts: Counter[tuple[str, str]] = Counter()
    for word, sounds in examples:
        counts.update(zip(word.letters, sounds, strict=True))
    commonest: dict[str, str] = {}
    for (letter, sound), _count in counts.most_common():
        commonest.setdefault(letter, sound)
    return dict(sorted(commonest.items()))
