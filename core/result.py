"""What a conversion is asked, and what it returns."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

ENGLISH = "en"
SURE = 0.65  # An answer that is less likely than this to be right is doubtful.

Mix: TypeAlias = dict[str, float]  # languages' shares by their codes, the greatest first


class UnreadableName(ValueError):
    """Input that cannot be converted. The message is written for the person who typed it."""


class Query(NamedTuple):
    """A name, and what the caller knows about it."""

    text: str
    lang: str | None = None  # decides the language
    country: str | None = None  # weighs heavily
    locale: str | None = None  # the caller's own language, which only tips a close call
    sounds: str | None = None  # an English respelling, which beats everything else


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
    probability: float = 1.0  # of being right; 1 for a spelling that was given, not estimated


Readings = tuple[Reading, ...]


class Part(NamedTuple):
    """A word as it was typed, and its readings, best first."""

    text: str
    readings: Readings
    doubtful: bool = False  # It is why the whole name is in doubt.

    @property
    def language(self) -> str:
        return self.readings[0].language

    @property
    def confidence(self) -> float:
        return self.readings[0].probability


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
    language: str = ""  # that it was read in, if any stands out
    confidence: float = 1.0  # the probability that every word is right

    @property
    def doubtful(self) -> bool:
        return self.confidence < SURE

    @property
    def spellings(self) -> tuple[Spelling, ...]:
        """The first answer, then the alternatives."""
        first = Spelling(self.katakana, self.romaji, self.source, self.language)
        return (first, *self.alternatives)
