"""Gives a name's words in other scripts a Latin form and a language, or a reading."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from jname.core.languages.catalogue import Languages
from jname.core.origin.evidence import Evidence
from jname.core.parsing.characters import HAN, SCRIPTS, TRANSCRIBED, romanised
from jname.core.parsing.parser import HYPHEN, Name, Parser, Token, Transcript, name_key
from jname.core.parsing.words import is_kana
from jname.core.result import Fields, Readings, Role, UnreadableName
from jname.core.scripts.han import Han
from jname.core.scripts.latin_forms import LatinForms
from jname.core.scripts.script_file import Script
from jname.core.scripts.transcripts import unknown_reading

if TYPE_CHECKING:
    from jname.core.origin.model import OriginModel

_HAN, _CYRILLIC = "han", "cyrillic"
_ALIKE = 65  # percent
_FULL_NAME = 2  # words

Lookup = Callable[[str], Readings]  # the spellings that were given for a name's key


class Transcriber:
    """Nothing is loaded for a script until a name needs it."""

    def __init__(
        self, folder: Path, parser: Parser, origins: OriginModel, languages: Languages
    ) -> None:
        self._folder, self._parser = folder, parser
        self._forms = LatinForms(origins, languages)
        self._script = cache(lambda name: Script(folder, name))

    @cached_property
    def _han(self) -> Han:
        return Han(self._folder)

    def check(self) -> None:
        """Read the files that people edit, and keep none of them. Raises RulesError."""
        for name in (*TRANSCRIBED, _CYRILLIC):
            _ = Script(self._folder, name).names
        Han(self._folder)

    def transcribe(
        self, name: Name, typed: str | Fields, evidence: Evidence, given: Lookup, dictionary: bool
    ) -> Name:
        """`name` is `typed` as parsed without the other scripts. Raises UnreadableName."""
        if name.text.isascii():
            return name
        if not name.scripts:
            return self._transcribed(name, evidence, given, dictionary)
        whole = self._parser.parse(typed, keeps_scripts=True)
        foreign = [token.text for token in whole.tokens if _script_of(token) not in ("", _CYRILLIC)]
        # What stands beside those words, or in brackets after them.
        beside = [t for t in name.tokens if not any(t.text in word for word in foreign)]
        without = name._replace(left_out=(*name.left_out, *foreign), scripts=whole.scripts)
        try:
            read = self._transcribed(self._without_ornaments(whole), evidence, given, dictionary)
        except UnreadableName:
            if not (beside or given(name.key)):
                raise
        else:
            if not _says_it_all(beside, read):
                return read
        return self._transcribed(without, evidence, given, dictionary)

    def _without_ornaments(self, name: Name) -> Name:
        """Without the ღ of ღEmmaღ, or the 愛 of “Emma 愛”. The 王 of “David 王” stays."""
        longest = max(name.tokens, key=lambda token: len(token.text), default=None)
        kept, ornaments = [], []
        for token in name.tokens:
            script = _script_of(token)
            is_main = longest is not None and script == _script_of(longest)
            if script == _HAN:
                is_word = is_main or any(is_kana(each.text) for each in name.tokens)
                is_word = is_word or self._han.names.is_common_family_name(token.text)
            elif script in TRANSCRIBED:
                is_word = sum(map(str.isalpha, token.text)) > 1 or (is_main and len(token.text) > 1)
            else:
                is_word = True
            if is_word:
                kept.append(token)
            else:
                ornaments.append(token.text)
        return name._replace(tokens=kept, left_out=(*name.left_out, *ornaments))

    def _transcribed(self, name: Name, evidence: Evidence, given: Lookup, dictionary: bool) -> Name:
        scripts = {*map(_script_of, name.tokens)}
        if scripts <= {""}:
            return name
        tokens: list[Token] = []
        for script, group in groupby(name.tokens, lambda t: _group_of(t, _HAN in scripts)):
            run = [*group]
            if script == _HAN and any(map(_script_of, run)):
                tokens += self._read_han(run, name.parted, evidence, given)
            elif script in ("", _HAN):
                tokens += run
            else:
                tokens += self._in_latin(self._script(script), run, evidence, given, dictionary)
        # The characters tell the family name, so the order of their Latin forms must not.
        is_parted = name.parted or scripts == {_HAN}
        return name._replace(tokens=tokens, parted=is_parted)

    def _read_han(
        self, run: list[Token], is_parted: bool, evidence: Evidence, given: Lookup
    ) -> list[Token]:
        if is_parted:
            run = sorted(run, key=lambda token: token.role is not Role.FAMILY)
        words = [token.text for token in run]
        words[-1] = self._han.honorifics.sub("", words[-1])
        tokens = self._han.read([*filter(None, words)] or [run[0].text], evidence, given)
        if is_parted and len(tokens) == len(run):
            return [new._replace(role=old.role) for new, old in zip(tokens, run, strict=True)]
        return tokens

    def _in_latin(
        self, script: Script, run: list[Token], evidence: Evidence, given: Lookup, dictionary: bool
    ) -> Iterator[Token]:
        run = _joined(script, run)
        words = [piece.word for token in run for piece in token.pieces or [token]]
        language = self._forms.language(script, words, evidence)

        def in_latin(token: Token) -> Token:
            if not language or token.fixed or self._forms.is_listed_as_typed(script, token.word):
                return token
            if readings := given(name_key(token.word)):
                return token._replace(fixed=readings, pieces=())
            if token.pieces:
                return token._replace(pieces=tuple(map(in_latin, token.pieces)))
            latin, certainty = self._forms.form(script, token.word, language, dictionary)
            if not latin:
                raise unknown_reading(token.text)
            transcript = Transcript(language, certainty, is_borrowed=script.borrows)
            return _divided(token._replace(word=latin, usual=(), transcript=transcript))

        return map(in_latin, run)


@cache
def _script_pattern() -> re.Pattern[str]:
    letters = {**TRANSCRIBED, _HAN: HAN, _CYRILLIC: SCRIPTS["Cyrillic"]}
    return re.compile("|".join(f"(?P<{name}>[{each}])" for name, each in letters.items()))


def _script_of(token: Token) -> str:
    """Empty for a word that needs no transcribing."""
    match = None if token.fixed else _script_pattern().search(token.text)
    return match.lastgroup or "" if match else ""


def _group_of(token: Token, has_han: bool) -> str:
    """The kana of 林 さくら is read with its kanji."""
    return _HAN if has_han and is_kana(token.text) else _script_of(token)


def _joined(script: Script, run: Sequence[Token]) -> list[Token]:
    """With عبد الله as one word."""
    tokens: list[Token] = []
    for token in run:
        if tokens and not token.pieces and script.are_one_word(tokens[-1].word, token.word):
            first = tokens.pop()
            role = first.role if first.role is Role.GIVEN else token.role
            token = Token(f"{first.text} {token.text}", first.word + token.word, role=role)
        tokens.append(token)
    return tokens


def _divided(token: Token) -> Token:
    """With an article, the al of al-harbi, as a piece of its own. It needs no guess."""
    article, hyphen, stem = token.word.partition("-")
    if not (hyphen and token.transcript):
        return token
    cut, sure = len(article), token.transcript._replace(certainty=1)
    first = token._replace(text=token.text[:cut], word=article, transcript=sure)
    second = token._replace(text=token.text[cut:].strip(), word=stem, joiner=HYPHEN)
    return token._replace(pieces=(first, second))


def _says_it_all(beside: Sequence[Token], read: Name) -> bool:
    """Whether the words beside the other script are the whole name, as in “Ahmed أحمد”."""
    from rapidfuzz.fuzz import token_sort_ratio  # Most names never need it.

    texts = {token.text for token in beside}
    foreign = [token for token in read.tokens if token.text not in texts]
    if not foreign:
        return True
    in_name = {token.text for token in read.tokens if not token.fixed}
    if sum(text in in_name or is_kana(text) for text in texts) >= _FULL_NAME:
        return True
    ours, theirs = (" ".join(map(_sound, tokens)) for tokens in (foreign, beside))
    is_alike = token_sort_ratio(ours, theirs) >= _ALIKE or _consonants(ours) == _consonants(theirs)
    return bool(beside) and is_alike


def _sound(token: Token) -> str:
    return romanised(token.fixed[0].katakana if token.fixed else token.word)


def _consonants(latin: str) -> str:
    return re.sub(r"[aeiouwy ]|(.)(?=\1)", "", latin)
