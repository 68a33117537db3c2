"""The top of a reply about a name. Buttons read it back, which is why no name need be stored.

ジャン
jan · Jean
dictionary spelling
Language: French
"""

from typing import NamedTuple

from jname.bot.commands.buttons import Stale
from jname.bot.commands.layout import clip, code, italic, spans
from jname.bot.commands.manner import Manner
from jname.bot.messages import Span
from jname.core import Converter, Query

DOT = " · "
_LANGUAGE = "Language: "
_COUNTRY = "Country: "
_LOCALE = "Asked in: "
_SOUNDS = "Sounds like: "
_MANNER = "Written with "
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
            katakana, second, *rest = text.split("\n")
            _, name = second.split(DOT, 1)
            converter.kana.romaji(katakana)
        except (ValueError, KeyError):
            raise Stale from None
        codes = {language: lang for lang, language in converter.languages.items()}
        prefixes = _LANGUAGE, _SOUNDS, _COUNTRY, _LOCALE
        lang, sounds, country, locale = (_after(prefix, rest[1:]) for prefix in prefixes)
        hints = codes.get(lang), sounds or None, country or None, codes.get(locale)
        return cls(katakana, name, *hints, Manner.read(_after(_MANNER, rest[1:])))

    @property
    def query(self) -> Query:
        return Query(self.name, self.lang, self.country, self.locale, self.sounds, *self.manner)

    def heading(self, converter: Converter, romaji_limit: int = _MAX_ROMAJI) -> tuple[Span, ...]:
        romaji = clip(converter.kana.romaji(self.katakana), romaji_limit)
        return spans(code(self.katakana), "\n", italic(romaji), DOT + self.name)

    def hints(self, converter: Converter) -> list[str]:
        """The lines that follow the source."""
        hints = {
            _LANGUAGE: converter.languages.get(self.lang or ""),
            _COUNTRY: self.country,
            _LOCALE: converter.languages.get(self.locale or ""),
            _SOUNDS: self.sounds,
            _MANNER: self.manner.typed,
        }
        return [prefix + value for prefix, value in hints.items() if value]


def spelt(katakana: str, converter: Converter) -> tuple[Span, ...]:
    """A spelling and its romaji, to stand in a sentence."""
    return spans(code(katakana), " ", italic(clip(converter.kana.romaji(katakana), _MAX_ROMAJI)))


def _after(prefix: str, lines: list[str]) -> str:
    return next((line.removeprefix(prefix) for line in lines if line.startswith(prefix)), "")
