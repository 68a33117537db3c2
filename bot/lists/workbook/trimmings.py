"""What goes with a sheet's new cells: column widths, drop-downs, and wider filters and tables."""

from collections import defaultdict
from copy import deepcopy
from itertools import islice

from lxml import etree
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange, MultiCellRange

from jname.bot.lists.grid import Additions
from jname.bot.lists.workbook.fresh import width_for
from jname.bot.lists.workbook.package import MAIN, Element

_LONGEST_LIST = 255  # characters; Excel takes a longer one for damage
_MOST_LISTS = 65_000
# Excel demands the schema's order. These come before a sheet's drop-downs.
_BEFORE_VALIDATIONS = (
    *("sheetData", "sheetCalcPr", "sheetProtection", "protectedRanges", "scenarios", "autoFilter"),
    *("sortState", "dataConsolidate", "customSheetViews", "mergeCells", "phoneticPr"),
    "conditionalFormatting",
)


def trim(sheet: Element, additions: Additions, shift: int) -> None:
    """Fit a sheet to its new cells. `shift` is how many rows the cells have moved down."""
    _drop_downs(sheet, additions, shift)
    if not additions.headings:
        return
    for column, heading in additions.headings.items():
        sample = (row.cells.get(column, "") for row in islice(additions.rows.values(), 100))
        _set_width(sheet, column + 1, width_for([heading, *sample]))
    for size in sheet.findall(f"{MAIN}dimension"):
        corner = f"{get_column_letter(max(additions.headings) + 1)}{max(additions.rows) + shift}"
        cells = CellRange(size.attrib["ref"])
        cells.expand(down=shift)
        size.set("ref", cells.union(CellRange(f"A1:{corner}")).coord)
    for area in sheet.findall(f"{MAIN}autoFilter"):
        _widen(area, additions)


def widen_table(table: Element, additions: Additions) -> None:
    """Take the new columns into a table, so that sorting it keeps names and spellings together."""
    if table.get("headerRowCount") == "0" or not _widen(table, additions):
        return
    for area in table.findall(f"{MAIN}autoFilter"):
        _widen(area, additions)
    columns = next(table.iter(f"{MAIN}tableColumns"))
    last = max(int(column.attrib["id"]) for column in columns)
    for number, heading in enumerate(additions.headings.values(), last + 1):
        etree.SubElement(columns, f"{MAIN}tableColumn", id=str(number), name=heading)
    columns.set("count", str(len(columns)))


def _widen(area: Element, additions: Additions) -> bool:
    """Take the new columns into an area that starts at the header and ends just before them.

    Return whether it is such an area.
    """
    if not additions.headings:
        return False
    cells = CellRange(area.attrib["ref"])
    if (cells.min_row, cells.max_col) != (additions.header_row, min(additions.headings)):
        return False
    cells.expand(right=len(additions.headings))
    area.set("ref", cells.coord)
    return True


def _set_width(sheet: Element, number: int, width: int) -> None:
    if (columns := sheet.find(f"{MAIN}cols")) is None:
        columns = etree.Element(f"{MAIN}cols")
        next(sheet.iter(f"{MAIN}sheetData")).addprevious(columns)
    for run in list(columns):  # One entry may cover every column up to the last.
        first, last = int(run.attrib["min"]), int(run.attrib["max"])
        if first <= number <= last:
            columns.remove(run)
            for start, end in ((first, number - 1), (number + 1, last)):
                if start <= end:
                    columns.append(rest := deepcopy(run))
                    rest.attrib.update({"min": str(start), "max": str(end)})
    place = {"min": str(number), "max": str(number)}
    etree.SubElement(columns, f"{MAIN}col", place, width=str(width), customWidth="1")
    columns[:] = sorted(columns, key=lambda run: int(run.attrib["min"]))


def _drop_downs(sheet: Element, additions: Additions, shift: int) -> None:
    """Offer each row's spellings in its katakana cell, which still takes any other text."""
    column, lists = additions.katakana_column + 1, sheet.find(f"{MAIN}dataValidations")
    if lists is None:
        lists = etree.Element(f"{MAIN}dataValidations")
    for old in list(lists):
        areas = MultiCellRange(old.attrib["sqref"])
        if any(area.min_col <= column <= area.max_col for area in areas):
            if not _is_ours(old, areas):
                return  # A cell can have only one.
            lists.remove(old)
    cells = defaultdict(list)
    for number, row in additions.rows.items():
        choices = list(row.choices)
        while len(",".join(choices)) > _LONGEST_LIST:
            choices.pop()
        if len(choices) > 1:
            cells[",".join(choices)].append(f"{get_column_letter(column)}{number + shift}")
    for listed, places in islice(cells.items(), _MOST_LISTS):
        rule = {"type": "list", "allowBlank": "1", "showErrorMessage": "0"}
        added = etree.SubElement(lists, f"{MAIN}dataValidation", rule, sqref=" ".join(places))
        etree.SubElement(added, f"{MAIN}formula1").text = f'"{listed}"'
    lists.set("count", str(len(lists)))
    before = [*sheet.iterchildren(*(MAIN + tag for tag in _BEFORE_VALIDATIONS))]
    before[-1].addnext(lists)
    if not len(lists):
        sheet.remove(lists)


def _is_ours(rule: Element, areas: MultiCellRange) -> bool:
    is_katakana = "ァ" <= rule.findtext(f"{MAIN}formula1", "")[1:2] <= "ヺ"
    return is_katakana and all(area.min_col == area.max_col for area in areas)
