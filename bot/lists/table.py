"""Turns a file or pasted text into a table of rows, each with its name."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from jname.bot.lists.columns import LETTERS, choose_columns, describe
from jname.bot.lists.delimited import read_csv, read_pasted
from jname.bot.lists.errors import ListError, quoted
from jname.bot.lists.header import MOST_TITLE_ROWS, count_titles, find_header
from jname.bot.lists.names import full_name, is_name_like
from jname.bot.lists.vocabulary import Vocabulary

MAX_UNPACKED_IN_CHAT = 8 << 20
MAX_UNPACKED = 1 << 30
MAX_COLUMNS = 500
ZIP_MARK = b"PK\x03\x04"
_SAMPLE = 200  # rows that decide which column holds the names
_OTHER_FORMATS = {".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".doc", ".docx", ".odt", ".rtf"}


class Row(NamedTuple):
    cells: list[str]
    name: str
    doubt: str  # why the name may have been misread


@dataclass(frozen=True, slots=True)
class Table:
    header: list[str]  # as wide as every row
    rows: list[Row]
    name_columns: tuple[int, ...]
    notes: tuple[str, ...]  # sentences on how the file was read
    delimiter: str = ","


def read_table(
    data: bytes,
    filename: str,
    words: Vocabulary,
    *,
    column: str | None = None,
    sheet: str | None = None,
    max_rows: int | None = None,
) -> Table:
    """Read CSV or xlsx. `max_rows` also tightens the limit on unpacked size. Raises ListError."""
    suffix = PurePath(filename).suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise ListError(f"I can't read {suffix} files. Save the list as .xlsx or CSV UTF-8.")
    if data.startswith(ZIP_MARK):
        return _from_workbook(words, data, column, sheet, max_rows)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ListError("This workbook has a password or an old format. Save it as plain .xlsx.")
    rows, delimiter = read_csv(words, _decoded(data))
    table = _table(words, rows, column, max_rows)
    # An Excel that saves semicolons also expects them.
    return replace(table, delimiter=";") if delimiter == ";" else table


def from_text(
    text: str, words: Vocabulary, *, column: str | None = None, max_rows: int | None = None
) -> Table:
    """Read pasted names. Raises ListError."""
    return _table(words, read_pasted(words, text), column, max_rows)


def _decoded(data: bytes) -> str:
    advice = "Save it again as “CSV UTF-8” (in Excel: File, Save As), or as .xlsx."
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ListError(f"This file is not UTF-8 text (line {line}). {advice}") from None
    if "\0" in text[:2]:  # UTF-16 can pass for UTF-8
        raise ListError(f"This file is not UTF-8 text. {advice}")
    return text.replace("\0", "")  # fixed-width exports pad with it


def _from_workbook(
    words: Vocabulary, data: bytes, column: str | None, sheet: str | None, max_rows: int | None
) -> Table:
    from jname.bot.lists.workbook import Reader

    book = Reader(data, MAX_UNPACKED_IN_CHAT if max_rows else MAX_UNPACKED)
    tops = {title: _used(book.rows(title), MOST_TITLE_ROWS) for title in book.titles}
    titles = [title for title, top in tops.items() if top]
    if not titles:
        raise ListError("This workbook is empty.")
    listing = ", ".join(map(quoted, titles[:10]))
    if sheet:
        chosen = next((title for title in titles if title.casefold() == sheet.casefold()), None)
        if chosen is None:
            raise ListError(f"There is no sheet {quoted(sheet)}. The sheets are {listing}.")
    else:
        chosen = max(titles, key=lambda title: find_header(words, tops[title], column) is not None)
    table = _table(words, book.rows(chosen), column, max_rows)
    if sheet or len(titles) == 1:
        return table
    note = f"Of the sheets {listing}, I read {quoted(chosen)}."
    return replace(table, notes=(note, *table.notes))


def _used(rows: Iterable[list[str]], limit: int | None) -> list[list[str]]:
    """The rows that are not empty, without the empty cells at their ends."""

    def trimmed() -> Iterator[list[str]]:
        for row in rows:
            while row and not row[-1].strip():
                row.pop()
            if len(row) > MAX_COLUMNS:
                raise ListError(f"This list has more than {MAX_COLUMNS} columns.")
            if row:
                yield row

    return list(islice(trimmed(), limit))


def _table(
    words: Vocabulary, source: Iterable[list[str]], column: str | None, max_rows: int | None
) -> Table:
    limit = max_rows and 2 * max_rows + MOST_TITLE_ROWS  # headers may repeat
    rows = _used(source, limit)
    found = find_header(words, rows, column)
    start = count_titles(words, rows) if found is None else found
    header = [] if found is None else rows[found]
    body = [row for row in rows[start:] if row != header]
    if not body:
        raise ListError("There are no names in this list.")
    if max_rows and (len(body) > max_rows or len(rows) == limit):
        raise ListError(f"That is more than {max_rows:,} names. Send the list in parts.")
    notes = [_skipped(rows[:start])] if start else []
    return _with_names(words, header, body, column, notes)


def _with_names(
    words: Vocabulary,
    header: list[str],
    body: list[list[str]],
    column: str | None,
    notes: list[str],
) -> Table:
    overflows = [0 < len(header) < len(row) for row in body]
    if sum(overflows) > len(body) / 2:  # then the last column just has no heading
        overflows = [False] * len(body)
    width = max(len(header), *map(len, body))
    for row in (header, *body):
        row += [""] * (width - len(row))
    chosen = choose_columns(words, header, body[:_SAMPLE], column)
    if width > 1 and not column:
        notes.append(f"The names are from {describe(header, chosen)}.")
    names = (full_name([row[index] for index in chosen]) for row in body)
    rows = [
        Row(cells, name, _doubt(words, name, overflows))
        for cells, name, overflows in zip(body, names, overflows, strict=True)
    ]
    if not any(header):
        header = [f"column {letter}" for letter in LETTERS[:width]]
        if len(chosen) == 1:
            header[chosen[0]] = "name"
    return Table(header, rows, tuple(chosen), tuple(notes))


def _doubt(words: Vocabulary, name: str, overflows: bool) -> str:
    if overflows:
        return "This row has more cells than the header."
    return "" if is_name_like(name) and not words.is_label(name) else "This may not be a name."


def _skipped(titles: Sequence[Sequence[str]]) -> str:
    more = f" and {len(titles) - 1} more" * (len(titles) > 1)
    return f"I left out the title row {quoted(' '.join(titles[0]))}{more}."
