"""The name that a picture shows."""

from typing import NamedTuple

from jname.bot.pictures.drawing.printable import printable
from jname.core.japanese.kana import Kana


class SpelledName(NamedTuple):
    katakana: str
    romaji: str
    typed: str  # as its bearer writes it

    @classmethod
    def of(cls, katakana: str, typed: str, kana: Kana) -> "SpelledName":
        return cls(katakana, kana.romaji(katakana), typed)

    @property
    def byline(self) -> str:
        """The typed name and the romaji on one line, such as "Emma · ema"."""
        parts = [printable(self.typed), self.romaji]
        return " · ".join(part for part in parts if part)
