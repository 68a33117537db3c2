"""The top of a reply about a name. Buttons read it back, which is why no name need be stored.

ジャン
jan · Jean
↳ lang:fr sounds:ZHAHN

These lines hold no wording, so they are the same in every language.
"""

from typing import NamedTuple

from jname.bot.messages import Span, SpanStyle
from jname.bot.replies.buttons import Stale
from jname.bot.replies.layout import clip, code, italic, spans
from jname.bot.replies.writing_options import WritingOptions
from jname.core import Converter, Query

DOT = " · "
_HINTS = "↳ "
_SOUNDS = "sounds:"  # comes last, since its value may hold anything
_MAX_ROMAJI = 200


class ShownName(NamedTuple):
    """A name, the spelling on show, and the hints that led to it."""

    katakana: str
    name: str
    lang: str | None = None
    sounds: str | None = None
    country: str | None = None
    locale: str | None = None  # the asker's language, where the name was read in it
    writing: WritingOptions = WritingOptions()

    @classmethod
    def read(cls, text: str, converter: Converter) -> "ShownName":
        """Read it back from a message's text. Raises Stale."""
        try:
            katakana, second_line, third_line, *_rest = f"{text}\n".split("\n")
            _sounds, name = second_line.split(DOT, 1)
            converter.kana.romaji(katakana)  # fails unless it is katakana
        except (ValueError, KeyError):
            raise Stale from None
        if not third_line.startswith(_HINTS):
            return cls(katakana, name)
        words, _key, sounds = third_line.partition(_SOUNDS)
        hints = {}
        for word in words.split():
            option, _colon, value = word.partition(":")
            hints[option] = value
        lang, country, locale = hints.get("lang"), hints.get("country"), hints.get("locale")
        return cls(katakana, name, lang, sounds or None, country, locale, WritingOptions.of(hints))

    @property
    def is_steered(self) -> bool:
        """Whether anything but its letters spoke for a language."""
        return bool(self.lang or self.country or self.locale)

    @property
    def query(self) -> Query:
        return Query(self.name, self.lang, self.country, self.locale, self.sounds, *self.writing)

    @property
    def hints(self) -> str:
        """All that steered the answer, written as options are typed."""
        codes = {"lang": self.lang, "country": self.country, "locale": self.locale}
        words = [f"{option}:{value}" for option, value in codes.items() if value]
        words += self.writing.as_typed()
        if self.sounds:
            words.append(_SOUNDS + self.sounds)
        return " ".join(words)

    def caption(self, converter: Converter) -> tuple[Span, ...]:
        """Write the spelling, its romaji and the name."""
        return spans(code(self.katakana), *self._second_line(converter))

    def heading(self, converter: Converter) -> tuple[Span, ...]:
        """Write the same with the spelling in large letters, and then the hints."""
        lines = spans(Span(self.katakana, SpanStyle.TITLE), *self._second_line(converter))
        if self.hints:
            return spans(*lines, f"\n{_HINTS}{self.hints}")
        return lines

    def _second_line(self, converter: Converter) -> tuple[Span, ...]:
        return spans("\n", _romaji(self.katakana, converter), DOT + self.name)


def top_lines(text: str) -> str:
    """Return as much of a message as its buttons read back."""
    return "\n".join(text.split("\n")[:3])


def without_heading(text: tuple[Span, ...]) -> tuple[Span, ...]:
    """Drop the lines that `caption` or `heading` wrote, if a reply starts with them."""
    if not text or text[0].style not in (SpanStyle.TITLE, SpanStyle.CODE):
        return text
    if len(text) < 4:  # It was cut short inside the heading.
        return ()
    _katakana, _line_break, _romaji, name_onwards, *rest = text
    below = name_onwards.text.partition("\n")[2]
    if below.startswith(_HINTS):
        below = below.partition("\n")[2]
    return spans(below, *rest)


def spelt(katakana: str, converter: Converter) -> tuple[Span, ...]:
    """Write a spelling and its romaji, to stand in a sentence."""
    return spans(code(katakana), " ", _romaji(katakana, converter))


def _romaji(katakana: str, converter: Converter) -> Span:
    return italic(clip(converter.kana.romaji(katakana), _MAX_ROMAJI))
