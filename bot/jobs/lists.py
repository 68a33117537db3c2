"""The jobs behind /jlist. A file that someone sent is opened only here."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from jname.bot.edition import Edition, Snapshot
from jname.bot.jobs.process import Limits
from jname.bot.lists import ListError, Table, convert_table, from_text, read_converted, read_table
from jname.bot.lists.table import Row
from jname.bot.messages import File
from jname.core import Result

LIMITS = Limits(mebibytes=56, seconds=30)
MAX_NAMES = 1000
MAX_OWN_FILE = 8 * 2**20  # the list comes back larger than it went in
_BATCH = 32  # a larger one takes more memory
_LONGEST_PREVIEW = 200  # a cell may hold megabytes


class Order(NamedTuple):
    source: File | str  # an upload, or pasted names
    column: str | None
    sheet: str | None
    lang: str | None
    overrides: Mapping[str, str]
    as_workbook: bool
    names_only: bool  # leave out all else that the list holds


class Line(NamedTuple):
    name: str
    katakana: str  # empty if the name cannot be read
    flag: str


class Listed(NamedTuple):
    data: bytes
    lines: list[Line]
    name_columns: tuple[int, ...]
    notes: tuple[str, ...]


def load(snapshot: Snapshot) -> Edition:
    # Imported now, so that they do not count against a job's memory.
    import_module("jname.bot.lists.workbook")
    import_module("jname.bot.pictures")
    return Edition.read(snapshot.restore(), snapshot.upload)


def convert(edition: Edition, order: Order) -> Listed:
    """Raises ListError."""
    table = _table(edition, order)
    if order.names_only:
        table = Table(["name"], [Row([r.name], r.name, r.doubt) for r in table.rows], (0,), ())
    converted = convert_table(
        table, edition.converter, lang=order.lang, overrides=order.overrides, batch=_BATCH
    )
    lines = []
    for (name, outcome), (flag, _) in zip(converted.entries, converted.flags(), strict=True):
        katakana = outcome.katakana if isinstance(outcome, Result) else ""
        lines.append(Line(name[:_LONGEST_PREVIEW], katakana, flag))
    data = converted.to_xlsx() if order.as_workbook else converted.to_csv()
    if len(data) > MAX_OWN_FILE:
        raise ListError("This list is too large to send back. Copy the names to a new file.")
    return Listed(data, lines, table.name_columns, table.notes)


def desk_cards(
    edition: Edition, data: bytes, name_columns: Sequence[int], paper: str
) -> tuple[File, int]:
    """The cards for a list that `convert` wrote, and their number. Raises ListError."""
    from jname.bot import pictures

    rows = read_converted(data, name_columns, edition.vocabulary)
    labels = [pictures.Label.of(kana, name, edition.converter.kana) for name, kana in rows]
    pdf = pictures.desk_cards(labels, paper, edition.strokes)
    return File("cards.pdf", pdf, pictures.desk_cards_alt(len(labels), paper)), len(labels)


def _table(edition: Edition, order: Order) -> Table:
    source, words, column = order.source, edition.vocabulary, order.column
    if isinstance(source, str):
        return from_text(source, words, column=column, max_rows=MAX_NAMES)
    return read_table(
        source.data, source.name, words, column=column, sheet=order.sheet, max_rows=MAX_NAMES
    )
