"""The one-line notation shared by learned, hand-written and language rules.

    a=a -> e- / _ C e $ if origin:en

reads: an a that now sounds "a" sounds "e-" before a consonant and a final e, in English names.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from jname.core.japanese.phonotactics import SOUND_SYMBOLS

EDGE = "$"
SILENT = "0"
LONGEST_RULE = 200
CLASSES = {"V": "aeiouy", "C": "bcdfghjklmnpqrstvwxz"}

_RULE = re.compile(r"(.+?)\s*(?:->|→)\s*([^\s/]+)(?:\s*/([^_]*)_(.*?))?(?:\s+if\s+(.+))?")
_SLOT = re.compile(r"\s*(?:\[([^\]\s]+)\]|([^\s\[\]{}=_/]))(?:\{([^{}\s]+)\})?(?:=(\S+))?")

_Demand = tuple[str | None, str | None, str | None]  # a Slot without its offset
_ANYTHING = (None, None, None)
_Classes = tuple[tuple[str, str], ...]  # a mapping's items, which can be a key of a cache
_PARTS_KEPT = 4096  # Thousands of learned rules share their parts, so each is parsed once.


class Slot(NamedTuple):
    """What a rule asks of one letter, counted from the first that it changes. None is anything."""

    offset: int
    letters: str | None
    phoneme: str | None
    sound: str | None


class Rule(NamedTuple):
    """One parsed rule. It gives `sound` to the first of `width` letters, and silences the rest."""

    text: str
    file: str
    line: int | None
    slots: tuple[Slot, ...]
    first_letters: str | None  # those at which it can begin; None is any
    width: int
    sound: str
    ending: str = ""
    origin: str = ""


def parse_sound(text: str) -> str:
    if text == SILENT:
        return ""
    if not text or not SOUND_SYMBOLS.issuperset(text):
        raise ValueError(f"'{text}' is not a sound: use a-z, N (ン), Q (ッ), - (ー) or 0 (silent)")
    return text


def parse_rule(
    text: str, classes: Mapping[str, str] = CLASSES, file: str = "", line: int | None = None
) -> Rule:
    """Parse one rule. Raises ValueError with the cause."""
    text = " ".join(text.split())
    if len(text) > LONGEST_RULE:
        raise ValueError(f"this rule is too long: the limit is {LONGEST_RULE} characters")
    match = _RULE.fullmatch(unicodedata.normalize("NFC", text))
    if not match:
        raise ValueError("expected 'letters -> sound' or 'letters -> sound / before _ after'")
    known = tuple(classes.items())
    focus, width, first_letters = _focus(match[1], known)
    slots = _before(match[3] or "", known) + focus + _after(match[4] or "", known, width)
    ending = origin = ""
    for condition in (match[5] or "").split():
        if condition == "english":
            origin = "en"
        elif condition.startswith("origin:"):
            origin = condition.removeprefix("origin:").lower()
        elif condition.startswith("ends:"):
            ending = condition.removeprefix("ends:").lower()
        else:
            raise ValueError(f"unknown condition '{condition}': use origin:CODE or ends:LETTERS")
    sound = parse_sound(match[2])
    return Rule(text, file, line, slots, first_letters, width, sound, ending, origin)


@lru_cache(_PARTS_KEPT)
def _focus(text: str, classes: _Classes) -> tuple[tuple[Slot, ...], int, str | None]:
    """Parse the letters that a rule changes: their slots, their number and the first's letters."""
    demands = _parse_demands(text, dict(classes))
    if any(letters == EDGE for letters, _, _ in demands):
        raise ValueError("^ and $ belong in the context, as in 'e -> 0 / _ $'")
    return _numbered(demands, 0), len(demands), demands[0][0]


@lru_cache(_PARTS_KEPT)
def _before(text: str, classes: _Classes) -> tuple[Slot, ...]:
    demands = _parse_demands(text, dict(classes))
    return _numbered(demands, -len(demands))


@lru_cache(_PARTS_KEPT)
def _after(text: str, classes: _Classes, start: int) -> tuple[Slot, ...]:
    return _numbered(_parse_demands(text, dict(classes)), start)


def _numbered(demands: list[_Demand], start: int) -> tuple[Slot, ...]:
    """Give each demand its offset, and drop those that ask nothing."""
    numbered = enumerate(demands, start)
    return tuple([Slot(offset, *demand) for offset, demand in numbered if demand != _ANYTHING])


def _parse_demands(text: str, classes: Mapping[str, str]) -> list[_Demand]:
    """The letters, phoneme and sound that each item of a focus or context asks for."""
    demands = []
    text, position = text.rstrip(), 0
    while position < len(text):
        match = _SLOT.match(text, position)
        if not match:
            raise ValueError(f"cannot read '{text[position:].strip()}'")
        choice, single, phoneme, sound = match.groups()
        letters = None
        if single != ".":
            letters = "".join([_letters(symbol, classes) for symbol in choice or single])
        if sound is not None:
            sound = parse_sound(sound)
        demands.append((letters, phoneme, sound))
        position = match.end()
    return demands


def _letters(symbol: str, classes: Mapping[str, str]) -> str:
    """The letters that a symbol stands for."""
    if symbol in "^$":
        return EDGE
    if symbol in classes:
        return classes[symbol]
    if symbol.isupper():
        raise ValueError(f"'{symbol}' is no class ({', '.join(classes)}); letters are lower case")
    if not symbol.isalpha() and symbol != "'":
        raise ValueError(f"'{symbol}' is not a letter")
    return symbol
