"""How a column is referred to: by its heading, its letter or its number."""

from collections.abc import Sequence
from itertools import product
from string import ascii_uppercase

from jname.bot.lists.errors import ListError, quoted
from jname.core.translation import _

Rows = Sequence[Sequence[str]]

LETTERS = ["".join(word) for size in (1, 2) for word in product(ascii_uppercase, repeat=size)]
_MOST_NAMED = 12


def describe(header: Sequence[str], columns: Sequence[int]) -> str:
    """Name some columns in a message, as in: columns A “ID” and B."""
    shown = [_label(header, index) for index in columns[:_MOST_NAMED]]
    if len(columns) > len(shown):
        return _("columns {columns} and more").format(columns=", ".join(shown))
    *others, last = shown
    if others:
        return _("columns {columns} and {last}").format(columns=", ".join(others), last=last)
    return _("column {letter}").format(letter=last)


def asked_for(header: Sequence[str], column: str | Sequence[int]) -> list[int]:
    """Find columns by place, or by heading, letter or number between commas. Raises ListError."""
    if not isinstance(column, str):
        if max(column) >= len(header):
            raise ListError(_("The list has too few columns."))
        return list(column)
    headings = list(map(_folded, header))
    columns = []
    pieces = [column] if _folded(column) in headings else _pieces(column)
    for piece in pieces:
        key = _folded(piece)
        index = headings.index(key) if key and key in headings else _position(piece, len(header))
        if index is None:
            there = describe(header, range(len(header)))
            message = _("There is no column {column}. The list has {columns}.")
            raise ListError(message.format(column=quoted(piece), columns=there))
        columns.append(index)
    return columns


def row_headed(column: str, rows: Rows) -> int | None:
    """Return the first row that has the heading that was asked for, unless a position was."""
    width = max(map(len, rows), default=0)
    if any(_position(piece, width) is not None for piece in _pieces(column)):
        return None
    asked = set(map(_folded, [column, *_pieces(column)]))
    return next((i for i, row in enumerate(rows) if asked.intersection(map(_folded, row))), None)


def _position(piece: str, width: int) -> int | None:
    """Return the place of the column with this letter or number, if there is one."""
    key = _folded(piece)
    for index in range(width):
        if key in (str(index + 1), LETTERS[index].lower()):
            return index
    return None


def _label(header: Sequence[str], index: int) -> str:
    if header[index]:
        return f"{LETTERS[index]} {quoted(header[index])}"
    return LETTERS[index]


def _pieces(column: str) -> list[str]:
    return [piece for piece in column.split(",") if piece.strip()] or [column]


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
