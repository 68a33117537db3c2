"""Text given where a spelling is wanted. It may be a name instead: Mike is not ミケ."""

from typing import NamedTuple

from jname.core import Converter, Result, Source, UnreadableName
from jname.core.translation import _

_MAX_SPELLINGS = 5


class TypedSpelling(NamedTuple):
    text: str
    literal: str | None  # the text as kana or romaji, if it is that
    as_name: tuple[str, ...] = ()  # its spellings, if it is likelier to be a name

    @property
    def certain(self) -> str | None:
        """The spelling, if the text can mean only one."""
        return None if self.as_name else self.literal

    @property
    def choices(self) -> list[str]:
        return [*dict.fromkeys(filter(None, [*self.as_name, self.literal]))]

    @property
    def doubt(self) -> str:
        """A sentence on why it is not certain."""
        if self.literal is None:
            message = _("“{text}” is not kana or romaji. As a name, it is {as_name}.")
        else:
            message = _("“{text}” is {as_name} as a name, but {literal} as romaji.")
        return message.format(text=self.text, as_name=self.as_name[0], literal=self.literal)


def read_typed(converter: Converter, text: str) -> TypedSpelling:
    """Read the text both as a spelling and as a name. Raises UnreadableName if it is neither."""
    try:
        literal = converter.spelling(text).katakana
    except UnreadableName:
        return TypedSpelling(text, None, _spellings(converter.convert(text)))
    try:
        result = converter.convert(text)
    except UnreadableName:
        return TypedSpelling(text, literal)
    if _is_known_otherwise(result, literal):
        return TypedSpelling(text, literal, _spellings(result))
    return TypedSpelling(text, literal)


def _is_known_otherwise(result: Result, literal: str) -> bool:
    """Whether a dictionary spells one of the words in another way than its romaji."""
    words = literal.replace("＝", "・").split("・")
    firsts = (part.readings[0] for part in result.parts)
    return result.katakana != literal and any(
        first.source in (Source.CUSTOM, Source.DICTIONARY) and first.katakana not in words
        for first in firsts
    )


def _spellings(result: Result) -> tuple[str, ...]:
    return tuple(spelling.katakana for spelling in result.spellings[:_MAX_SPELLINGS])
