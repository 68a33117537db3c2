"""Turns a grid of cells into a table: a header, and rows that each have a name."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from jname.bot.lists.bilingual import bilingual
from jname.bot.lists.columns import KNOWN_ENOUGH, Sample
from jname.bot.lists.errors import ListError
from jname.bot.lists.grid import Grid, Line
from jname.bot.lists.header import MOST_TITLE_ROWS, count_titles, find_header
from jname.bot.lists.names import filled, is_name_like, share
from jname.bot.lists.own_columns import KATAKANA, find_own
from jname.bot.lists.references import LETTERS
from jname.bot.lists.rows import Row, RowReader
from jname.bot.lists.vocabulary import Vocabulary
from jname.core import Order
from jname.core.translation import N_, _, numeral

MAX_COLUMNS = 500
_COLUMN = N_("column {letter}")
_SAMPLE = 200  # rows that decide which column holds the names


class Choices(NamedTuple):
    """How someone asks for a list to be read."""

    column: str | tuple[int, ...] | None = None  # as it was typed, or the places
    country_column: str | None = None
    sheet: str | int | None = None  # its title, or its place
    encoding: str | None = None
    given_only: bool = False
    max_rows: int | None = None  # which also tightens the limit on a workbook's unpacked size
    is_bilingual: bool = False  # the headings that are added are in the caller's language too

    @property
    def heading(self) -> str | None:
        """What may be a heading, and so reveal the header."""
        return self.column if isinstance(self.column, str) else None


@dataclass(frozen=True, slots=True)
class Table:
    header: list[str]  # as wide as every row
    rows: list[Row]
    name_columns: tuple[int, ...]
    notes: tuple[str, ...]  # sentences on how it was read
    own: Mapping[str, int]  # the columns from an earlier conversion
    title: str = ""
    header_row: int = 0  # its number in the sheet, or that of the free row above the names
    hidden_columns: frozenset[int] = frozenset()
    end: int = 0  # the first column that is free all the way down
    titles: tuple[str, ...] = ()  # the rows above the header
    hidden_rows: int = 0
    order: Order | None = None  # that the columns were asked for in
    is_bilingual: bool = False

    def heading(self, english: str) -> str:
        """What a column that is added to it is called."""
        return bilingual(english) if self.is_bilingual else english

    def own_cells(self, row: Row) -> dict[str, str]:
        """Return a row's cells from an earlier conversion, by their columns' keys."""
        return {key: row.cells[index].strip() for key, index in self.own.items()}


def table_of(words: Vocabulary, grid: Grid, choices: Choices, *, headed: bool = True) -> Table:
    """Unless it may be `headed`, no row is taken for a header. Raises ListError."""
    most = choices.max_rows
    limit = most and 2 * most + MOST_TITLE_ROWS  # headers may repeat
    used = list(islice(_used(grid.lines), limit))
    lines = [line for line in used if not line.is_hidden]
    cells = [line.cells for line in lines]
    found = find_header(words, cells, choices.heading) if headed else None
    start = count_titles(words, cells) if found is None else found
    header = [] if found is None else cells[found]
    body = [line for line in lines[start:] if line.cells != header[: len(line.cells)]]
    if not body:
        raise ListError(_("There are no names in this list."))
    if most and (len(body) > most or len(used) == limit):
        message = _("That is more than {limit} names. Send the list in parts.")
        raise ListError(message.format(limit=numeral(most)))
    if found is None:
        header_row = _free_row(used, body[0].number)
    else:
        header_row = lines[found].number
        if found and _is_upper_header(words, cells[found - 1]):
            header, start = _joined(cells[found - 1], header), start - 1

    overflowing = {line.number for line in body if 0 < len(header) < len(line.cells)}
    if len(overflowing) > len(body) / 2:  # then the last column just has no heading
        overflowing = set()
    end = max(len(line.cells) for line in used if line.number >= header_row)
    width = max(len(header), *(len(line.cells) for line in body))
    for row in (header, *(line.cells for line in body)):
        row += [""] * (width - len(row))

    columns = [filled([line.cells[i] for line in body[:_SAMPLE]]) for i in range(width)]
    own = find_own(header, columns)
    wants_preferred = choices.given_only
    if KATAKANA in own and (spelt := columns[own[KATAKANA]]):
        # The spellings must be paired with the names that they were made from.
        wants_preferred = share(spelt, lambda cell: "・" in cell or len(cell.split()) > 1) < 0.5
    for index in {*own.values(), *grid.hidden_columns}.intersection(range(width)):
        columns[index] = []
    merged = {column for row, column in grid.merged_with_next if row == header_row}
    reader = RowReader(
        Sample(words, header, columns, merged),
        choices.column,
        choices.country_column,
        wants_preferred=wants_preferred,
    )
    rows = reader.rows(body, overflowing)
    if found is None:
        if len(rows) > 1 and reader.may_be_header(rows[0]):
            rows[0] = rows[0].doubted(_("This may be a header, not a name."))
        header = _made_up_header(reader, width, choices.is_bilingual)
    return Table(
        header,
        rows,
        tuple(reader.columns.all),
        tuple(reader.notes),
        own,
        grid.title,
        header_row,
        grid.hidden_columns,
        max(end, width),
        tuple(" ".join(filled(row)) for row in cells[:start]),
        len(used) - len(lines),
        reader.order,
        choices.is_bilingual,
    )


def promise(words: Vocabulary, grid: Grid, column: str | None) -> int:
    """How likely a sheet is to be the list: from 3 for a header over names, to -1 if empty."""
    rows = [line.cells for line in islice(_used(grid.lines), 2 * MOST_TITLE_ROWS)]
    if not rows:
        return -1
    found = find_header(words, rows, column)
    header, body = ([], rows) if found is None else (rows[found], rows[found + 1 :])
    best = 0
    for index in range(max(map(len, rows))):
        cells = filled([row[index] for row in body if index < len(row)])
        names = [cell for cell in cells if is_name_like(cell) and not words.is_no_person(cell)]
        heading = words.name_heading(header[index]) if index < len(header) else None
        if names and ((column and header) or (heading and heading.rank < 2)):
            return 3
        if words.given_share(cells) >= KNOWN_ENOUGH:
            best = 2
        elif names and heading:
            best = max(best, 1)
    return best


def _used(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines that are not empty, without the empty cells at their ends."""
    for line in lines:
        while line.cells and not line.cells[-1].strip():
            line.cells.pop()
        if len(line.cells) > MAX_COLUMNS:
            raise ListError(_("This list has more than {limit} columns.").format(limit=MAX_COLUMNS))
        if line.cells:
            yield line


def _free_row(used: Sequence[Line], first: int) -> int:
    """The row above the first name, unless it is hidden."""
    return 0 if any(line.number == first - 1 and line.is_hidden for line in used) else first - 1


def _is_upper_header(words: Vocabulary, row: Sequence[str]) -> bool:
    """Whether this is the row of “ID, Name”, above that of “First, Last”."""
    return len(filled(row)) > 1 and all(map(words.is_heading, filled(row)))


def _joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    header = [*lower, *[""] * (len(upper) - len(lower))]
    for index, heading in enumerate(upper):
        header[index] = header[index] or heading
    return header


def _made_up_header(reader: RowReader, width: int, is_bilingual: bool) -> list[str]:
    unknown = _(_COLUMN) if is_bilingual else _COLUMN
    header = [unknown.format(letter=letter) for letter in LETTERS[:width]]
    given, _middle, family, whole = reader.columns
    for heading, columns in (
        (N_("first name"), given),
        (N_("last name"), family),
        (N_("name"), whole),
    ):
        if len(columns) == 1:
            header[columns[0]] = bilingual(heading) if is_bilingual else heading
    return header
