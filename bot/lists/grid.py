"""Cells as any kind of file holds them, and what is to be added to them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self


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
    lines: Iterable[Line]
    title: str = ""
    hidden_columns: frozenset[int] = frozenset()
    merged_with_next: frozenset[tuple[int, int]] = frozenset()  # row numbers, with columns

    @classmethod
    def of(cls, rows: Iterable[list[str]]) -> Self:
        return cls(Line(number, cells) for number, cells in enumerate(rows, 1))


class AddedRow(NamedTuple):
    cells: Mapping[int, str]  # by column, from 0
    is_doubtful: bool = False
    choices: Sequence[str] = ()


class Additions(NamedTuple):
    """What to write into one sheet."""

    title: str
    header_row: int  # 0 if the names start in the first row
    headings: Mapping[int, str]  # of the new columns
    rows: Mapping[int, AddedRow]  # by row number
    name_column: int  # whose look the new cells take
    katakana_column: int
