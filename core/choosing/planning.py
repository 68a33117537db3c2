"""Divides a name into the words to be spelt, and finds the languages of each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from anyascii import anyascii

from jname.core.guessing.styles import Style
from jname.core.languages.catalogue import Languages
from jname.core.origin.model import Evidence, Heard, OriginModel
from jname.core.origin.words import Place
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import Name, Token, name_key
from jname.core.parsing.roles import Role
from jname.core.result import ENGLISH, Mix, Reading, Readings, Source
from jname.core.rewriting.speller import Derivation

COMMON_IN_ENGLISH = 10  # bearers' worth of English use; see `Heard`
WELL_KNOWN = 300  # bearers
_PLACES = {Role.GIVEN: Place.FIRST, Role.FAMILY: Place.LAST}


class Decided(NamedTuple):
    """A word whose spelling was given: by an admin, by its bearer, or as kana or initials."""

    token: Token
    readings: Readings
    derivation: Derivation | None = None


class Open(NamedTuple):
    """A word whose candidates are to be gathered and scored."""

    token: Token
    mix: Mix  # its languages in this name
    own_mix: Mix  # its languages among all its bearers
    bearers: float
    style: Style
    is_lone: bool


class Plan(NamedTuple):
    text: str
    words: Sequence[Decided | Open]
    notes: tuple[str, ...] = ()


class Given(NamedTuple):
    """The spellings that win outright, by their names' keys."""

    overrides: Mapping[str, str]
    custom_names: Mapping[str, str]
    operators: Mapping[str, Readings]

    def get(self, key: str) -> Readings:
        """A name's spellings. One that is listed without accents answers for accented forms."""
        keys = [key]
        if not key.isascii() and is_latin(key):
            keys.append(name_key(anyascii(key)))
        for each in keys:
            if katakana := self.overrides.get(each) or self.custom_names.get(each):
                return (Reading(katakana, Source.CUSTOM),)
        return next(filter(None, map(self.operators.get, keys)), ())


class Planner:
    def __init__(self, origins: OriginModel, languages: Languages) -> None:
        self._origins, self._languages = origins, languages

    def plan(self, name: Name, evidence: Evidence, given: Given) -> Plan:
        """Raises UnreadableName."""
        if readings := given.get(name.key):
            whole = name.tokens[0] if len(name.tokens) == 1 else Token(name.text.strip(), name.key)
            return Plan(name.text, [Decided(whole, readings)])
        notes = name.notes()
        hearing = _Hearing(self._origins, self._languages, name.tokens, evidence)
        tokens = self._with_given_name_joined(name.tokens, hearing)
        words = [*self._words(tokens, hearing, given)]
        if evidence.lang:
            unfit = [
                w.token.text for w in words if isinstance(w, Open) and hearing.is_unfit(w.token)
            ]
            if unfit:
                language = self._languages[evidence.lang].name
                notes += (f"Not spelt like {language}, so read as usual: {', '.join(unfit)}.",)
        return Plan(name.text, words, notes)

    def _words(
        self, tokens: Sequence[Token], hearing: "_Hearing", given: Given
    ) -> Iterator[Decided | Open]:
        for token in tokens:
            if readings := given.get(name_key(token.word)) or token.fixed:
                yield Decided(token, readings)
                continue
            word = hearing.open(token)
            if token.pieces and not self._stays_whole(word):
                yield from self._words(token.pieces, hearing, given)
            else:
                yield word

    def _stays_whole(self, word: Open) -> bool:
        """Min-jun is one word, and so is a listed name with stray capitals."""
        text = word.token.word
        if not (language := self._languages.get(next(iter(word.mix)))):
            return False
        if language.joins_hyphens and language.fits(text):
            return True
        return "-" not in text and bool(language.names.get(name_key(text)))

    def _with_given_name_joined(
        self, tokens: Sequence[Token], hearing: "_Hearing"
    ) -> Sequence[Token]:
        """Kim Soo Hyun as Kim Soo-hyun, in a language whose given names are written as one."""
        if len(tokens) != 3 or any(token.fixed or token.pieces for token in tokens):
            return tokens
        codes = {next(iter(hearing.open(token).mix)) for token in tokens}
        language = self._languages.get(codes.pop())
        if codes or not (language and language.joins_hyphens):
            return tokens
        ends = {0: tokens[0], 2: tokens[2]}
        ranks = {place: language.names.family_rank(token.word) for place, token in ends.items()}
        families = sorted((rank, place) for place, rank in ranks.items() if rank is not None)
        if not families:
            return tokens
        start = 1 if families[0][1] == 0 else 0
        first, second = tokens[start : start + 2]
        joined = Token(
            f"{first.text} {second.text}", f"{first.word}-{second.word}", role=first.role
        )
        return (
            [*tokens[:start], joined, *tokens[start + 2 :]]
            if language.fits(joined.word)
            else tokens
        )


class _Hearing:
    """What the origin model makes of one name."""

    def __init__(
        self,
        origins: OriginModel,
        languages: Languages,
        tokens: Sequence[Token],
        evidence: Evidence,
    ) -> None:
        self._origins, self._languages, self._evidence = origins, languages, evidence
        self._heard: dict[tuple[str, Place], Heard] = {}
        self._telling = [each for token in tokens for each in _telling(token)]
        self._is_lone = len(self._telling) <= 1
        self._home = origins.home([*map(self._hear, self._telling)], evidence)

    def is_unfit(self, token: Token) -> bool:
        """Whether the hinted language could not have spelt the word."""
        language = self._languages[self._evidence.lang]
        return not (language.fits(token.word) or language.names.get(name_key(token.word)))

    def open(self, token: Token) -> Open:
        heard, hint = self._hear(token), self._evidence.lang
        is_lone = self._telling in ([], [token])
        if hint and not (self.is_unfit(token) or self._may_be_borrowed(token, heard)):
            mix = {hint: 1.0}
        else:
            mix = self._origins.mix(heard, self._home, is_lone=is_lone and not hint)
        own_mix = self._origins.own_mix(heard)
        return Open(token, mix, own_mix, heard.count, self._style(heard, mix), is_lone)

    def _may_be_borrowed(self, token: Token, heard: Heard) -> bool:
        """Whether it is a well-known name that the hinted language lacks: Michael in Spanish."""
        language = self._languages[self._evidence.lang]
        if (
            language.code == ENGLISH
            or language.has_shape
            or language.code not in self._origins.codes
        ):
            return False
        return heard.count >= WELL_KNOWN and not language.names.get(name_key(token.word))

    def _style(self, heard: Heard, mix: Mix) -> Style:
        evidence = self._evidence
        if evidence.lang == ENGLISH:
            return Style.ENGLISH
        if evidence.lang or evidence.country or not self._is_lone:
            return Style.POPULAR if next(iter(mix)) == ENGLISH else Style.CAREFUL
        return Style.POPULAR if heard.english_use >= COMMON_IN_ENGLISH else Style.COMMON

    def _hear(self, token: Token) -> Heard:
        key = name_key(token.word)
        place = Place.ANY if self._is_lone else _PLACES.get(token.role, Place.ANY)
        if (key, place) not in self._heard:
            writers = []
            if not is_latin(key):
                writers = [code for code, language in self._languages.items() if language.fits(key)]
            self._heard[key, place] = self._origins.hear(key, place, writers)
        return self._heard[key, place]


def _telling(token: Token) -> Sequence[Token]:
    """What a token tells of its name's language: nothing for an initial, two words for DarkWolf."""
    if token.pieces and "-" not in token.word:
        return [each for piece in token.pieces for each in _telling(piece)]
    if token.fixed or len(romanised(token.word)) < 2:
        return []
    return [token]
