"""The generated readings of Chinese characters, and of Japanese names that are written in them."""

import re
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.sorted_table import SortedTable

CHARACTERS = "generated/han_characters.tsv"
JAPANESE_NAMES = "generated/han_names.tsv"
BEARER = 10  # what one known bearer adds to a reading's weight

_READING = re.compile(r"([ァ-ー]+)(\d+)")


class Use(StrEnum):
    """Whose given names a character may stand in."""

    BOTH = "B"
    CHINESE = "C"
    JAPANESE = "J"


class Character(NamedTuple):
    """A row of the table of characters. An unknown character has the defaults."""

    pinyin: str = ""
    jyutping: str = ""
    on_reading: str = ""
    use: str = Use.BOTH
    simplified: str = ""  # if it differs


class Weights(NamedTuple):
    """A Japanese name's readings as a family name and as a given name, the heaviest first."""

    family: dict[str, int]
    given: dict[str, int]


class HanTables:
    def __init__(self, folder: Path) -> None:
        self._characters = SortedTable.read(folder / CHARACTERS)
        self._names = SortedTable.read(folder / JAPANESE_NAMES)

    def character(self, character: str) -> Character:
        return Character(*self._characters.get(character).split(","))

    def japanese(self, name: str) -> Weights:
        family, _, given = self._names.get(name).partition(",")
        return Weights(_weights(family), _weights(given))


def _weights(text: str) -> dict[str, int]:
    return {katakana: int(weight) for katakana, weight in _READING.findall(text)}
