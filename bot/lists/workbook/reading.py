"""Reads a workbook's cells as a spreadsheet shows them."""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from openpyxl import Workbook, load_workbook
from openpyxl.cell import Cell
from openpyxl.worksheet.cell_range import CellRange

from jname.bot.lists.errors import ListError
from jname.bot.lists.grid import Grid, Line
from jname.bot.lists.workbook.number_formats import shown
from jname.bot.lists.workbook.package import MAIN, Package, blaming_the_file
from jname.core.translation import _, numeral

_MOST_COLUMNS = 16_384
_TRUE = ("1", "true")


class _Layout(NamedTuple):
    hidden_rows: set[int]
    hidden_columns: set[int]
    merged: list[CellRange]


class Reader:
    """A workbook's visible sheets, read as far as they are asked for."""

    def __init__(self, data: bytes, max_unpacked: int) -> None:
        # These tell of styles and extensions that reading does not need.
        warnings.filterwarnings("ignore", module="openpyxl")
        # A few bytes can place a cell a million rows down, so the gaps are limited too.
        self._cells_left = max_unpacked // 4
        with blaming_the_file():
            self._package = Package(data)
            if self._package.size > max_unpacked:
                message = _(
                    "This workbook unpacks to more than {limit} MB. "
                    "Copy the names to a new file, or save the sheet as CSV UTF-8."
                )
                raise ListError(message.format(limit=numeral(max_unpacked >> 20)))
            self._parts = self._package.sheets()
            sheets = map(self._package.read, self._parts.values())
            has_formulas = any(b"</f>" in sheet for sheet in sheets)
            self._values = _load(data, data_only=True)
            self._formulas = _load(data, data_only=False) if has_formulas else None
        self.titles = [s.title for s in self._values.worksheets if s.sheet_state == "visible"]

    def top(self, title: str) -> Grid:
        """Return a sheet for a quick look, with no regard to what is hidden or merged."""
        return Grid(self._lines(title, _Layout(set(), set(), [])), title)

    def grid(self, title: str) -> Grid:
        """Return a sheet, with what is hidden and merged in it."""
        with blaming_the_file():
            layout = self._layout(title)
        wide = ((m.min_row, m.min_col - 1) for m in layout.merged if m.max_col > m.min_col)
        lines = self._lines(title, layout)
        return Grid(lines, title, frozenset(layout.hidden_columns), frozenset(wide))

    def _layout(self, title: str) -> _Layout:
        layout, row = _Layout(set(), set(), []), 0
        for element in self._package.stream(self._parts[title], "row", "col", "mergeCell"):
            is_hidden = element.get("hidden") in _TRUE
            if element.tag == f"{MAIN}row":
                row = int(element.get("r", row + 1))
                if is_hidden:
                    layout.hidden_rows.add(row)
            elif element.tag == f"{MAIN}mergeCell":
                layout.merged.append(CellRange(element.attrib["ref"]))
            elif is_hidden:
                first, last = int(element.attrib["min"]), int(element.attrib["max"])
                columns = range(max(first, 1) - 1, min(last, _MOST_COLUMNS))
                self._spend(len(columns))
                layout.hidden_columns.update(columns)
            element.clear()
        return layout

    def _lines(self, title: str, layout: _Layout) -> Iterator[Line]:
        """Yield each row. A cell that is merged down a column gives its text to all its rows."""
        starting = defaultdict(list)
        for merged in layout.merged:
            starting[merged.min_row].append(merged)
        carried: dict[int, tuple[str, int]] = {}  # by column: the text, and its last row
        with blaming_the_file():
            formulas = _cells(self._formulas, title) if self._formulas else repeat(None)
            rows = zip(_cells(self._values, title), formulas, strict=False)
            for number, (cells, written) in enumerate(rows, 1):
                texts = list(map(_text, cells, written or cells))
                carried = {i: cell for i, cell in carried.items() if cell[1] >= number}
                if any(texts):
                    for column, (text, _last_row) in carried.items():
                        texts += [""] * (column + 1 - len(texts))
                        texts[column] = text
                for merged in starting.pop(number, ()):
                    if merged.min_col <= len(texts):
                        carried[merged.min_col - 1] = texts[merged.min_col - 1], merged.max_row
                self._spend(len(texts) + len(carried) + 1)
                yield Line(number, texts, number in layout.hidden_rows)

    def _spend(self, cells: int) -> None:
        """Count cells against the limit. Raises ListError."""
        self._cells_left -= cells
        if self._cells_left < 0:
            raise ListError(_("This workbook has too many cells. Copy the names to a new file."))


def _load(data: bytes, *, data_only: bool) -> Workbook:
    return load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)


def _cells(book: Any, title: str) -> Iterator[Sequence[Cell]]:
    book[title].reset_dimensions()  # many programs record a wrong size
    yield from book[title].iter_rows()


def _text(cell: Cell, written: Cell) -> str:
    """Return a cell's saved value, or the formula in `written` if it was never calculated."""
    if cell.value is None:
        never_calculated = written.data_type == "f" and cell.data_type == "n"
        return str(written.value) if never_calculated else ""
    return cell.value if isinstance(cell.value, str) else shown(cell.value, cell.number_format)
