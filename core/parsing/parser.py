"""Splits typed text into the words of a name."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import read_yaml
from jname.core.datafiles.patterns import pattern, substitution
from jname.core.japanese.kana import Kana
from jname.core.parsing.characters import LETTER, READABLE, plain, romanised, script_name
from jname.core.parsing.short_words import ShortWords
from jname.core.parsing.unmixing import Unmixer
from jname.core.result import Reading, Source, UnreadableName

MAX_LENGTH = 100
SPACE, HYPHEN = "・", "＝"

_ORDINARY = re.compile(r"(?!.*(.)\1\1)(?:(?:[A-Za-z][a-z]+|[A-Z]{2,})(?: (?!$)|$))+")
_PIECE = rf"(?:{LETTER}\.)+(?:{LETTER}(?!{LETTER}|'))?|{LETTER}+(?:'{LETTER}+)*"
_WORD = re.compile(f"(?:{_PIECE})(?:-(?:{_PIECE}))*")
_UNREAD = re.compile(rf"\d+|(?!{READABLE}){LETTER}")
_SPACED_OUT = re.compile(rf"(?<!\w)(?:{LETTER}[ _·•*~-]+){{3,}}{LETTER}(?![\w.'])")
_STRAY_KANA = re.compile("(?<![ァ-ヺー])[ーッァィゥェォャュョヮヵヶ]+|(?<=[ーッン])ー+|(?<=ッ)ッ+")


class Token(NamedTuple):
    text: str
    word: str  # lower-case
    joiner: str = SPACE  # what stands before it
    pieces: tuple[Token, ...] = ()  # of Mary-Jane or DarkWolf, unless it is read whole
    fixed: tuple[Reading, ...] = ()  # kana and initials need no look-up
    usual: tuple[Reading, ...] = ()  # a particle's, unless a language says otherwise


class Name(NamedTuple):
    text: str
    key: str
    tokens: list[Token]
    left_out: tuple[str, ...] = ()  # letters and digits
    scripts: tuple[str, ...] = ()  # that cannot be read

    def notes(self) -> tuple[str, ...]:
        """What was left out. Raises UnreadableName if that is everything."""
        if self.tokens and not (self.left_out or self.scripts):
            return ()
        scripts = " or ".join(self.scripts[:3])
        if not self.tokens:
            raise UnreadableName(self._refusal(scripts))
        notes = (f"Left out: {', '.join(self.left_out)}.",) if self.left_out else ()
        return (*notes, f"Left out the {scripts}, which I can't read.") if scripts else notes

    def _refusal(self, scripts: str) -> str:
        if scripts:
            return f"I can't read {scripts}. Please type the name in Latin letters."
        if not self.text.strip():
            cause = "The name is empty"
        elif not self.left_out:
            cause = "That has only emoji or symbols, and no letters"
        elif all(text.isdigit() for text in self.left_out):
            cause = "That has only digits, and no letters"
        else:
            cause = "I found no letters there that spell a name"
        return f"{cause}. Give me a name such as Michael."


def within_limit(text: str) -> str:
    """The text, trimmed. An accent counts with its letter, however it was typed."""
    text = text.strip()
    if len(text) > MAX_LENGTH and (
        len(text) > MAX_LENGTH * 3 or len(unicodedata.normalize("NFC", text)) > MAX_LENGTH
    ):
        raise UnreadableName(f"That is too long: the limit is {MAX_LENGTH} characters.")
    return text


class Parser:
    def __init__(self, folder: Path, kana: Kana) -> None:
        sections = read_yaml(folder / "input/input.yaml").sections(
            "rewrites", "omitted", "surplus", *Unmixer.SECTIONS, *ShortWords.SECTIONS
        )
        self._rewrites = [substitution(*step.row(2)) for step in sections["rewrites"].items()]
        self._omitted = [(pattern(node), " ") for node in sections["omitted"].items()]
        self._omitted += [(pattern(node), "") for node in sections["surplus"].items()]
        self._omitted.append((_STRAY_KANA, ""))
        self._unmixer = Unmixer(sections)
        self.short_words = ShortWords(sections, kana)

    def key(self, text: str) -> str:
        """What two ways of typing one name have in common."""
        return _key(self.clean(text)) or text.strip()

    def clean(self, text: str) -> str:
        text = _SPACED_OUT.sub(lambda letters: re.sub(r"[\W_]", "", letters[0]), plain(text))
        for old, new in self._rewrites:
            text = old.sub(new, text)
        return self._unmixer.unmix(unicodedata.normalize("NFC", text))

    def parse(self, typed: str) -> Name:
        """Raises UnreadableName only if the text is too long."""
        text = within_limit(typed)
        if _ORDINARY.fullmatch(text) and "mc " not in (key := text.lower()):
            return Name(typed, key, self._tokens(text.split()))
        text = self.clean(text)
        key, left_out = _key(text) or typed.strip(), []
        for omitted, gap in self._omitted:
            left_out += [match[0].strip() for match in omitted.finditer(text)]
            text = omitted.sub(gap, text)
        unread = _UNREAD.findall(text)
        left_out += [run for run in unread if not run.isalpha()]
        scripts = dict.fromkeys(script_name(run) for run in unread if run.isalpha())
        words = []
        for word in _WORD.findall(_UNREAD.sub(" ", text)):
            pieces = word.split("-")
            left_out += [piece for piece in pieces if not romanised(piece)]
            words.append("-".join(filter(romanised, pieces)))
        return Name(typed, key, self._tokens([*filter(None, words)]), (*left_out,), (*scripts,))

    def _tokens(self, words: list[str], joiner: str = SPACE, first: str = SPACE) -> list[Token]:
        tokens, before = [], ""
        for i, word in enumerate(words, 1):
            after = words[i] if i < len(words) else ""
            tokens.append(self._token(word, joiner if before else first, before, after))
            before = word
        return tokens

    def _token(self, text: str, joiner: str, before: str, after: str) -> Token:
        word = text.lower()
        if "-" in text:
            return Token(text, word, joiner, (*self._tokens(text.split("-"), HYPHEN, joiner),))
        if "ァ" <= text[0] <= "ー":
            return Token(text, word, joiner, fixed=(Reading(_kana(text), Source.TYPED),))
        fixed, usual = self.short_words.read(text, before, after)
        humps = [] if fixed or usual else self.short_words.humps(text)
        pieces = tuple(self._tokens(humps, SPACE, joiner)) if humps else ()
        return Token(text, word, joiner, pieces, fixed, usual)


def _kana(text: str) -> str:
    return re.sub("[^ァ-ー]", "", text)


def _key(text: str) -> str:
    kept = (c if c == "-" or unicodedata.category(c)[0] in "LMN" else " " for c in text if c != "'")
    words = (word.strip("-") for word in "".join(kept).lower().split())
    return " ".join(filter(None, words))
