"""Files of names with their right spellings, for training and evaluation."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import Document, RulesError


class Pair(NamedTuple):
    name: str
    spellings: tuple[str, ...]  # katakana or romaji; any of them is right
    weight: int = 1
    language: str = ""  # where the source says


def read_pairs(path: Path) -> list[Pair]:
    """Rows of a name, its spellings (joined by |, spaces ignored) and a count or a language."""
    pairs = []
    for number, line in enumerate(Document.read(path).text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        cells = [cell.strip() for cell in unicodedata.normalize("NFC", line).split("\t")]
        name, spellings, third = [*cells, "", ""][:3]
        if not name or not spellings:
            raise RulesError(path.name, number, "expected a name, a tab and its spelling")
        pair = Pair(name, tuple(spellings.replace(" ", "").split("|")))
        if third.isdecimal():
            pair = pair._replace(weight=int(third))
        elif third.isalpha():
            pair = pair._replace(language=third)
        elif third:
            raise RulesError(path.name, number, f"'{third}' is no whole number and no language")
        pairs.append(pair)
    if not pairs:
        raise RulesError(path.name, None, "holds no pairs")
    return pairs
