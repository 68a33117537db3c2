"""Finds a name's words in cleaned text, and sets aside what is no part of it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

from jname.core.datafiles.documents import Node
from jname.core.datafiles.patterns import pattern
from jname.core.parsing.characters import (
    HAN,
    LETTER,
    READABLE,
    TRANSCRIBED,
    romanised,
    script_name,
)

_PIECE = rf"(?:{LETTER}\.)+(?:{LETTER}(?!{LETTER}|'))?|{LETTER}+(?:'{LETTER}+)*"
_WORD = re.compile(f"(?:{_PIECE})(?:-(?:{_PIECE}))*")
_UNREAD = re.compile(rf"\d+|(?!{READABLE}){LETTER}")
_STRAY_KANA = re.compile("(?<![ァ-ヺー])[ーッァィゥェォャュョヮヵヶ]+|(?<=[ーッン])ー+|(?<=ッ)ッ+")


@dataclass(slots=True)
class Rest:
    """What a text holds besides the name's words."""

    keeps_scripts: bool = False  # whether words that need transcribing count as words
    left_out: list[str] = field(default_factory=list)
    scripts: list[str] = field(default_factory=list)  # that cannot be read
    kana: list[str] = field(default_factory=list)  # words set off, in brackets or the like


class WordFinder:
    """Applies input.yaml's patterns for what is omitted or stands aside."""

    SECTIONS = ("omitted", "surplus", "asides")

    def __init__(self, sections: Mapping[str, Node], clean: Callable[[str], str]) -> None:
        self._omitted = [(pattern(node), " ") for node in sections["omitted"].items()]
        self._omitted += [(pattern(node), "") for node in sections["surplus"].items()]
        self._omitted.append((_STRAY_KANA, ""))
        self._asides = [pattern(node) for node in sections["asides"].items()]
        self._clean = clean

    def groups(self, text: str, rest: Rest) -> list[list[str]]:
        """The words between each pair of commas. All else is added to `rest`."""
        whole = text
        for omitted, gap in self._omitted:
            if omitted.search(text):
                rest.left_out += [match[0].strip() for match in omitted.finditer(text)]
                text = omitted.sub(gap, text)
        asides: list[str] = []
        for aside in self._asides:
            if aside.search(text):
                asides += [match[0] for match in aside.finditer(text)]
                text = aside.sub(" ", text)
        if text == whole:
            return [_words(group, rest) for group in text.split(",")]
        groups: list[list[str]] = []
        for piece in (text, *asides):
            if any(groups):
                _set_aside(piece, rest)
            else:  # In «Emma» and 王 (Wang), the aside is all that there is to read.
                piece = self._clean(" ".join(piece.split()))
                groups = [_words(group, rest) for group in piece.split(",")]
        return groups


def is_kana(word: str) -> bool:
    return "ァ" <= word[0] <= "ー" and all("ァ" <= c <= "ー" for c in word if c.isalpha())


@cache
def _transcribed_word() -> re.Pattern[str]:
    """Kanji run on into kana, and Hebrew has letters with an apostrophe."""
    runs = [f"(?={LETTER})[{letters}][{letters}']*" for letters in TRANSCRIBED.values()]
    words = [f"{run}(?:-{run})*" for run in runs]
    return re.compile(f"({'|'.join(words)}|[ァ-ヺー]*[{HAN}][{HAN}ァ-ヺー]*)")


def _words(text: str, rest: Rest) -> list[str]:
    """The words of a text with no asides."""
    if not rest.keeps_scripts:
        return _readable_words(text, rest)
    first, *pieces = _transcribed_word().split(text)
    words = _readable_words(first, rest)
    for word, between in zip(pieces[::2], pieces[1::2], strict=True):
        words += [word, *_readable_words(between, rest)]
    return words


def _readable_words(text: str, rest: Rest) -> list[str]:
    """The words in scripts that need no transcribing. Digits and other letters go to `rest`."""
    if unread := _UNREAD.findall(text):
        rest.left_out += [run for run in unread if not run.isalpha()]
        rest.scripts += [script_name(run) for run in unread if run.isalpha()]
        text = _UNREAD.sub(" ", text)
    if text.isascii():
        return _WORD.findall(text)
    words = []
    for word in _WORD.findall(text):
        pieces = word.split("-")
        rest.left_out += [piece for piece in pieces if not romanised(piece)]
        words.append("-".join(filter(romanised, pieces)))
    return [word for word in words if word]


def _set_aside(aside: str, rest: Rest) -> None:
    """Keep an aside as a spelling if it is all kana, and else note it as left out."""
    others = Rest()
    words = _words(aside, others)
    pieces = [piece for word in words for piece in word.split("-")]
    if words and all(map(is_kana, pieces)) and not (others.left_out or others.scripts):
        rest.kana += words
    elif any(map(str.isalnum, aside)):
        rest.left_out.append(aside.strip(" ,|/"))
