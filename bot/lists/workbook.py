"""Reads and writes xlsx. Imported on first use, since openpyxl is slow to load."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, time
from itertools import repeat
from typing import Any, Self
from unicodedata import east_asian_width
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from jname.bot.lists.delimited import looks_like_formula
from jname.bot.lists.errors import ListError

_MOST_ROWS = 1 << 20
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PADDED = re.compile("0+")

# These tell of styles and extensions that a class list does not need.
warnings.filterwarnings("ignore", module="openpyxl")


class Value(str):
    """A number or a date as it reads, which goes back into a workbook as it came."""

    raw: Any
    number_format: str

    @classmethod
    def of(cls, raw: Any, number_format: str) -> Self:
        value = cls(_shown(raw, number_format))
        value.raw, value.number_format = raw, number_format
        return value


class Reader:
    """A workbook's visible sheets, read as far as they are asked for."""

    def __init__(self, data: bytes, max_unpacked: int) -> None:
        # A few bytes can place a cell a million rows down, so the gaps are limited too.
        self._cells_left = max_unpacked // 4
        with _blaming_the_file(), ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > max_unpacked:
                raise ListError(
                    f"This workbook unpacks to more than {max_unpacked >> 20:,} MB. "
                    "Copy the names to a new file, or save the sheet as CSV UTF-8."
                )
            sheets = (name for name in archive.namelist() if "worksheets/" in name)
            has_formulas = any(b"</f>" in archive.read(name) for name in sheets)
            self._values = _load(data, data_only=True)
            self._formulas = _load(data, data_only=False) if has_formulas else None
        self.titles = [s.title for s in self._values.worksheets if s.sheet_state == "visible"]

    def rows(self, title: str) -> Iterator[list[str]]:
        with _blaming_the_file():
            formulas = _cells(self._formulas, title) if self._formulas else repeat(None)
            for cells, written in zip(_cells(self._values, title), formulas, strict=False):
                self._cells_left -= len(cells) + 1
                if self._cells_left < 0:
                    raise ListError(
                        "This workbook has too many cells. Copy the names to a new file."
                    )
                yield list(map(_text, cells, written or cells))


def write_xlsx(rows: Sequence[Sequence[str]]) -> bytes:
    """The first row is the header."""
    if len(rows) > _MOST_ROWS:
        raise ListError(f"A workbook holds at most {_MOST_ROWS:,} rows. Write CSV instead.")
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Names")
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
    for number, column in enumerate(zip(*rows[:100], strict=True), 1):
        sheet.column_dimensions[get_column_letter(number)].width = max(map(_width, column)) + 4
    header = [_cell(sheet, text) for text in rows[0]]
    for cell in header:
        cell.font = Font(bold=True)
    sheet.append(header)
    for row in rows[1:]:
        sheet.append([_cell(sheet, text) if text else None for text in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except ListError:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged file causes
        raise ListError(
            "This file is damaged, or is not an xlsx workbook. Save it as .xlsx or CSV UTF-8."
        ) from error


def _load(data: bytes, *, data_only: bool) -> Workbook:
    return load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)


def _cells(book: Any, title: str) -> Iterator[Sequence[Cell]]:
    book[title].reset_dimensions()  # many programs record a wrong size
    yield from book[title].iter_rows()


def _text(cell: Cell, written: Cell) -> str:
    if cell.value is None:
        never_calculated = written.data_type == "f" and cell.data_type == "n"
        return str(written.value) if never_calculated else ""
    return cell.value if isinstance(cell.value, str) else Value.of(cell.value, cell.number_format)


def _shown(raw: object, number_format: str) -> str:
    match raw:
        case bool():
            return str(raw).upper()
        case datetime() if raw.time() == time():
            return raw.date().isoformat()
        case int() if _PADDED.fullmatch(number_format):
            return str(raw).zfill(len(number_format))
        case int() | float() if number_format.endswith("%"):
            return f"{raw * 100:.15g}%"
        case float():
            return f"{raw:.15g}"
    return str(raw)


def _cell(sheet: Any, text: str) -> Cell:
    if isinstance(text, Value):
        cell = WriteOnlyCell(sheet, text.raw)
        cell.number_format = text.number_format
        return cell
    cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", text))
    cell.data_type = "s"
    if looks_like_formula(text):
        cell.quotePrefix = True  # so that it stays text even when edited
    return cell


def _width(text: str) -> int:
    return min(50, sum(1 + (east_asian_width(character) in "WF") for character in text[:50]))
