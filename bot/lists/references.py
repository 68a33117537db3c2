"""How a column is referred to: by its heading, its letter or its number."""

from collections.abc import Sequence
from itertools import product
from string import ascii_uppercase

from jname.bot.lists.errors import ListError, quoted
from jname.core.translation import _

Rows = Sequence[Sequence[str]]

LETTERS = ["".join(word) for size in (1, 2) for word in product(ascii_uppercase, repeat=size)]


def describe(header: Sequence[str], columns: Sequence[int]) -> str:
    shown = [f"{LETTERS[i]} {quoted(header[i])}" if header[i] else LETTERS[i] for i in columns[:12]]
    if len(columns) > len(shown):
        return _("columns {columns} and more").format(columns=", ".join(shown))
    *others, last = shown
    if others:
        return _("columns {columns} and {last}").format(columns=", ".join(others), last=last)
    return _("column {letter}").format(letter=last)


def asked_for(header: Sequence[str], column: str | Sequence[int]) -> list[int]:
    """Columns by heading, letter or number, between commas, or by place. Raises ListError."""
    if not isinstance(column, str):
        if max(column) >= len(header):
            raise ListError(_("The list has too few columns."))
        return list(column)
    headings = list(map(_folded, header))
    columns = []
    for piece in [column] if _folded(column) in headings else _pieces(column):
        key = _folded(piece)
        index = headings.index(key) if key and key in headings else _position(piece, len(header))
        if index is None:
            there = describe(header, range(len(header)))
            message = _("There is no column {column}. The list has {columns}.")
            raise ListError(message.format(column=quoted(piece), columns=there))
        columns.append(index)
    return columns


def row_headed(column: str, rows: Rows) -> int | None:
    """The first row that has the heading that was asked for, unless a position was."""
    width = max(map(len, rows), default=0)
    if any(_position(piece, width) is not None for piece in _pieces(column)):
        return None
    asked = set(map(_folded, [column, *_pieces(column)]))
    return next((i for i, row in enumerate(rows) if asked.intersection(map(_folded, row))), None)


def _position(piece: str, width: int) -> int | None:
    labels = ((str(i + 1), LETTERS[i].lower()) for i in range(width))
    return next((index for index, label in enumerate(labels) if _folded(piece) in label), None)


def _pieces(column: str) -> list[str]:
    return [piece for piece in column.split(",") if piece.strip()] or [column]


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
