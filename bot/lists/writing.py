"""Writes a converted list as CSV or xlsx."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jname.bot.lists.converted import ConvertedList, ConvertedTable
from jname.bot.lists.delimited import write_csv
from jname.bot.lists.errors import quoted
from jname.bot.lists.grid import AddedRow, Additions, Value
from jname.bot.lists.own_columns import CHECK, ERROR, KATAKANA, unused
from jname.bot.lists.references import describe
from jname.bot.lists.tabulating import Table
from jname.core.translation import N_, _

_NEW_SHEET = "Names"


class Written(NamedTuple):
    """A converted list as a file."""

    data: bytes
    notes: list[str]  # sentences on what the file lacks
    can_be_read_back: bool = True


def to_csv(converted: ConvertedList) -> Written:
    """Write CSV. Several sheets become one table, with a column for the sheet."""
    sheets = converted.tables
    rows = _stacked(sheets) if len(sheets) > 1 else _rows(sheets[0])
    notes = [note for table in converted.roster.tables for note in _left_out(table)]
    return Written(write_csv(rows, converted.roster.delimiter), list(dict.fromkeys(notes)))


def to_xlsx(converted: ConvertedList) -> Written:
    """Write the user's own workbook with our columns, or else a new one. Raises ListError."""
    from jname.bot.lists.workbook import new_workbook, with_additions

    sheets = [_additions(table) for table in converted.tables]
    if converted.roster.workbook:
        data, notes = with_additions(converted.roster.workbook, sheets)
        return Written(data, notes, can_be_read_back=not notes)
    [table], [sheet] = converted.roster.tables, sheets
    book = new_workbook(_NEW_SHEET, [table.header, *(row.cells for row in table.rows)])
    rows = dict(enumerate(sheet.rows.values(), 2))
    data, _notes = with_additions(book, [sheet._replace(title=_NEW_SHEET, header_row=1, rows=rows)])
    return Written(data, list(_left_out(table)))


def _additions(converted: ConvertedTable) -> Additions:
    table, rows = converted.table, {}
    for row, entry, cells in converted.changes():
        choices = (entry.katakana, *entry.alternatives)
        rows[row.number] = AddedRow(cells, entry.flag in (CHECK, ERROR), choices)
    name, katakana = table.name_columns[0], converted.columns[KATAKANA]
    return Additions(table.title, table.header_row, converted.new_headings, rows, name, katakana)


def _rows(converted: ConvertedTable) -> Iterator[list[str]]:
    """Yield the header and then each row, with our columns and without the hidden ones."""
    table, new = converted.table, converted.new_headings
    shown = table.shown_columns
    yield [*(table.header[index] for index in shown), *new.values()]
    for row, _entry, cells in converted.changes():
        old = [cells.get(index, row.cells[index]) for index in shown]
        yield old + [cells[index] for index in new]


def _stacked(sheets: Sequence[ConvertedTable]) -> Iterator[list[str]]:
    """Yield the rows of several sheets as one table. Columns with one heading become one."""
    bodies = [_rows(sheet) for sheet in sheets]
    headers = [_numbered(next(rows)) for rows in bodies]
    every = list(dict.fromkeys(key for keys in headers for key in keys))
    header = [heading for heading, _number in every]
    yield [unused(sheets[0].table.heading(N_("sheet")), header), *header]
    for sheet, keys, rows in zip(sheets, headers, bodies, strict=True):
        for row in rows:
            cells = dict(zip(keys, row, strict=True))
            yield [sheet.table.title, *(cells.get(key, "") for key in every)]


def _numbered(header: list[str]) -> list[tuple[str, int]]:
    """Number each heading's uses, since a sheet may have the same heading twice."""
    seen, keys = Counter[str](), []
    for heading in header:
        seen[heading] += 1
        keys.append((heading, seen[heading]))
    return keys


def _left_out(table: Table) -> Iterator[str]:
    """Yield a sentence on each thing that a new file does not take over from the table."""
    if table.titles[1:]:
        note = _("I left out the title row {title} and {count} more.")
        yield note.format(title=quoted(table.titles[0]), count=len(table.titles) - 1)
    elif table.titles:
        yield _("I left out the title row {title}.").format(title=quoted(table.titles[0]))
    shown = table.shown_columns
    if len(shown) < len(table.header):
        yield _("I left out the hidden columns.")
    if plain := [i for i in shown if any(_is_inexact(row.cells[i]) for row in table.rows)]:
        note = _("I can't copy the format of {columns}, so its numbers and dates are plain.")
        yield note.format(columns=describe(table.header, plain))


def _is_inexact(cell: str) -> bool:
    return isinstance(cell, Value) and not cell.is_exact
