"""What a conversion returns."""

from enum import StrEnum
from typing import NamedTuple


class UnreadableName(ValueError):
    """Input that cannot be converted. The message is written for the person who typed it."""


class Source(StrEnum):
    """Where a spelling comes from, the most trusted first."""

    CUSTOM = "custom"  # an admin's name or a correction
    TYPED = "typed"  # it was kana already
    DICTIONARY = "dictionary"
    RULES = "rules"  # a language's reading, a respelling, initials or a particle
    GUESS = "guess"  # a confident guess
    UNSURE = "unsure"


class Reading(NamedTuple):
    """One way to spell one word."""

    katakana: str
    source: Source
    dictionary: str = ""
    language: str = ""
    probability: float | None = None


Readings = tuple[Reading, ...]


class Part(NamedTuple):
    """A word as it was typed, and its readings, best first."""

    text: str
    readings: Readings


class Spelling(NamedTuple):
    """One way to spell a whole name. Its source is that of its least trusted part."""

    katakana: str
    romaji: str
    source: Source
    language: str = ""


class Result(NamedTuple):
    input: str
    katakana: str
    romaji: str
    source: Source
    alternatives: tuple[Spelling, ...]
    parts: tuple[Part, ...]
    notes: tuple[str, ...] = ()  # sentences for the user, such as what was left out
    language: str = ""

    @property
    def spellings(self) -> tuple[Spelling, ...]:
        """The first answer, then the alternatives."""
        first = Spelling(self.katakana, self.romaji, self.source, self.language)
        return (first, *self.alternatives)
