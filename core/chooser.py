"""Decides who answers for each word: an override, a dictionary, a language or the guesser."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from jname.core.agreement import agreeing, by_accents, in_language, with_guess
from jname.core.characters import is_latin, romanised, without_accents
from jname.core.dictionary import OWN_TITLE, PUBLIC_TITLES, Dictionaries
from jname.core.engine import Word
from jname.core.language import Language
from jname.core.languages import ENGLISH, Languages
from jname.core.origins import Origins
from jname.core.parser import Name, Token
from jname.core.result import Derivation, Reading, Source
from jname.core.values import Readings


class Choice(NamedTuple):
    """One part of a name. If it has no readings yet, `settle` makes them from the guesses."""

    token: Token
    readings: Readings = ()
    unknown: str = ""  # the word for the guesser
    settle: Callable[[Readings], Readings] = tuple
    derive: Callable[[], Derivation] | None = None  # where a language's rules read it

    @property
    def is_own(self) -> bool:
        return bool(self.readings) and self.readings[0].source is Source.CUSTOM


class Chooser(NamedTuple):
    """Serves one request."""

    dictionaries: Dictionaries | None
    origins: Origins
    languages: Callable[[], Languages]  # loads them, which a well-known name does not need
    hint: Language | None
    overrides: Mapping[str, str]
    custom: Mapping[str, str]

    @property
    def is_english(self) -> bool:
        return self.hint is not None and self.hint.code == ENGLISH

    def own(self, key: str) -> Readings:
        """The spelling that an admin or the bearer gave. It also answers for accented forms."""
        katakana = self.overrides.get(key) or self.custom.get(key)
        if katakana:
            return (Reading(katakana, Source.CUSTOM),)
        if key.isascii() or not is_latin(key) or (bare := without_accents(key)) == key:
            return ()
        return self.own(bare)

    def choose(self, name: Name) -> tuple[list[Choice], tuple[str, ...]]:
        """A choice for each part, and notes for the user. Raises UnreadableName."""
        if own := self.own(name.key):
            whole = name.tokens[0] if len(name.tokens) == 1 else Token(name.text.strip(), name.key)
            return [Choice(whole, own)], ()
        notes = name.notes()
        choices = self._choose_all(name.tokens, self.hint)
        if self.hint and not self.is_english:
            unfit = [c.token.text for c in choices if not (c.derive or c.token.fixed or c.is_own)]
            if unfit:
                notes += (
                    f"Not spelt like {self.hint.name}, so read as usual: {', '.join(unfit)}.",
                )
        return choices, notes

    def _choose_all(self, tokens: Sequence[Token], hint: Language | None) -> list[Choice]:
        entries = [self._entries(token) for token in tokens]
        context = None
        if len(tokens) > 1 and not hint and not all(map(_is_trusted, entries)):
            context = self._context(tokens, entries)
        choices: list[Choice] = []
        for token, found in zip(tokens, entries, strict=True):
            choices += self._choose(token, found, hint, context)
        return choices

    def _entries(self, token: Token) -> Readings:
        """What is on record for the word exactly as it is spelt."""
        key = token.word.replace("'", "")
        if own := self.own(key.replace(".", " ").strip() if token.fixed else key):
            return own
        return token.fixed or token.usual or self.lookup(key, fold=False)

    def lookup(self, key: str, *, fold: bool = True) -> Readings:
        entries = self.dictionaries.lookup(key, fold=fold) if self.dictionaries is not None else ()
        return self.origins.label(key, entries) if len(entries) > 1 else entries

    def _context(self, tokens: Sequence[Token], entries: Sequence[Readings]) -> Language | None:
        """A language that one word gives away, and that can tell which others are its own."""
        languages = self.languages()
        for token, found in zip(tokens, entries, strict=True):
            if not token.fixed:
                recognise = languages.clear if _is_trusted(found) else languages.likely
                language = recognise(token.word)
                if language and language.has_shape:
                    return language
                if not is_latin(token.word) and (language := languages.clear(token.word)):
                    return language
        return None

    def _choose(
        self, token: Token, entries: Readings, hint: Language | None, context: Language | None
    ) -> list[Choice]:
        if token.fixed or (entries and entries[0].source is Source.CUSTOM):
            return [Choice(token, entries)]
        language = self._language(token.word, entries, hint, context)
        if token.pieces and not (language.joins_hyphens if language else entries):
            if not entries or "-" in token.word:
                return self._choose_all(token.pieces, hint or language)
        if language and (choice := self._in_language(token, language)):
            return [choice]
        if hint and hint.code == ENGLISH and not token.usual and is_latin(token.word):
            return [self._in_english(token, hint)]
        return [self._listed(token, entries) if entries else self._unlisted(token)]

    def _language(
        self, word: str, entries: Readings, hint: Language | None, context: Language | None
    ) -> Language | None:
        """The language whose rules should read the word, if any."""
        latin = is_latin(word)
        if hint and hint.code == ENGLISH and latin:
            return None
        if hint and hint.code != ENGLISH and hint.fits(word):
            return hint
        if _is_operators(entries):
            return None
        if _is_trusted(entries):
            return context if context and context.listed(word) else None
        if latin and not word.isascii() and (entries or _is_operators(self.lookup(word))):
            return None
        if context and context.fits(word):
            return self.languages().clear(word) or context
        return self.languages().likely(word)

    def _in_language(self, token: Token, language: Language) -> Choice | None:
        word = Word(language.letters(token.word))
        if not (ruled := language.read(word)):
            return None
        derive = partial(language.derive, word)
        key = guessable(token.word)
        entries = self.lookup(key)
        listed = language.listed(token.word) if self.dictionaries is not None else ()
        attested = listed + agreeing(language, ruled, entries)
        if attested or not language.leeway:
            return Choice(token, attested + ruled + entries, derive=derive)
        return Choice(token, (), key, partial(in_language, language, ruled, entries), derive)

    def _in_english(self, token: Token, english: Language) -> Choice:
        key = guessable(token.word)
        entries = self.lookup(key)
        listed = english.names.get(key, ()) if self.dictionaries is not None else ()
        said = (
            listed
            + (entries[:1] if _is_trusted(entries) else ())
            + tuple(entry for entry in entries if entry.language == ENGLISH)
        )
        if said:
            return Choice(token, said + entries)
        return Choice(token, (), key, lambda guesses: guesses[:2] + entries + guesses[2:])

    def _listed(self, token: Token, entries: Readings) -> Choice:
        if self.dictionaries is not None and not _is_trusted(entries):
            key = guessable(token.word)
            if (place := self.dictionaries.guess_place(key)) is not None:
                return Choice(token, (), key, partial(with_guess, place, entries))
        return Choice(token, entries)

    def _unlisted(self, token: Token) -> Choice:
        key = guessable(token.word)
        entries = () if key == token.word and key.isascii() else self.lookup(key)
        if not entries:
            return Choice(token, (), key)
        if key.isascii() or _is_operators(entries):
            return Choice(token, entries)
        languages = self.languages()
        listed = languages.english.names.get(key)
        if listed or not (writing := languages.writing(key)):
            return Choice(token, (listed or ()) + entries)
        return Choice(token, (), key, partial(by_accents, writing, key, entries))


def guessable(word: str) -> str:
    return word.replace("'", "").replace("-", "") if is_latin(word) else romanised(word)


def _is_trusted(entries: Readings) -> bool:
    return bool(entries) and entries[0].dictionary not in PUBLIC_TITLES


def _is_operators(entries: Readings) -> bool:
    return _is_trusted(entries) and entries[0].dictionary not in (OWN_TITLE, "")
