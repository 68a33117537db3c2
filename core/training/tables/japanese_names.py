"""Finds the usual readings of Japanese names, whose romaji hides long vowels."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from jname.core.datafiles.patterns import Rewrites
from jname.core.languages.language_file import Language

_WELL_KNOWN = 4  # bearers. Below this, one famous Sōrin would claim every Sorin.


def hidden_readings(japanese: Language, bearers: Mapping[str, float]) -> Iterator[tuple[str, str]]:
    """Yield names whose reading the rules miss: Kosuke is コウスケ, and Kenichi ケンイチ."""
    shortened = Rewrites(japanese.sections["shortened"]).apply

    def read(word: str) -> str:
        return japanese.read(japanese.word(word))[0]

    readings: dict[str, Counter[str]] = defaultdict(Counter)
    for word, count in bearers.items():
        if word.isascii() and "-" not in word and japanese.fits(word):
            readings[shortened(word).replace("'", "")].update({read(word): count})
    for short, counts in readings.items():
        [(usual, most)] = counts.most_common(1)
        if most >= _WELL_KNOWN and short == shortened(short) and usual != read(short):
            yield short, usual
