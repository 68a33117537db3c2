"""Reads files of names with their right spellings, for training and evaluation."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import RulesError
from jname.core.datafiles.tsv import Row, read_tsv


class Pair(NamedTuple):
    name: str
    spellings: tuple[str, ...]  # katakana or romaji; any of them is right
    weight: int = 1
    language: str = ""  # where the source says


def read_pairs(path: Path) -> list[Pair]:
    """Read rows of a name, its spellings and an optional count or language. Raises RulesError.

    Spellings are joined by |, and spaces in them are ignored.
    """
    pairs = [_pair(row) for row in read_tsv(path)]
    if not pairs:
        raise RulesError(path.name, None, "holds no pairs")
    return pairs


def _pair(row: Row) -> Pair:
    cells = [unicodedata.normalize("NFC", cell.strip()) for cell in row.cells()]
    name, spellings, third = [*cells, "", ""][:3]
    if not name or not spellings:
        raise row.error("expected a name, a tab and its spelling")
    pair = Pair(name, tuple(spellings.replace(" ", "").split("|")))
    if not third:
        return pair
    if third.isdecimal():
        return pair._replace(weight=int(third))
    if third.isalpha():
        return pair._replace(language=third)
    raise row.error(f"'{third}' is no whole number and no language")
