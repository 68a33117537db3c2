"""Divides a name into the words to be spelt, in their order."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from anyascii import anyascii

from jname.core.choosing.hearing import Hearing, OpenWord
from jname.core.choosing.ordering import arranged, customs
from jname.core.choosing.sides import divided
from jname.core.languages.catalogue import Languages
from jname.core.languages.language_file import Language
from jname.core.origin.evidence import Evidence
from jname.core.parsing.characters import is_latin
from jname.core.parsing.own_spelling import OwnSpellings
from jname.core.parsing.parser import SPACE, Name, Token, name_key
from jname.core.result import Fields, Order, Reading, Readings, Role, Source, VAs
from jname.core.rewriting.speller import Derivation
from jname.core.scripts.transcripts import guessed_spellings
from jname.core.translation import _, language_title

if TYPE_CHECKING:
    from jname.core.origin.model import OriginModel


class DecidedWord(NamedTuple):
    """A word whose spelling was given: by an admin, by its bearer, or as kana or initials."""

    token: Token
    readings: Readings
    derivation: Derivation | None = None


class Plan(NamedTuple):
    """A name's words in the order that they are to be written, before any is spelt."""

    text: str
    words: Sequence[DecidedWord | OpenWord]
    notes: tuple[str, ...] = ()
    fields: Fields = Fields()
    v_as: VAs | None = None

    def arranged(self, order: Order | None, given_only: bool) -> Plan:
        places = arranged([word.token.role for word in self.words], order, given_only)
        return self._replace(words=[self.words[place] for place in places])


class Overrides(dict[str, str]):
    """A caller's own spellings: checked katakana, by their names' keys."""


class Prescribed(NamedTuple):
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
        for each in keys:
            if each in self.operators:
                return self.operators[each]
        return ()


class Planner:
    """Makes the plan for each name."""

    def __init__(self, origins: OriginModel, languages: Languages, own: OwnSpellings) -> None:
        self._origins, self._languages, self._own = origins, languages, own

    def plan(
        self, name: Name, evidence: Evidence, prescribed: Prescribed, *, apart: bool = False
    ) -> Plan:
        """The words in the name's own order. Raises UnreadableName.

        A spelling that was given for the whole name stays one word, unless it is wanted `apart`.
        """
        whole = prescribed.get(name.key)
        if whole and len(name.tokens) < 2:
            [token] = name.tokens or [Token(name.text.strip(), name.key)]
            return Plan(name.text, [DecidedWord(token, whole)], (), fields_of([token]))
        notes = () if whole else name.notes()
        hearing = Hearing(self._origins, self._languages, name.tokens, evidence)
        tokens = self._with_given_name_joined(name, hearing)
        groups = [[*self._words([token], hearing, prescribed)] for token in tokens]
        if len(tokens) > 1:
            tokens, groups = self._by_custom(tokens, groups, name.parted)
        fields, words = fields_of(tokens), [word for group in groups for word in group]
        if whole := whole or _prescribed_for_its_words(name, tokens, prescribed):
            return Plan(name.text, self._whole(tokens, whole, apart), notes, fields)
        if evidence.lang:
            notes += self._unfit_note(words, hearing, evidence.lang)
        notes += guessed_spellings(word.token for word in words)
        return Plan(name.text, words, notes, fields)

    def _unfit_note(
        self, words: Sequence[DecidedWord | OpenWord], hearing: Hearing, lang: str
    ) -> tuple[str, ...]:
        """A note on the words that the hinted language cannot read, if there are any."""
        tokens = [word.token for word in words if isinstance(word, OpenWord)]
        unfit = [token.text for token in tokens if hearing.is_unfit(token)]
        if not unfit:
            return ()
        language = language_title(lang, self._languages[lang].name)
        note = _("Not spelt like {language}, so read as usual: {words}.")
        return (note.format(language=language, words=", ".join(unfit)),)

    def _by_custom(
        self, tokens: Sequence[Token], groups: list[list[DecidedWord | OpenWord]], parted: bool
    ) -> tuple[Sequence[Token], list[list[DecidedWord | OpenWord]]]:
        """The tokens and the words of each, in their language's roles and order."""
        mixes = (word.mix for group in groups for word in group if isinstance(word, OpenWord))
        languages = [self._languages.get(next(iter(mix))) for mix in mixes]
        roles, order = customs(tokens, languages, parted)
        if order is None and roles == [token.role for token in tokens]:
            return tokens, groups
        places = arranged(roles, order, given_only=False)
        return (
            [tokens[i]._replace(role=roles[i]) for i in places],
            [[_in_role(word, roles[i]) for word in groups[i]] for i in places],
        )

    def _whole(self, tokens: Sequence[Token], readings: Readings, apart: bool) -> list[DecidedWord]:
        """Make the words for a spelling of the whole name: one, or its parts if `apart`."""
        if apart:
            name, first = fields_of(tokens), readings[0]
            family, given, called = divided(name, first.katakana, self._own)
            middle = given.replace(called, "", 1).strip(SPACE)
            roles = zip((Role.GIVEN, Role.MIDDLE, Role.FAMILY), name, strict=True)
            return [
                DecidedWord(
                    Token(text, text.lower(), role=role), (first._replace(katakana=katakana),)
                )
                for (role, text), katakana in zip(roles, (called, middle, family), strict=True)
                if katakana
            ]
        text = " ".join(token.text for token in tokens)
        role = Role.WHOLE if len(tokens) > 1 else tokens[0].role
        return [DecidedWord(Token(text, text.lower(), role=role), readings)]

    def _words(
        self, tokens: Sequence[Token], hearing: Hearing, prescribed: Prescribed
    ) -> Iterator[DecidedWord | OpenWord]:
        """Make each token a word, or several if it has pieces that are spelt one by one."""
        for token in tokens:
            if readings := prescribed.get(name_key(token.word)) or token.fixed:
                yield DecidedWord(token, readings)
                continue
            word = hearing.open(token)
            if token.pieces and not self._stays_whole(word):
                yield from self._words(token.pieces, hearing, prescribed)
            else:
                yield word

    def _stays_whole(self, word: OpenWord) -> bool:
        """Whether a word with pieces is spelt as one, as Min-jun and a listed McDonald are."""
        text = word.token.word
        if not (language := self._languages.get(next(iter(word.mix)))):
            return False
        if language.joins_hyphens and language.fits(text):
            return True
        return "-" not in text and bool(language.names.get(name_key(text)))

    def _with_given_name_joined(self, name: Name, hearing: Hearing) -> Sequence[Token]:
        """Kim Soo Hyun as Kim Soo-hyun, in a language whose given names are written as one."""
        tokens = name.tokens
        if len(tokens) != 3 or any(token.fixed or token.pieces for token in tokens):
            return tokens
        codes = {next(iter(hearing.open(token).mix)) for token in tokens}
        language = self._languages.get(codes.pop())
        if codes or not (language and language.joins_hyphens):
            return tokens
        start = _start_of_given_name(name, language)
        if start is None:
            return tokens
        first, second = tokens[start : start + 2]
        word = f"{first.word}-{second.word}"
        if not language.fits(word):
            return tokens
        joined = Token(f"{first.text} {second.text}", word, role=first.role)
        return [*tokens[:start], joined, *tokens[start + 2 :]]


def _start_of_given_name(name: Name, language: Language) -> int | None:
    """Where the two words of a given name start among three, if the third is a family name."""
    first, middle, last = name.tokens
    if name.parted:  # which puts the family name last
        return None if middle.role is Role.FAMILY else 0
    first_rank, last_rank = (language.names.family_rank(token.word) for token in (first, last))
    if first_rank is not None and (last_rank is None or first_rank <= last_rank):
        return 1
    return None if last_rank is None else 0


def fields_of(tokens: Sequence[Token]) -> Fields:
    """The words as they were typed, sorted into given, middle and family names."""
    given, middle, family = [], [], []
    for token in tokens:
        if token.role is Role.GIVEN or token.role is Role.WHOLE:
            given.append(token.text)
        elif token.role is Role.MIDDLE:
            middle.append(token.text)
        elif token.role is Role.FAMILY:
            family.append(token.text)
    return Fields(" ".join(given), " ".join(middle), " ".join(family))


def _in_role(word: DecidedWord | OpenWord, role: Role) -> DecidedWord | OpenWord:
    if word.token.role is role:
        return word
    return word._replace(token=word.token._replace(role=role))


def _prescribed_for_its_words(
    name: Name, tokens: Sequence[Token], prescribed: Prescribed
) -> Readings:
    """The spelling for the name's bare words: Martin Hale's answers for “Hale, Martin”."""
    if not (name.parted or name.left_out) or len(name.tokens) < 2:
        return ()
    if any(token.fixed and token.fixed[0].source is Source.TYPED for token in tokens):
        return ()
    in_own_order = " ".join(token.text for token in tokens)
    return prescribed.get(name_key(in_own_order)) or prescribed.get(name_key(name.written))
