"""The jobs behind /jlist. A file that someone sent is opened only here."""

import gc
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from jname.bot.config import build_converter
from jname.bot.edition import Snapshot
from jname.bot.jobs.child import Limits, report_progress
from jname.bot.lists import (
    Choices,
    ConvertedList,
    ListError,
    Roster,
    Vocabulary,
    Wishes,
    convert_roster,
    pasted_roster,
    read_roster,
    to_csv,
    to_xlsx,
)
from jname.bot.lists.own_columns import KATAKANA, SKIPPED
from jname.bot.lists.sheets import ALL_SHEETS
from jname.bot.messages import File, ListRow
from jname.bot.strokes import Strokes
from jname.core import Converter, Overrides, Role, UnreadableName
from jname.core.parsing.characters import is_latin
from jname.core.translation import _

LIMITS = Limits(mebibytes=80, seconds=30)
MAX_NAMES = 1000
MAX_OWN_FILE = 8 * 2**20  # the list comes back larger than it went in
_BATCH = 2500  # characters; a larger one is hardly faster, and takes more memory
_LONGEST_PREVIEW = 200  # a cell may hold megabytes


class Tools(NamedTuple):
    converter: Converter
    vocabulary: Vocabulary
    strokes: Strokes


class ListJob(NamedTuple):
    """A list, and how to read, convert and write it."""

    source: File | str  # an upload, or pasted names
    choices: Choices
    wishes: Wishes
    as_workbook: bool
    names_only: bool  # leave out all else that the list holds


class Listed(NamedTuple):
    """A converted list: the file, and what a reply shows of it."""

    data: bytes
    rows: list[ListRow]  # one for each person
    notes: list[str]
    rereading: Choices | None  # how to read `data`, if its spellings can be found again


def load(snapshot: Snapshot) -> Tools:
    """Load what every list needs. The serving process has checked these rules already.

    Each language and script, and the libraries of workbooks and pictures, load when a list first
    needs them. The limit on memory has room for them all.
    """
    config = snapshot.restore()
    converter = build_converter(config, uploaded=snapshot.upload)
    converter.convert("Zorbla", dictionary=False)  # the first guess reserves buffers
    gc.freeze()  # so that no collection during a job searches the rules for garbage
    return Tools(converter, Vocabulary(config.rules), Strokes(config.rules))


def convert(tools: Tools, job: ListJob) -> Listed:
    """Read, convert and write a list. Raises ListError."""
    roster = _roster(tools, job.source, job.choices)
    converted = _converted(tools, roster, job.wishes)
    if job.names_only:
        converted = converted.names_only()
    written = to_xlsx(converted) if job.as_workbook else to_csv(converted)
    if len(written.data) > MAX_OWN_FILE:
        raise ListError(_("This list is too large to send back. Copy the names to a new file."))
    rereading = None
    if written.can_be_read_back:
        rereading = _rereading(converted.roster)._replace(given_only=job.wishes.given_only)
    return Listed(written.data, _rows(converted), converted.notes + written.notes, rereading)


def printed(
    tools: Tools, data: bytes, choices: Choices, paper: str, worksheets: bool
) -> tuple[File, int]:
    """Return the cards or worksheets for a list that `convert` wrote, and their number.

    Raises ListError.
    """
    from jname.bot import pictures

    roster, kana = _roster(tools, File("list", data), choices), tools.converter.kana
    if not all(KATAKANA in table.own for table in roster.tables):
        raise ListError("This is not a list that I converted.")
    wishes = Wishes(given_only=choices.given_only, overrides=_own_spellings(tools, roster))
    converted = _converted(tools, roster, wishes)
    labels = [pictures.SpelledName.of(katakana, name, kana) for name, katakana in converted.people]
    if worksheets:
        pdf = pictures.worksheets(labels, paper, kana, tools.strokes)
        return File("worksheets.pdf", pdf, pictures.worksheets_alt(len(labels), paper)), len(labels)
    pdf = pictures.desk_cards(labels, paper, tools.strokes)
    return File("cards.pdf", pdf, pictures.desk_cards_alt(len(labels), paper)), len(labels)


def _own_spellings(tools: Tools, roster: Roster) -> Overrides:
    """Return a converted list's spellings as overrides, so that its names are not guessed again."""
    overrides = Overrides()
    for table in roster.tables:
        for row in table.rows:
            name, katakana = str(row.person.name), table.own_cells(row)[KATAKANA]
            if _divides_by_sound(tools.vocabulary, name, katakana):
                with suppress(UnreadableName):
                    overrides.update(tools.converter.keyed({name: katakana}))
    return overrides


def _divides_by_sound(words: Vocabulary, name: str, katakana: str) -> bool:
    """Whether a spelling's sound alone tells its given name from its family name."""
    if not name or not all(map(is_latin, name)) or katakana.count("・") > 1:
        return False
    return all(token.role not in (Role.TITLE, Role.SUFFIX) for token in words.parse(name).tokens)


def _roster(tools: Tools, source: File | str, choices: Choices) -> Roster:
    choices = choices._replace(max_rows=MAX_NAMES, is_bilingual=True)
    if isinstance(source, str):
        return pasted_roster(source, tools.vocabulary, choices)
    return read_roster(source.data, source.name, tools.vocabulary, choices)


def _converted(tools: Tools, roster: Roster, wishes: Wishes) -> ConvertedList:
    total, done = sum(len(table.rows) for table in roster.tables), count(1)

    def progress() -> None:
        report_progress(next(done) / total)

    return convert_roster(roster, tools.converter, wishes, progress=progress, batch=_BATCH)


def _rows(converted: ConvertedList) -> list[ListRow]:
    rows = []
    for place, entry in enumerate(converted.entries):
        if entry.flag != SKIPPED:
            name, katakana = entry.name[:_LONGEST_PREVIEW], entry.katakana
            others, flag, note = entry.alternatives, entry.flag, entry.note
            rows.append(ListRow(place, name, katakana, entry.romaji, others, flag, note))
    return rows


def _rereading(roster: Roster) -> Choices:
    """Return the choices that find the same names in the roster once it is converted."""
    columns = {table.name_columns for table in roster.tables}
    return Choices(
        column=columns.pop() if len(columns) == 1 else None,
        sheet=ALL_SHEETS if len(roster.tables) > 1 else roster.sheet,
    )
