"""Why a whole list is refused. The messages are written for the person who sent it."""

from collections.abc import Sequence
from typing import NamedTuple

_LONGEST_QUOTE = 40


class Column(NamedTuple):
    """A column that might hold the names."""

    letter: str
    heading: str
    examples: tuple[str, ...]  # its first cells


class ListError(Exception):
    """A list that cannot be read or written."""


class ColumnNeeded(ListError):
    """The name column is unclear. The caller adds how its user chooses one."""

    def __init__(self, message: str, candidates: Sequence[Column] = ()) -> None:
        super().__init__(message)
        self.candidates = tuple(candidates)


def shortened(text: str) -> str:
    """Return a cell or a sheet's name, short enough for a message."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"
