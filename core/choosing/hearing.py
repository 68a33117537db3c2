"""Gives each word of a name its languages, from the origin model and the caller's hint."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from jname.core.guessing.styles import Style
from jname.core.languages.catalogue import Languages
from jname.core.origin.evidence import Evidence, Place
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import Token, name_key
from jname.core.result import ENGLISH, Mix, Role

if TYPE_CHECKING:
    from jname.core.origin.model import Heard, OriginModel

COMMON_IN_ENGLISH = 10  # bearers' worth of English use; see `Heard`
WELL_KNOWN = 300  # bearers
_PLACES = {Role.GIVEN: Place.FIRST, Role.FAMILY: Place.LAST}


class OpenWord(NamedTuple):
    """A word whose candidates are to be gathered and scored."""

    token: Token
    mix: Mix  # its languages in this name
    own_mix: Mix  # its languages among all its bearers
    bearers: float
    style: Style
    is_lone: bool


class Hearing:
    """What the origin model makes of one name."""

    def __init__(
        self,
        origins: OriginModel,
        languages: Languages,
        tokens: Sequence[Token],
        evidence: Evidence,
    ) -> None:
        self._origins, self._languages, self._evidence = origins, languages, evidence
        self._telling = [each for token in tokens for each in _telling(token)]
        self._is_lone = len(self._telling) <= 1
        self._home = origins.home([*map(self._hear, self._telling)], evidence)

    def is_unfit(self, token: Token) -> bool:
        """Whether the hinted language could not have spelt the word."""
        language = self._languages[self._evidence.lang]
        if token.transcript:
            return token.transcript.language != language.code
        return not (language.fits(token.word) or language.names.get(name_key(token.word)))

    def open(self, token: Token) -> OpenWord:
        """Give a word its languages in this name, and the style that it is to be guessed in."""
        heard, hint = self._hear(token), self._evidence.lang
        is_lone = self._telling in ([], [token])
        if token.transcript:
            mix = {token.transcript.language: 1.0}
        elif hint and not (self.is_unfit(token) or self._may_be_borrowed(token, heard)):
            mix = {hint: 1.0}
        else:
            mix = self._origins.mix(heard, self._home, is_lone=is_lone and not hint)
        style = Style.CAREFUL if token.transcript else self._style(heard, mix)
        return OpenWord(token, mix, heard.own_mix, heard.total, style, is_lone)

    def _may_be_borrowed(self, token: Token, heard: Heard) -> bool:
        """Whether it is a well-known name that the hinted language lacks: Michael in Spanish."""
        language = self._languages[self._evidence.lang]
        if (
            language.code == ENGLISH
            or language.has_shape
            or language.code not in self._origins.codes
        ):
            return False
        return heard.total >= WELL_KNOWN and not language.names.get(name_key(token.word))

    def _style(self, heard: Heard, mix: Mix) -> Style:
        """Choose whose habits the ranker follows: careful ones if the language is known."""
        evidence = self._evidence
        if evidence.lang == ENGLISH:
            return Style.ENGLISH
        if evidence.lang or evidence.country or not self._is_lone:
            if next(iter(mix)) == ENGLISH:
                return Style.POPULAR
            return Style.CAREFUL
        if heard.english_use >= COMMON_IN_ENGLISH:
            return Style.POPULAR
        return Style.COMMON

    def _hear(self, token: Token) -> Heard:
        """Look a word up among the languages that could have written it."""
        key = name_key(token.word)
        place = Place.ANY if self._is_lone else _PLACES.get(token.role, Place.ANY)
        writers: tuple[str, ...] = ()
        if token.transcript:
            writers = (token.transcript.language,)
        elif not is_latin(key):
            writers = tuple(code for code, each in self._languages.items() if each.fits(key))
        return self._origins.hear(key, place, writers)


def _telling(token: Token) -> Sequence[Token]:
    """What a token tells of its name's language: nothing for an initial, two words for DarkWolf."""
    if token.pieces and "-" not in token.word:
        return [each for piece in token.pieces for each in _telling(piece)]
    if token.fixed or len(romanised(token.word)) < 2:
        return []
    return [token]
