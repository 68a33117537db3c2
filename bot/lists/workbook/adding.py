"""Writes cells into a workbook's XML, and leaves all else as it is.

Saving through openpyxl would drop the formulas' results, shapes, and much of each chart.
"""

import re
from collections.abc import Mapping, Sequence

from lxml import etree
from openpyxl.utils import column_index_from_string, get_column_letter

from jname.bot.lists.errors import quoted
from jname.bot.lists.grid import AddedRow, Additions
from jname.bot.lists.workbook import trimmings
from jname.bot.lists.workbook.highlights import Highlights
from jname.bot.lists.workbook.package import (
    MAIN,
    Element,
    Package,
    blaming_the_file,
    serialised,
    xml_safe,
)
from jname.core.translation import _

_ROWS_GO_HERE = "jname-rows"
_FORMULA = re.compile(rb"<(\w+:)?(f|formula\d?|definedName)[ >]")
_PLACE = re.compile(rb' (ref|sqref)="|<(\w+:)?(drawing|legacyDrawing|tablePart|brk) ')
_HARMLESS_PLACE = re.compile(rb"<(\w+:)?(dimension|selection) [^>]*>")


def with_additions(data: bytes, sheets: Sequence[Additions]) -> tuple[bytes, list[str]]:
    """Return the workbook with the new cells, and notes on what it lacks. Raises ListError."""
    with blaming_the_file():
        package, notes = Package(data), []
        # A workbook that a program made may have no styles.
        trees = {p: package.tree(p) for p in package.related(package.book(), "styles").values()}
        highlights, parts = next(map(Highlights, trees.values()), None), {}
        for additions in sheets:
            part = package.sheets()[additions.title]
            moves_down = not additions.header_row and _can_move(package, part)
            if not (additions.header_row or moves_down):
                note = _(
                    "The new columns of {sheet} have no headings, since the "
                    "sheet has no row for them. Give it a header row, and start again from that."
                )
                notes.append(note.format(sheet=quoted(additions.title)))
            parts[part] = _Sheet(additions, highlights, moves_down).written(package, part)
            for table_part in package.related(part, "table").values():
                trees[table_part] = package.tree(table_part)
                trimmings.widen_table(trees[table_part], additions)
        parts |= {part: serialised(tree) for part, tree in trees.items()}
        return package.replaced(parts), notes


def _can_move(package: Package, part: str) -> bool:
    """Whether nothing refers to a sheet's cells by their places."""
    if _PLACE.search(_HARMLESS_PLACE.sub(b"", package.read(part))):
        return False
    sheets = package.sheets().values()
    if any(package.related(sheet, "drawing") for sheet in sheets):  # a chart may
        return False
    return not any(_FORMULA.search(package.read(each)) for each in (package.book(), *sheets))


class _Sheet:
    """Adds to one sheet. If it `moves_down`, that makes room for a header."""

    def __init__(
        self, additions: Additions, highlights: Highlights | None, moves_down: bool
    ) -> None:
        self._additions, self._highlights = additions, highlights
        self._shift = int(moves_down)
        self._waiting = {additions.header_row: AddedRow(additions.headings), **additions.rows}
        if not (additions.header_row or moves_down):
            del self._waiting[0]

    def written(self, package: Package, part: str) -> bytes:
        """Return the sheet's XML, made row by row since a tree of them all would be huge."""
        rows, number, header_row = [], 0, self._additions.header_row
        for element in package.stream(part, "row", "worksheet"):
            if element.tag == f"{MAIN}row":
                number = int(element.get("r", number + 1))
                if header_row < number and header_row in self._waiting:  # the file omits it
                    empty = etree.Element(element.tag, nsmap=element.nsmap)
                    rows.append(self._row(empty, header_row))
                rows.append(self._row(element, number))
        sheet = element
        next(sheet.iter(f"{MAIN}sheetData"))[:] = [etree.Comment(_ROWS_GO_HERE)]
        trimmings.trim(sheet, self._additions, self._shift)
        return serialised(sheet).replace(f"<!--{_ROWS_GO_HERE}-->".encode(), b"".join(rows), 1)

    def _row(self, row: Element, number: int) -> bytes:
        """Return a row's XML with its additions, and empty the element."""
        cells = _by_column(row)
        if added := self._waiting.pop(number, None):
            self._add(row, cells, added)
        row.set("r", str(number + self._shift))
        row.attrib.pop("spans", "")
        for place, (column, cell) in enumerate(sorted(cells.items())):
            cell.set("r", f"{get_column_letter(column + 1)}{number + self._shift}")
            if added:
                row.insert(place, cell)
        written = etree.tostring(row, encoding="UTF-8", xml_declaration=False, with_tail=False)
        row.clear(keep_tail=True)
        # Each row would repeat the sheet's namespaces, which makes the file several times larger.
        for prefix, uri in row.getroottree().getroot().nsmap.items():
            name = f"xmlns:{prefix}" if prefix else "xmlns"
            written = written.replace(f' {name}="{uri}"'.encode(), b"", 1)
        return written

    def _add(self, row: Element, cells: dict[int, Element], added: AddedRow) -> None:
        """Write the new cells in the name's style, and highlight the katakana if in doubt."""
        katakana, highlights = self._additions.katakana_column, self._highlights
        usual = _style(cells, self._additions.name_column)
        for column, text in added.cells.items():
            if column not in cells:
                cells[column] = etree.SubElement(row, f"{MAIN}c", s=usual)
            _set_text(cells[column], text)
        if highlights and katakana in cells:
            style = _style(cells, katakana)
            if added.is_doubtful:
                cells[katakana].set("s", highlights.lit(style))
            elif highlights.is_lit(style):
                cells[katakana].set("s", usual)


def _by_column(row: Element) -> dict[int, Element]:
    """Return a row's cells by their columns. One that states no place follows the one before."""
    cells, column = {}, -1
    for cell in row.iter(f"{MAIN}c"):
        letters = cell.get("r", "").rstrip("0123456789")
        column = column_index_from_string(letters) - 1 if letters else column + 1
        cells[column] = cell
    return cells


def _style(cells: Mapping[int, Element], column: int) -> str:
    return cells[column].get("s", "0") if column in cells else "0"


def _set_text(cell: Element, text: str) -> None:
    """Write text into a cell, unless it has a formula, which is somebody's own work."""
    if cell.find(f"{MAIN}f") is not None:
        return
    del cell[:]
    cell.attrib.pop("t", "")
    if text:
        cell.set("t", "inlineStr")
        etree.SubElement(etree.SubElement(cell, f"{MAIN}is"), f"{MAIN}t").text = xml_safe(text)
