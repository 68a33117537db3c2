"""Chooses a list's name columns: those asked for, or by their headings, or by their cells."""

from collections.abc import Sequence
from itertools import product
from string import ascii_uppercase

from jname.bot.lists.errors import ColumnNeeded, ListError, quoted
from jname.bot.lists.names import is_name_like, share
from jname.bot.lists.vocabulary import Heading, Vocabulary

Rows = Sequence[Sequence[str]]

LETTERS = ["".join(word) for size in (1, 2) for word in product(ascii_uppercase, repeat=size)]
_KNOWN_ENOUGH = 0.25  # of a column's cells are common names


def choose_columns(
    words: Vocabulary, header: Sequence[str], rows: Rows, column: str | None
) -> list[int]:
    """The columns that make up a name, in order. `header` is as wide as the rows."""
    if column:
        return _asked_for(header, column)
    cells = [filled([row[index] for row in rows]) for index in range(len(header))]
    headings = {i: found for i, text in enumerate(header) if (found := words.name_heading(text))}
    with_names = {i: found for i, found in headings.items() if any(map(is_name_like, cells[i]))}
    if with_names:
        return _by_heading(header, with_names, cells)
    if named := _by_content(words, header, cells):
        return named
    used = [*headings] or [index for index, column in enumerate(cells) if column]
    if len(used) > 1:
        raise ColumnNeeded(f"No column looks like names: there are {describe(header, used)}.")
    return used


def describe(header: Sequence[str], columns: Sequence[int]) -> str:
    shown = [f"{LETTERS[i]} {quoted(header[i])}" if header[i] else LETTERS[i] for i in columns[:12]]
    *others, last = shown + ["more"] * (len(columns) > len(shown))
    return f"columns {', '.join(others)} and {last}" if others else f"column {last}"


def row_headed(column: str, rows: Rows) -> int | None:
    """The first row that has the heading that was asked for, unless a position was."""
    width = max(map(len, rows), default=0)
    if any(_position(piece, width) is not None for piece in _pieces(column)):
        return None
    asked = set(map(_folded, [column, *_pieces(column)]))
    return next((i for i, row in enumerate(rows) if asked.intersection(map(_folded, row))), None)


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def _by_heading(header: Sequence[str], headings: dict[int, Heading], cells: Rows) -> list[int]:
    best = min(heading.rank for heading in headings.values())
    owners = {heading.owner for heading in headings.values() if heading.rank == best}
    columns = [index for index, heading in headings.items() if heading.owner in owners]
    first, middle, last, whole = (
        [index for index in columns if headings[index].part == part]
        for part in ("first", "middle", "last", "name")
    )
    if not first + whole:  # "Legal surname" goes with "Preferred forename"
        first = [index for index, heading in headings.items() if heading.part == "first"]
    if len(owners) == 1 and len(first) <= 1:
        if (first and last) or not whole:
            return first + middle + last
        if len(whole) == 1:
            repeats = any(_holds(cells[whole[0]], cells[index]) for index in first + last)
            if repeats or not first + last:
                return whole
            return first + middle + whole if first else whole + middle + last
    raise _ambiguous(header, columns)


def _holds(whole: Sequence[str], parts: Sequence[str]) -> bool:
    """Whether a column's names already include another column's."""
    text = " ".join(name for name in whole if " " in name.strip()).casefold()
    return share(parts, lambda part: part.strip().casefold() in text) > 0.7


def _by_content(words: Vocabulary, header: Sequence[str], cells: Rows) -> list[int]:
    columns = [
        index
        for index, column in enumerate(cells)
        if share(column, is_name_like) >= 0.5 and not words.is_heading(header[index])
    ]
    if len(columns) < 2:
        return columns
    given = {index: words.given_share(cells[index]) for index in columns}
    family = {index: words.surname_share(cells[index]) for index in columns}
    known = [index for index in columns if max(given[index], family[index]) >= _KNOWN_ENOUGH]
    if len(known) == 1 and given[known[0]] > family[known[0]] / 2:
        return known
    if len(known) == 2:
        first, last = sorted(known, key=lambda index: family[index] - given[index])
        if given[first] > family[first] and family[last] > given[last]:
            return [first, last]
    raise _ambiguous([text or "".join(cells[i][:1]) for i, text in enumerate(header)], columns)


def _ambiguous(header: Sequence[str], columns: Sequence[int]) -> ColumnNeeded:
    return ColumnNeeded(f"It is ambiguous which of {describe(header, columns)} to convert.")


def _asked_for(header: Sequence[str], column: str) -> list[int]:
    """Columns by heading, letter or number, between commas."""
    headings = list(map(_folded, header))
    columns = []
    for piece in [column] if _folded(column) in headings else _pieces(column):
        key = _folded(piece)
        index = headings.index(key) if key in headings else _position(piece, len(header))
        if index is None:
            there = describe(header, range(len(header)))
            raise ListError(f"There is no column {quoted(piece)}. The list has {there}.")
        columns.append(index)
    return columns


def _position(piece: str, width: int) -> int | None:
    labels = ((str(i + 1), LETTERS[i].lower()) for i in range(width))
    return next((index for index, label in enumerate(labels) if _folded(piece) in label), None)


def _pieces(column: str) -> list[str]:
    return [piece for piece in column.split(",") if piece.strip()] or [column]


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
