"""The one-line notation shared by learned, hand-written and language rules.

    a=a -> e- / _ C e $ if origin:en

reads: an a that now sounds "a" sounds "e-" before a consonant and a final e, in English names.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from jname.core.japanese.phonotactics import SOUND_SYMBOLS

EDGE = "$"
SILENT = "0"
LONGEST_RULE = 200
CLASSES = {"V": "aeiouy", "C": "bcdfghjklmnpqrstvwxz"}

_RULE = re.compile(r"(.+?)\s*(?:->|→)\s*([^\s/]+)(?:\s*/([^_]*)_(.*?))?(?:\s+if\s+(.+))?")
_SLOT = re.compile(r"\s*(?:\[([^\]\s]+)\]|([^\s\[\]{}=_/]))(?:\{([^{}\s]+)\})?(?:=(\S+))?")


class Slot(NamedTuple):
    """What a rule asks of one letter, counted from the first that it changes. None is anything."""

    offset: int
    letters: str | None
    phoneme: str | None
    sound: str | None


_slot = lru_cache(4096)(Slot)  # Thousands of learned rules share a few hundred slots.


@dataclass(frozen=True, slots=True)
class Rule:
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
    focus, left, right = (_parse_slots(match[i] or "", classes) for i in (1, 3, 4))
    if any(letters == EDGE for letters, _, _ in focus):
        raise ValueError("^ and $ belong in the context, as in 'e -> 0 / _ $'")
    numbered = enumerate(left + focus + right, -len(left))
    slots = tuple(_slot(i, *slot) for i, slot in numbered if slot != (None, None, None))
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
    first_letters, sound = focus[0][0], parse_sound(match[2])
    return Rule(text, file, line, slots, first_letters, len(focus), sound, ending, origin)


def _parse_slots(
    text: str, classes: Mapping[str, str]
) -> list[tuple[str | None, str | None, str | None]]:
    """The letters, phoneme and sound that each item of a focus or context asks for."""
    slots = []
    text, position = text.rstrip(), 0
    while position < len(text):
        if not (match := _SLOT.match(text, position)):
            raise ValueError(f"cannot read '{text[position:].strip()}'")
        choice, single, phoneme, sound = match.groups()
        letters = None
        if single != ".":
            letters = "".join([_letters(symbol, classes) for symbol in choice or single])
        slots.append((letters, phoneme, None if sound is None else parse_sound(sound)))
        position = match.end()
    return slots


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
