"""Turns a grid of cells into a table: a header, and rows that each have a name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from jname.bot.lists.bilingual import bilingual
from jname.bot.lists.columns import Sample
from jname.bot.lists.errors import ListError
from jname.bot.lists.grid import Grid, Line
from jname.bot.lists.header import MOST_TITLE_ROWS, count_titles, find_header
from jname.bot.lists.names import filled, share
from jname.bot.lists.own_columns import KATAKANA, find_own
from jname.bot.lists.references import LETTERS
from jname.bot.lists.rows import Row, RowReader
from jname.bot.lists.vocabulary import Vocabulary
from jname.core import Order
from jname.core.translation import N_, _, numeral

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
        """The column as it was typed, which may be a heading and so reveal the header."""
        return self.column if isinstance(self.column, str) else None


@dataclass(frozen=True, slots=True)
class Table:
    """One sheet's list, as it was read."""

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

    @property
    def shown_columns(self) -> list[int]:
        return [index for index in range(len(self.header)) if index not in self.hidden_columns]

    def heading(self, english: str) -> str:
        """Return the heading for a column that is added."""
        return bilingual(english) if self.is_bilingual else english

    def own_cells(self, row: Row) -> dict[str, str]:
        """Return a row's cells from an earlier conversion, by their columns' keys."""
        return {key: row.cells[index].strip() for key, index in self.own.items()}


class _Layout(NamedTuple):
    """Where a list stands in its grid."""

    titles: tuple[str, ...]
    header: list[str]  # empty if there is none
    header_row: int
    body: list[Line]


def table_of(words: Vocabulary, grid: Grid, choices: Choices, *, headed: bool = True) -> Table:
    """Read a grid's header and rows. Raises ListError.

    Unless it may be `headed`, no row is taken for a header.
    """
    most = choices.max_rows
    limit = 2 * most + MOST_TITLE_ROWS if most else None  # Headers may repeat.
    used = list(islice(grid.used_lines(), limit))
    titles, header, header_row, body = _layout(words, used, choices.heading, headed)
    if most and (len(body) > most or len(used) == limit):
        message = _("That is more than {limit} names. Send the list in parts.")
        raise ListError(message.format(limit=numeral(most)))

    has_header, overflowing = bool(header), _overflowing(header, body)
    end = max(len(line.cells) for line in used if line.number >= header_row)
    width = _pad([header, *(line.cells for line in body)])
    columns = [filled([line.cells[i] for line in body[:_SAMPLE]]) for i in range(width)]
    own = find_own(header, columns)
    wants_preferred = choices.given_only
    if KATAKANA in own and columns[own[KATAKANA]]:
        # The spellings must be paired with the names that they were made from.
        wants_preferred = share(columns[own[KATAKANA]], _has_several_words) < 0.5
    for index in {*own.values(), *grid.hidden_columns}.intersection(range(width)):
        columns[index] = []  # It cannot hold the names.

    merged = {column for row, column in grid.merged_with_next if row == header_row}
    reader = RowReader(
        Sample(words, header, columns, merged),
        choices.column,
        choices.country_column,
        wants_preferred=wants_preferred,
    )
    rows = reader.rows(body, overflowing)
    if not has_header:
        header = _made_up_header(reader, width, choices.is_bilingual)
        if len(rows) > 1 and reader.may_be_header(rows[0]):
            rows[0] = rows[0].doubted(_("This may be a header, not a name."))
    return Table(
        header=header,
        rows=rows,
        name_columns=tuple(reader.columns.all),
        notes=tuple(reader.notes),
        own=own,
        title=grid.title,
        header_row=header_row,
        hidden_columns=grid.hidden_columns,
        end=max(end, width),
        titles=titles,
        hidden_rows=sum(line.is_hidden for line in used),
        order=reader.order,
        is_bilingual=choices.is_bilingual,
    )


def _layout(words: Vocabulary, used: Sequence[Line], column: str | None, headed: bool) -> _Layout:
    """Divide the visible lines into titles, a header and a body. Raises ListError if empty."""
    lines = [line for line in used if not line.is_hidden]
    cells = [line.cells for line in lines]
    found = find_header(words, cells, column) if headed else None
    if found is None:
        start, header = count_titles(words, cells), []
    else:
        start, header = found, cells[found]
    body = [line for line in lines[start:] if line.cells != header[: len(line.cells)]]
    if not body:
        raise ListError(_("There are no names in this list."))
    if found is None:
        header_row = _free_row(used, body[0].number)
    else:
        header_row = lines[found].number
        if found > 0 and _is_upper_header(words, cells[found - 1]):
            start, header = found - 1, _joined(cells[found - 1], header)
    titles = tuple(" ".join(filled(row)) for row in cells[:start])
    return _Layout(titles, header, header_row, body)


def _overflowing(header: Sequence[str], body: Sequence[Line]) -> set[int]:
    """Return the numbers of the lines that have more cells than the header."""
    numbers = {line.number for line in body if 0 < len(header) < len(line.cells)}
    if len(numbers) > len(body) / 2:  # Then the last column just has no heading.
        return set()
    return numbers


def _pad(rows: Sequence[list[str]]) -> int:
    """Make every row as wide as the widest, and return that width."""
    width = max(map(len, rows))
    for row in rows:
        row.extend([""] * (width - len(row)))
    return width


def _has_several_words(spelling: str) -> bool:
    return "・" in spelling or len(spelling.split()) > 1


def _free_row(used: Sequence[Line], first: int) -> int:
    """Return the number of the row above the first name, or 0 if that is hidden."""
    if any(line.number == first - 1 and line.is_hidden for line in used):
        return 0
    return first - 1


def _is_upper_header(words: Vocabulary, row: Sequence[str]) -> bool:
    """Whether this is the row of “ID, Name”, above that of “First, Last”."""
    return len(filled(row)) > 1 and all(map(words.is_heading, filled(row)))


def _joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """Return the lower header, with the upper one's heading wherever it has none."""
    header = [*lower, *[""] * (len(upper) - len(lower))]
    for index, heading in enumerate(upper):
        header[index] = header[index] or heading
    return header


def _made_up_header(reader: RowReader, width: int, is_bilingual: bool) -> list[str]:
    """Return a header for a list that has none."""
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
