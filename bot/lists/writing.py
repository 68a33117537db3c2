"""Writes a converted list as CSV or xlsx."""

from collections import Counter
from collections.abc import Iterator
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
    data: bytes
    notes: list[str]  # sentences on what the file lacks
    can_be_read_back: bool = True


def to_csv(converted: ConvertedList) -> Written:
    """Several sheets become one table, with a column for the sheet."""
    tables = [_rows(table) for table in converted.tables]
    rows = tables[0]
    if len(tables) > 1:
        sheets = {t.table.title: r for t, r in zip(converted.tables, tables, strict=True)}
        rows = _stacked(sheets, converted.tables[0].table.heading(N_("sheet")))
    notes = [note for table in converted.roster.tables for note in _left_out(table)]
    return Written(write_csv(rows, converted.roster.delimiter), list(dict.fromkeys(notes)))


def to_xlsx(converted: ConvertedList) -> Written:
    """The user's own workbook with our columns, or else a new one. Raises ListError."""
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


def _rows(converted: ConvertedTable) -> list[list[str]]:
    table, new = converted.table, converted.new_headings
    own = [index for index in range(len(table.header)) if index not in table.hidden_columns]
    rows = [[*(table.header[index] for index in own), *new.values()]]
    for row, _entry, cells in converted.changes():
        old = (cells.get(index, row.cells[index]) for index in own)
        rows.append([*old, *(cells[index] for index in new)])
    return rows


def _stacked(sheets: dict[str, list[list[str]]], sheet_heading: str) -> list[list[str]]:
    """Columns with one heading go under each other."""
    keys = {title: _numbered(header) for title, (header, *_body) in sheets.items()}
    every = list(dict.fromkeys(key for header in keys.values() for key in header))
    header = [heading for heading, _number in every]
    stacked = [[unused(sheet_heading, header), *header]]
    for title, (_header, *rows) in sheets.items():
        for row in rows:
            cells = dict(zip(keys[title], row, strict=True))
            stacked.append([title, *(cells.get(key, "") for key in every)])
    return stacked


def _numbered(header: list[str]) -> list[tuple[str, int]]:
    """A sheet may have the same heading twice."""
    seen, keys = Counter[str](), []
    for heading in header:
        seen[heading] += 1
        keys.append((heading, seen[heading]))
    return keys


def _left_out(table: Table) -> Iterator[str]:
    if table.titles[1:]:
        note = _("I left out the title row {title} and {count} more.")
        yield note.format(title=quoted(table.titles[0]), count=len(table.titles) - 1)
    elif table.titles:
        yield _("I left out the title row {title}.").format(title=quoted(table.titles[0]))
    shown = [index for index in range(len(table.header)) if index not in table.hidden_columns]
    if len(shown) < len(table.header):
        yield _("I left out the hidden columns.")
    if plain := [i for i in shown if any(_is_inexact(row.cells[i]) for row in table.rows)]:
        note = _("I can't copy the format of {columns}, so its numbers and dates are plain.")
        yield note.format(columns=describe(table.header, plain))


def _is_inexact(cell: str) -> bool:
    return isinstance(cell, Value) and not cell.is_exact
