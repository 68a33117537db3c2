"""The jobs behind /jlist. A file that someone sent is opened only here."""

from importlib import import_module
from typing import NamedTuple

from jname.bot.edition import Edition, Snapshot
from jname.bot.jobs.process import Limits
from jname.bot.lists import (
    Choices,
    ListError,
    Roster,
    Wishes,
    convert_roster,
    pasted_roster,
    read_roster,
    to_csv,
    to_xlsx,
)
from jname.bot.lists.own_columns import KATAKANA, SKIPPED
from jname.bot.lists.roster import ALL_SHEETS
from jname.bot.messages import File
from jname.core.translation import _

LIMITS = Limits(mebibytes=56, seconds=30)
MAX_NAMES = 1000
MAX_OWN_FILE = 8 * 2**20  # the list comes back larger than it went in
_BATCH = 8  # a larger one takes more memory
_LONGEST_PREVIEW = 200  # a cell may hold megabytes


class Order(NamedTuple):
    source: File | str  # an upload, or pasted names
    choices: Choices
    wishes: Wishes
    as_workbook: bool
    names_only: bool  # leave out all else that the list holds


class Line(NamedTuple):
    name: str
    katakana: str  # empty if the name cannot be read
    flag: str


class Listed(NamedTuple):
    data: bytes
    lines: list[Line]  # one for each person
    notes: list[str]
    rereading: Choices | None  # how to read `data`, if its spellings can be found again


def load(snapshot: Snapshot) -> Edition:
    # Imported now, so that they do not count against a job's memory.
    for module in ("chardet", "jname.bot.lists.workbook", "jname.bot.pictures"):
        import_module(module)
    edition = Edition.read(snapshot.restore(), snapshot.upload)
    edition.converter.convert("Zorbla", dictionary=False)  # the first guess reserves buffers
    return edition


def convert(edition: Edition, order: Order) -> Listed:
    """Raises ListError."""
    roster = _roster(edition, order.source, order.choices)
    converted = convert_roster(roster, edition.converter, order.wishes, batch=_BATCH)
    if order.names_only:
        converted = converted.names_only()
    written = to_xlsx(converted) if order.as_workbook else to_csv(converted)
    if len(written.data) > MAX_OWN_FILE:
        raise ListError(_("This list is too large to send back. Copy the names to a new file."))
    lines = [
        Line(entry.name[:_LONGEST_PREVIEW], entry.katakana, entry.flag)
        for entry in converted.entries
        if entry.flag != SKIPPED
    ]
    rereading = None
    if written.can_be_read_back:
        rereading = _rereading(converted.roster)._replace(given_only=order.wishes.given_only)
    return Listed(written.data, lines, converted.notes + written.notes, rereading)


def printed(
    edition: Edition, data: bytes, choices: Choices, paper: str, worksheets: bool
) -> tuple[File, int]:
    """The cards or worksheets for a list that `convert` wrote, and their number.

    Raises ListError.
    """
    from jname.bot import pictures

    roster, kana = _roster(edition, File("list", data), choices), edition.converter.kana
    if not all(KATAKANA in table.own for table in roster.tables):
        raise ListError("This is not a list that I converted.")
    wishes = Wishes(given_only=choices.given_only)
    converted = convert_roster(roster, edition.converter, wishes, batch=_BATCH)
    labels = [pictures.Label.of(katakana, name, kana) for name, katakana in converted.people]
    if worksheets:
        pdf = pictures.worksheets(labels, paper, kana, edition.strokes)
        return File("worksheets.pdf", pdf, pictures.worksheets_alt(len(labels), paper)), len(labels)
    pdf = pictures.desk_cards(labels, paper, edition.strokes)
    return File("cards.pdf", pdf, pictures.desk_cards_alt(len(labels), paper)), len(labels)


def _roster(edition: Edition, source: File | str, choices: Choices) -> Roster:
    choices = choices._replace(max_rows=MAX_NAMES, is_bilingual=True)
    if isinstance(source, str):
        return pasted_roster(source, edition.vocabulary, choices)
    return read_roster(source.data, source.name, edition.vocabulary, choices)


def _rereading(roster: Roster) -> Choices:
    columns = {table.name_columns for table in roster.tables}
    return Choices(
        column=columns.pop() if len(columns) == 1 else None,
        sheet=ALL_SHEETS if len(roster.tables) > 1 else roster.sheet,
    )
