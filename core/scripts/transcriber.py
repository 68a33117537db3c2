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
from jname.core.parsing.characters import HAN, SCRIPTS, TRANSCRIBED
from jname.core.parsing.parser import HYPHEN, Name, Parser, Token, Transcript, name_key
from jname.core.parsing.words import is_kana
from jname.core.result import Fields, Readings, Role, UnreadableName
from jname.core.scripts.han import Han
from jname.core.scripts.latin_forms import LatinForms
from jname.core.scripts.script_file import Script
from jname.core.scripts.transcripts import unknown_reading
from jname.core.scripts.twice import Repetitions

if TYPE_CHECKING:
    from jname.core.origin.model import OriginModel

_HAN, _CYRILLIC = "han", "cyrillic"

Lookup = Callable[[str], Readings]  # the spellings that were given for a name's key


class Transcriber:
    """Transcribes names. A script's files are read when a name first needs them."""

    def __init__(
        self, folder: Path, parser: Parser, origins: OriginModel, languages: Languages
    ) -> None:
        self._folder, self._parser = folder, parser
        self._forms = LatinForms(origins, languages)
        self._script = cache(lambda name: Script(folder, name))

    @cached_property
    def _han(self) -> Han:
        return Han(self._folder)

    @cached_property
    def _repetitions(self) -> Repetitions:
        return Repetitions(self._folder)

    def check(self) -> None:
        """Read the files that people edit, and keep none of them. Raises RulesError."""
        for name in (*TRANSCRIBED, _CYRILLIC):
            _ = Script(self._folder, name).names
        Han(self._folder)
        Repetitions(self._folder)

    def transcribe(
        self, name: Name, typed: str | Fields, evidence: Evidence, given: Lookup, dictionary: bool
    ) -> Name:
        """Return the name with its words in other scripts made readable. Raises UnreadableName.

        `name` is `typed` as the parser first read it, which left those words out. They stay out
        if they only repeat the rest, or if they cannot be read and the rest can.
        """
        if name.text.isascii():
            return name
        if not name.scripts:
            return self._transcribed(name, evidence, given, dictionary)
        whole = self._parser.parse(typed, keeps_scripts=True)
        foreign = [token.text for token in whole.tokens if _script_of(token) not in ("", _CYRILLIC)]
        # What stands beside those words, or in brackets after them.
        beside = [token for token in name.tokens if not any(token.text in word for word in foreign)]
        without = name._replace(left_out=(*name.left_out, *foreign), scripts=whole.scripts)
        try:
            read = self._transcribed(self._without_ornaments(whole), evidence, given, dictionary)
        except UnreadableName:
            if not (beside or given(name.key)):
                raise
        else:
            if not self._repetitions.says_it_all(beside, read):
                return read
        return self._transcribed(without, evidence, given, dictionary)

    def _without_ornaments(self, name: Name) -> Name:
        """Leave out the ღ of ღEmmaღ, or the 愛 of “Emma 愛”. The 王 of “David 王” stays."""
        kept, ornaments = [], []
        for token in name.tokens:
            if self._is_word(token, name):
                kept.append(token)
            else:
                ornaments.append(token.text)
        return name._replace(tokens=kept, left_out=(*name.left_out, *ornaments))

    def _is_word(self, token: Token, name: Name) -> bool:
        script = _script_of(token)
        longest = max(name.tokens, key=lambda each: len(each.text))
        is_main_script = script == _script_of(longest)
        if script == _HAN:
            has_kana = any(is_kana(each.text) for each in name.tokens)
            return is_main_script or has_kana or self._han.names.is_common_family_name(token.text)
        if script in TRANSCRIBED:
            letters = sum(map(str.isalpha, token.text))
            return letters > 1 or (is_main_script and len(token.text) > 1)
        return True

    def _transcribed(self, name: Name, evidence: Evidence, given: Lookup, dictionary: bool) -> Name:
        """Transcribe each run of words in one script."""
        scripts = {_script_of(token) for token in name.tokens}
        if scripts <= {""}:
            return name
        tokens: list[Token] = []
        for script, group in groupby(name.tokens, lambda token: _run_of(token, _HAN in scripts)):
            run = list(group)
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
        words = [word for word in words if word] or [run[0].text]  # 先生 alone is read.
        tokens = self._han.read(words, evidence, given)
        if is_parted and len(tokens) == len(run):
            return [new._replace(role=old.role) for new, old in zip(tokens, run, strict=True)]
        return tokens

    def _in_latin(
        self, script: Script, run: list[Token], evidence: Evidence, given: Lookup, dictionary: bool
    ) -> Iterator[Token]:
        """Give each word of a run its Latin form, unless it needs none or has a given spelling."""
        run = _joined(script, run)
        words = [piece.word for token in run for piece in token.pieces or [token]]
        language = self._forms.language(script, words, evidence)

        def in_latin(token: Token) -> Token:
            if not language or token.fixed or self._forms.is_listed_as_typed(script, token.word):
                return token
            readings = given(name_key(token.word))
            if readings:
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
    """Return the name of the word's script, or nothing if the word needs no transcribing."""
    match = _script_pattern().search(token.text)
    if token.fixed or not match:
        return ""
    return str(match.lastgroup)


def _run_of(token: Token, has_han: bool) -> str:
    """Return the script that a word is read with. The kana of 林 さくら goes with its kanji."""
    if has_han and is_kana(token.text):
        return _HAN
    return _script_of(token)


def _joined(script: Script, run: Sequence[Token]) -> list[Token]:
    """Join the neighbours that the script takes for one word, such as عبد الله."""
    tokens: list[Token] = []
    for token in run:
        if tokens and not token.pieces and script.are_one_word(tokens[-1].word, token.word):
            first = tokens.pop()
            role = first.role if first.role is Role.GIVEN else token.role
            token = Token(f"{first.text} {token.text}", first.word + token.word, role=role)
        tokens.append(token)
    return tokens


def _divided(token: Token) -> Token:
    """Make an article, the al of al-harbi, a piece of its own, which is no guess."""
    article, hyphen, stem = token.word.partition("-")
    if not (hyphen and token.transcript):
        return token
    cut, sure = len(article), token.transcript._replace(certainty=1)
    first = token._replace(text=token.text[:cut], word=article, transcript=sure)
    second = token._replace(text=token.text[cut:].strip(), word=stem, joiner=HYPHEN)
    return token._replace(pieces=(first, second))
