"""Tells one language's names from others that are spelt alike, by weighing runs of letters."""

from collections.abc import Mapping
from pathlib import Path

from jname.core.datafiles.documents import Document, RulesError

_LONGEST_RUN = 5


def runs(word: str) -> list[str]:
    """Every short run of letters, with ^ and $ for the word's ends."""
    marked = f"^{word}$"
    sizes = range(1, _LONGEST_RUN + 1)
    return [marked[i : i + size] for size in sizes for i in range(len(marked) - size + 1)]


def score(word: str, weights: Mapping[str, int]) -> int:
    """Above zero for the language's own names. A whole word's weight overrules its runs."""
    return weights.get(f"={word}") or sum(filter(None, map(weights.get, runs(word))))


class LetterModel:
    def __init__(self, path: Path) -> None:
        self._weights: dict[str, int] = {}
        for number, line in enumerate(Document.read(path).text.splitlines(), 1):
            if line and not line.startswith("#"):
                run, _, weight = line.partition("\t")
                try:
                    self._weights[run] = int(weight)
                except ValueError:
                    cause = "expected letters, a tab and a whole number"
                    raise RulesError(path.name, number, cause) from None

    def accepts(self, word: str) -> bool:
        return score(word, self._weights) > 0
