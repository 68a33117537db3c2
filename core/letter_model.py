"""Tells one language's names from others that are spelt alike, by weighing runs of letters."""

from pathlib import Path

from jname.core.files import Document, RulesError

_LONGEST_RUN = 5


def runs(word: str) -> list[str]:
    """Every short run of letters, with ^ and $ for the word's ends."""
    marked = f"^{word}$"
    sizes = range(1, _LONGEST_RUN + 1)
    return [marked[i : i + size] for size in sizes for i in range(len(marked) - size + 1)]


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
        return sum(filter(None, map(self._weights.get, runs(word)))) > 0
