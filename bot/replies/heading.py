"""The top of a reply about a name. Buttons read it back, which is why no name need be stored.

ジャン
jan · Jean
↳ lang:fr sounds:ZHAHN

These lines hold no wording, so they are the same in every language.
"""

from typing import NamedTuple

from jname.bot.messages import Span, Style
from jname.bot.replies.buttons import Stale
from jname.bot.replies.layout import clip, code, italic, spans
from jname.bot.replies.manner import Manner
from jname.core import Converter, Query

DOT = " · "
_HINTS = "↳ "
_SOUNDS = "sounds:"  # comes last, since its value may hold anything
_MAX_ROMAJI = 200


class Shown(NamedTuple):
    katakana: str
    name: str
    lang: str | None = None
    sounds: str | None = None
    country: str | None = None
    locale: str | None = None  # the asker's language, where the name was read in it
    manner: Manner = Manner()

    @classmethod
    def read(cls, text: str, converter: Converter) -> "Shown":
        """Raises Stale."""
        try:
            katakana, second, third, *_rest = f"{text}\n".split("\n")
            _romaji, name = second.split(DOT, 1)
            converter.kana.romaji(katakana)
        except (ValueError, KeyError):
            raise Stale from None
        if not third.startswith(_HINTS):
            return cls(katakana, name)
        typed, _key, sounds = third.partition(_SOUNDS)
        hints = dict(word.partition(":")[::2] for word in typed.split())
        lang, country, locale = map(hints.get, ("lang", "country", "locale"))
        return cls(katakana, name, lang, sounds or None, country, locale, Manner.of(hints))

    @property
    def query(self) -> Query:
        return Query(self.name, self.lang, self.country, self.locale, self.sounds, *self.manner)

    @property
    def hints(self) -> str:
        """All that steered the answer, written as options are typed."""
        codes = {"lang": self.lang, "country": self.country, "locale": self.locale}
        words = [f"{option}:{value}" for option, value in codes.items() if value]
        words += self.manner.typed.split()
        if self.sounds:
            words.append(_SOUNDS + self.sounds)
        return " ".join(words)

    def heading(self, converter: Converter) -> tuple[Span, ...]:
        """The spelling and the name, for a caption."""
        return spans(code(self.katakana), *self._second_line(converter))

    def top(self, converter: Converter) -> tuple[Span, ...]:
        """The spelling in large letters, the name and the hints."""
        top = spans(Span(self.katakana, Style.TITLE), *self._second_line(converter))
        if self.hints:
            return spans(*top, f"\n{_HINTS}{self.hints}")
        return top

    def _second_line(self, converter: Converter) -> tuple[Span, ...]:
        return spans("\n", _romaji(self.katakana, converter), DOT + self.name)


def top_lines(text: str) -> str:
    """As much of a message as its buttons read back."""
    return "\n".join(text.split("\n")[:3])


def without_heading(text: tuple[Span, ...]) -> tuple[Span, ...]:
    """A reply without the lines that `heading` or `top` wrote, if it starts with them."""
    if not text or text[0].style not in (Style.TITLE, Style.CODE):
        return text
    if len(text) < 4:  # It was cut short inside the heading.
        return ()
    _katakana, _line_break, _romaji, name_onwards, *rest = text
    below = name_onwards.text.partition("\n")[2]
    if below.startswith(_HINTS):
        below = below.partition("\n")[2]
    return spans(below, *rest)


def spelt(katakana: str, converter: Converter) -> tuple[Span, ...]:
    """A spelling and its romaji, to stand in a sentence."""
    return spans(code(katakana), " ", _romaji(katakana, converter))


def _romaji(katakana: str, converter: Converter) -> Span:
    return italic(clip(converter.kana.romaji(katakana), _MAX_ROMAJI))
