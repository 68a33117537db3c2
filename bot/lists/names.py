"""Tells names from other cells, and puts a name's parts in order."""

import re
from collections.abc import Callable, Sequence

from anyascii import anyascii

_LONGEST, _MOST_WORDS = 100, 7
_NOT_IN_NAMES = re.compile(r"[\d@/:=#%]")
_LIST_MARKER = re.compile(r"^(\d+[.)]\s*|[-*•]\s+)(?=\D)")
SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV", re.IGNORECASE)


def without_marker(text: str) -> str:
    """Drop the number or bullet of a typed list."""
    return _LIST_MARKER.sub("", text.strip())


def is_name_like(cell: str) -> bool:
    text = without_marker(cell)
    return (
        len(text) <= _LONGEST
        and len(text.split()) <= _MOST_WORDS
        and text not in ("TRUE", "FALSE")  # a spreadsheet's ticks, though True is a surname
        and not _NOT_IN_NAMES.search(text)
        # One letter is a grade or a class, but 김 and 王 are surnames.
        and (sum(map(str.isalpha, text)) > 1 or (text.isalpha() and not text.isascii()))
    )


def full_name(cells: Sequence[str]) -> str:
    """One name from its cells, given name first. “Smith, John” becomes “John Smith”."""
    parts = [_turned(without_marker(cell)) for cell in cells if cell.strip()]
    if len(parts) == 2 and all(map(_is_hangul, parts)):
        parts.sort(key=len)  # the family name, one syllable, comes first
    return " ".join(" ".join(parts).split())


def share(cells: Sequence[str], test: Callable[[str], bool]) -> float:
    return sum(map(test, cells)) / max(len(cells), 1)


def _turned(name: str) -> str:
    pieces = [piece.strip() for piece in name.split(",")]
    suffixes = [piece for piece in pieces[1:] if SUFFIX.fullmatch(piece)]
    names = [piece for piece in pieces if piece not in suffixes] if len(pieces) <= 3 else []
    return " ".join([*reversed(names), *suffixes]) if len(names) == 2 else name


def _is_hangul(text: str) -> bool:
    return "가" <= text[:1] <= "힣"


def word_at(cell: str, index: int) -> str:
    """One word of the cell's name, as the dictionaries write it."""
    words = anyascii(full_name([cell[:_LONGEST]])).lower().replace("'", "").split()
    return words[index] if words else ""
