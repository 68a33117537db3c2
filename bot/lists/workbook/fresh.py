"""Makes a workbook for a list that came as text."""

import io
from collections.abc import Sequence
from typing import Any
from unicodedata import east_asian_width

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from jname.bot.lists.delimited import looks_like_formula
from jname.bot.lists.errors import ListError
from jname.bot.lists.workbook.package import xml_safe
from jname.core.translation import _, numeral

_MOST_ROWS = 1 << 20
_WIDEST = 50


def new_workbook(title: str, rows: Sequence[Sequence[str]]) -> bytes:
    """Return a workbook of one sheet, all of it text. The first row is the header."""
    if len(rows) > _MOST_ROWS:
        message = _("A workbook holds at most {limit} rows. Write CSV instead.")
        raise ListError(message.format(limit=numeral(_MOST_ROWS)))
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
    for number, column in enumerate(zip(*rows[:100], strict=True), 1):
        sheet.column_dimensions[get_column_letter(number)].width = width_for(column)
    header = [_cell(sheet, text) for text in rows[0]]
    for cell in header:
        cell.font = Font(bold=True)
    sheet.append(header)
    for row in rows[1:]:
        sheet.append([_cell(sheet, text) if text else None for text in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def width_for(texts: Sequence[str]) -> int:
    """Return a column's width, in digits. Kana and kanji take two."""
    return min(_WIDEST, max(map(_width, texts))) + 4


def _width(text: str) -> int:
    wide = [character for character in text[:_WIDEST] if east_asian_width(character) in ("W", "F")]
    return len(text) + len(wide)


def _cell(sheet: Any, text: str) -> Cell:
    cell = WriteOnlyCell(sheet, xml_safe(text))
    cell.data_type = "s"
    if looks_like_formula(text):
        cell.quotePrefix = True  # so that it stays text even when edited
    return cell
