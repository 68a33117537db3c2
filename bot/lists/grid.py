"""Cells as any kind of file holds them, and what is to be added to them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self

from jname.bot.lists.errors import ListError
from jname.core.translation import _

MAX_COLUMNS = 500


class Value(str):
    """A workbook's number or date, as it reads."""

    is_exact: bool  # whether a spreadsheet shows it just so

    @classmethod
    def of(cls, text: str, *, is_exact: bool) -> Self:
        value = cls(text)
        value.is_exact = is_exact
        return value


class Line(NamedTuple):
    number: int  # from 1
    cells: list[str]
    is_hidden: bool = False


class Grid(NamedTuple):
    """One sheet or CSV file. Its lines can be read only once."""

    lines: Iterable[Line]
    title: str = ""
    hidden_columns: frozenset[int] = frozenset()
    merged_with_next: frozenset[tuple[int, int]] = frozenset()  # row numbers, with columns

    @classmethod
    def of(cls, rows: Iterable[list[str]]) -> Self:
        return cls(Line(number, cells) for number, cells in enumerate(rows, 1))

    def used_lines(self) -> Iterator[Line]:
        """Yield the lines that are not empty, without their last empty cells. Raises ListError."""
        for line in self.lines:
            while line.cells and not line.cells[-1].strip():
                line.cells.pop()
            if len(line.cells) > MAX_COLUMNS:
                message = _("This list has more than {limit} columns.")
                raise ListError(message.format(limit=MAX_COLUMNS))
            if line.cells:
                yield line


class AddedRow(NamedTuple):
    cells: Mapping[int, str]  # by column, from 0
    is_doubtful: bool = False
    choices: Sequence[str] = ()  # for the drop-down


class Additions(NamedTuple):
    """What to write into one sheet."""

    title: str
    header_row: int  # 0 if the names start in the first row
    headings: Mapping[int, str]  # of the new columns
    rows: Mapping[int, AddedRow]  # by row number
    name_column: int  # whose look the new cells take
    katakana_column: int
