"""Decides who answers for each word: an override, a dictionary, a language or the guesser."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from jname.core.choosing import agreement, compounds
from jname.core.choosing.context import context_of, with_given_name_joined
from jname.core.choosing.lexicon import Lexicon, is_operators, is_trusted
from jname.core.languages.catalogue import ENGLISH, Languages
from jname.core.languages.language_file import Language
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import Name, Token
from jname.core.parsing.short_words import ShortWords
from jname.core.result import Reading, Readings, Source
from jname.core.rewriting.engine import Word
from jname.core.rewriting.speller import Derivation


class Choice(NamedTuple):
    """One part of a name. If it has no readings yet, `settle` makes them from the guesses."""

    token: Token
    readings: Readings = ()
    unknown: str = ""  # the word for the guesser
    settle: Callable[[Readings], Readings] = tuple
    derive: Callable[[], Derivation] | None = None  # where a language's rules read it


class Plan(NamedTuple):
    """A name with all done that needs no guess."""

    text: str
    choices: list[Choice]
    notes: tuple[str, ...] = ()


class Chooser(NamedTuple):
    """Serves one request."""

    lexicon: Lexicon
    short_words: ShortWords
    languages: Languages
    hint: Language | None  # any but English
    english: bool | None  # None leaves it to the guesser

    def plan(self, name: Name) -> Plan:
        """Raises UnreadableName."""
        if own := self.lexicon.own(name.key):
            whole = name.tokens[0] if len(name.tokens) == 1 else Token(name.text.strip(), name.key)
            return Plan(name.text, [Choice(whole, own)])
        notes, tokens = name.notes(), name.tokens
        choices = self._choices(self._joined(tokens) if len(tokens) == 3 else tokens, self.hint)
        if self.hint and (unfit := ", ".join(c.token.text for c in choices if _ignores_hint(c))):
            notes += (f"Not spelt like {self.hint.name}, so read as usual: {unfit}.",)
        return Plan(name.text, choices, notes)

    def _joined(self, tokens: Sequence[Token]) -> Sequence[Token]:
        """Three words, with a Korean or Chinese given name as one."""
        language = self.languages.of_full_name([token.word for token in tokens])
        if language and self.hint in (None, language) and not self.english:
            return with_given_name_joined(tokens, language)
        return tokens

    def _choices(
        self, tokens: Sequence[Token], hint: Language | None, context: Language | None = None
    ) -> list[Choice]:
        records = [*map(self._record, tokens)]
        if len(tokens) > 1 and not (hint or context or all(map(_is_plain, tokens, records))):
            context = context_of(tokens, records, self.languages)
        choices: list[Choice] = []
        for token, entries in zip(tokens, records, strict=True):
            is_beyond_doubt = not (hint or context or token.pieces) and _is_plain(token, entries)
            if is_beyond_doubt or token.fixed or _is_own(entries):
                choices.append(Choice(token, entries))
                continue
            language = self._language(token.word, entries, hint, context)
            if token.pieces and not _stays_whole(token, entries, language):
                shared = hint or (None if language is context else language)  # Jean-Charles
                choices += self._choices(token.pieces, shared, context)
            elif language and (choice := self._in_language(token, language)):
                choices.append(choice)
            else:
                choices.append(self._in_no_language(token, entries))
        return choices

    def _record(self, token: Token) -> Readings:
        """What is on record for the word exactly as it is spelt."""
        key, lexicon = token.word, self.lexicon
        if not key.isalpha():
            key = key.replace("'", "").replace(".", " ").rstrip()
        return lexicon.own(key) or token.fixed or token.usual or lexicon.lookup(key, fold=False)

    def _language(
        self, word: str, entries: Readings, hint: Language | None, context: Language | None
    ) -> Language | None:
        """The language whose rules should read the word, if any."""
        if hint and (hint.fits(word) or self.lexicon.established(word, hint)):
            return hint
        if is_latin(word):
            if self.english:
                return None
            if not word.isascii() and is_operators(self.lexicon.lookup(romanised(word))):
                return None
        if context and not is_operators(entries) and context.established(word):
            return context
        if is_trusted(entries):
            return None
        # Rules that fit any Latin word would take a foreigner's name too.
        if context and (context.has_shape or not is_latin(word)) and context.fits(word):
            return self.languages.clear(word) or context
        return self.languages.likely(word)

    def _in_language(self, token: Token, language: Language) -> Choice | None:
        word = Word(language.letters(token.word))
        if not (ruled := language.read(word)):
            return None
        key, derive = guessable(token.word), partial(language.derive, word)
        entries = tuple(e for e in self.lexicon.lookup(key) if e.source is Source.DICTIONARY)
        attested = self.lexicon.established(token.word, language)
        attested += agreement.agreeing(language, ruled[0], entries)
        if is_trusted(entries) and language.is_loan(token.word):
            attested += entries[:1]
        if attested or not language.leeway or not is_latin(token.word):
            return Choice(token, attested + ruled + entries, derive=derive)
        settle = partial(agreement.in_language, language, ruled, entries)
        return Choice(token, (), key, settle, derive)

    def _in_no_language(self, token: Token, entries: Readings) -> Choice:
        if is_trusted(entries):
            return Choice(token, entries)
        key = guessable(token.word)
        if not key.isascii():
            return self._by_accents(token, key, entries)
        if key != token.word:
            entries = self.lexicon.lookup(key)
        if not entries:
            return self._unlisted(token, key)
        if is_trusted(entries) or not (self.english or self.lexicon.is_doubted(key)):
            return Choice(token, entries)
        if self.english and (said := tuple(e for e in entries if e.language == ENGLISH)):
            return Choice(token, said + entries)
        return Choice(token, (), key, lambda guesses: guesses[:1] + entries)

    def _unlisted(self, token: Token, key: str) -> Choice:
        if bound := self.short_words.unbound(token.word):
            prefix, stem = bound
            if is_trusted(entries := self.lexicon.lookup(stem)):
                return Choice(token, (Reading(prefix + entries[0].katakana, Source.RULES),))
        if len(key) >= compounds.SHORTEST and token.text.islower():
            return Choice(token, (), key, partial(compounds.with_compound, key, self.lexicon))
        return Choice(token, (), key)

    def _by_accents(self, token: Token, key: str, exact: Readings) -> Choice:
        languages, bare = self.languages, self.lexicon.lookup(romanised(key))
        if is_operators(bare):
            return Choice(token, bare)
        writing = [] if self.english else languages.writing(key)
        known = (self.lexicon.established(key, each) for each in (languages.english, *writing))
        first = next(filter(None, known), agreement.agreeing_with_any(writing, key, bare + exact))
        if first or (self.english and is_trusted(bare)):
            return Choice(token, first + bare + exact)
        return Choice(token, (), key, partial(agreement.by_accents, writing, key, exact, bare))


def guessable(word: str) -> str:
    """The word as dictionaries and the guesser know it."""
    return word.replace("'", "").replace("-", "") if is_latin(word) else romanised(word)


def _is_plain(token: Token, entries: Readings) -> bool:
    return is_trusted(entries) and token.word.isascii()


def _is_own(readings: Readings) -> bool:
    return bool(readings) and readings[0].source is Source.CUSTOM


def _ignores_hint(choice: Choice) -> bool:
    return not (choice.derive or choice.token.fixed or _is_own(choice.readings))


def _stays_whole(token: Token, entries: Readings, language: Language | None) -> bool:
    """Min-jun is one word, and so is a listed name with stray capitals."""
    if language and language.joins_hyphens:
        return True
    return bool(entries) and ("-" not in token.word or is_operators(entries))
