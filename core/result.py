"""What a conversion is asked, and what it returns."""

import re
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from jname.core.translation import _

ENGLISH = "en"
SURE = 0.8  # An answer that is less likely than this to be right is doubtful.

Mix: TypeAlias = dict[str, float]  # languages' shares by their codes, the greatest first


class UnreadableName(ValueError):
    """Input that cannot be converted. The message is written for the person who typed it."""

    def __init__(self, message: str, input: str = "") -> None:
        super().__init__(message)
        self.input = input  # the name, where this error stands in a list of results

    def as_dict(self) -> dict[str, object]:
        """The error as `jname convert --json` prints it."""
        return {"input": self.input, "error": str(self)}


class Role(StrEnum):
    TITLE = "title"
    GIVEN = "given"
    MIDDLE = "middle"
    FAMILY = "family"
    SUFFIX = "suffix"
    WHOLE = "whole"  # several of those, which were given one spelling


class Order(StrEnum):
    GIVEN_FIRST = "given-first"
    FAMILY_FIRST = "family-first"


class VAs(StrEnum):
    """How the sound of v is written: as ヴ or as ブ."""

    V = "v"
    B = "b"


class Fields(NamedTuple):
    """A name whose parts come apart, as a form or a roster has them."""

    given: str = ""
    middle: str = ""
    family: str = ""

    def __str__(self) -> str:
        return " ".join(" ".join(self).split())


class Sides(NamedTuple):
    """A spelling, divided as a Japanese form asks for it."""

    family: str = ""
    given: str = ""  # with any middle names
    called: str = ""  # without them


class Query(NamedTuple):
    """A name, what the caller knows about it, and how it is to be written."""

    text: str | Fields
    lang: str | None = None  # decides the language
    country: str | None = None  # weighs heavily
    locale: str | None = None  # the caller's own language, which only tips a close call
    sounds: str | None = None  # an English respelling, which beats everything else
    order: Order | None = None  # by default its own custom, or as typed if the parts are unknown
    given_only: bool = False
    v_as: VAs | None = None  # by default the converter's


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
    role: Role = Role.GIVEN
    joiner: str = "・"  # what stands before it, unless it comes first

    @property
    def language(self) -> str:
        return self.readings[0].language

    @property
    def confidence(self) -> float:
        return self.readings[0].probability

    def as_dict(self) -> dict[str, object]:
        return {
            "text": self.text,
            "role": self.role.value,
            "katakana": self.readings[0].katakana,
            "source": self.readings[0].source.value,
            "language": self.language or None,
            "confidence": round(self.confidence, 3),
            "doubtful": self.doubtful,
        }


class Spelling(NamedTuple):
    """One way to spell a whole name. Its source is that of its least trusted part."""

    katakana: str
    romaji: str
    source: Source
    language: str = ""
    confidence: float = 1.0


class Offence(StrEnum):
    OBSCENE = "obscene"
    INSULTING = "insulting"
    COMICAL = "comical"


class WordWarning(NamedTuple):
    """A part of a spelling that reads as a rude or ridiculous Japanese word."""

    part: str  # in katakana
    word: str  # the part itself, or a run inside it
    kind: Offence
    instead: str  # a harmless way to write the part; empty if none is close

    def avoided_in(self, katakana: str) -> str:
        """The whole spelling, with the harmless way in place of the part."""
        whole_part = rf"(?<![^・＝]){re.escape(self.part)}(?![^・＝])"
        return re.sub(whole_part, self.instead or self.part, katakana)

    @property
    def message(self) -> str:
        sentences = {
            Offence.OBSCENE: _("In Japanese, {word} sounds like a vulgar word."),
            Offence.INSULTING: _("In Japanese, {word} sounds like an insult."),
            Offence.COMICAL: _("In Japanese, {word} sounds like a word that may raise a laugh."),
        }
        message = sentences[self.kind].format(word=self.word)
        if self.instead:
            message += " " + _("Writing {katakana} avoids that.").format(katakana=self.instead)
        return message


class Result(NamedTuple):
    """A name's best spelling, the others, and how far to trust them."""

    input: str
    katakana: str
    romaji: str
    source: Source
    alternatives: tuple[Spelling, ...]
    parts: tuple[Part, ...]
    notes: tuple[str, ...] = ()  # sentences for the user, such as what was left out
    language: str = ""  # that it was read in, if any stands out
    confidence: float = 1.0  # the probability that every word is right
    fields: Fields = Fields()  # all the name's words as they were typed, by their roles
    warnings: tuple[WordWarning, ...] = ()  # about the first answer

    @property
    def written(self) -> str:
        """The words that were spelt, as they were typed, in the spelling's order."""
        joiners = {"・": " ", "＝": "-"}
        return "".join(joiners[part.joiner] + part.text for part in self.parts)[1:]

    @property
    def doubtful(self) -> bool:
        return self.confidence < SURE

    @property
    def spellings(self) -> tuple[Spelling, ...]:
        """The first answer, then the alternatives."""
        first = Spelling(self.katakana, self.romaji, self.source, self.language, self.confidence)
        return (first, *self.alternatives)

    def as_dict(self) -> dict[str, object]:
        """The result as `jname convert --json` prints it, in plain types."""
        return {
            "input": self.input,
            "katakana": self.katakana,
            "romaji": self.romaji,
            "source": self.source.value,
            "language": self.language or None,
            "confidence": round(self.confidence, 3),
            "doubtful": self.doubtful,
            "alternatives": [
                {"katakana": katakana, "romaji": romaji, "language": language or None}
                for katakana, romaji, _source, language, _confidence in self.alternatives
            ],
            "parts": [part.as_dict() for part in self.parts],
            "warnings": [each._asdict() | {"kind": each.kind.value} for each in self.warnings],
        }
