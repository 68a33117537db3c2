"""Files of names with their right spellings, for training and evaluation."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import Document, RulesError


class Pair(NamedTuple):
    name: str
    spellings: tuple[str, ...]  # katakana or romaji; any of them is right
    weight: int = 1


def read_pairs(path: Path) -> list[Pair]:
    """Rows of a name, its spellings (joined by |, spaces ignored) and an optional count."""
    pairs = []
    for number, line in enumerate(Document.read(path).text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        cells = [cell.strip() for cell in unicodedata.normalize("NFC", line).split("\t")]
        name, spellings, count = [*cells, "", ""][:3]
        if not name or not spellings:
            raise RulesError(path.name, number, "expected a name, a tab and its spelling")
        if count and not count.isdecimal():
            raise RulesError(path.name, number, f"the count '{count}' is not a whole number")
        pairs.append(Pair(name, tuple(spellings.replace(" ", "").split("|")), int(count or 1)))
    if not pairs:
        raise RulesError(path.name, None, "holds no pairs")
    return pairs
