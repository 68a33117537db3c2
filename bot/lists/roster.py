"""Reads a file, or pasted text, as one or more tables."""

import re
from dataclasses import dataclass, replace
from pathlib import PurePath

from jname.bot.lists.delimited import read_csv, read_pasted
from jname.bot.lists.errors import ListError, quoted
from jname.bot.lists.grid import Grid
from jname.bot.lists.sheets import Content, chosen_sheets, content_of, listing
from jname.bot.lists.tabulating import Choices, Table, table_of
from jname.bot.lists.vocabulary import Vocabulary
from jname.core.translation import _, numeral

MAX_UNPACKED_IN_CHAT = 8 << 20
MAX_UNPACKED = 1 << 30
_OTHER_FORMATS = {".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".doc", ".docx", ".odt", ".rtf"}
# What Excel saves. Given a free choice, chardet misreads short Western lists.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_LEGACY = {"cp932": "Shift JIS (cp932)", "cp1252": "Windows-1252", "cp1251": "Windows-1251"}
_ACCENTED = re.compile(r"[A-Za-z][^\0-\x7f]|[^\0-\x7f][A-Za-z]")
_NO_CHOICES = Choices()


@dataclass(frozen=True, slots=True)
class Roster:
    """A file's tables, and what is needed to write it again."""

    tables: list[Table]
    notes: tuple[str, ...] = ()  # sentences on how the file was read
    delimiter: str = ","
    workbook: bytes | None = None  # the file, if it is one
    sheet: int | None = None  # the place of the one that was read, for `Choices`


def read_roster(
    data: bytes, filename: str, words: Vocabulary, choices: Choices = _NO_CHOICES
) -> Roster:
    """Read CSV or xlsx. Raises ListError."""
    suffix = PurePath(filename).suffix.lower()
    if suffix in _OTHER_FORMATS:
        message = _("I can't read {suffix} files. Save the list as .xlsx or CSV.")
        raise ListError(message.format(suffix=suffix))
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(words, data, choices)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ListError(_("This workbook has a password or an old format. Save it as plain .xlsx."))
    return _from_csv(words, data, choices)


def pasted_roster(text: str, words: Vocabulary, choices: Choices = _NO_CHOICES) -> Roster:
    """Read pasted cells or names. Raises ListError."""
    is_one_line = len(text.strip().splitlines()) == 1
    grid = Grid.of(read_pasted(words, text))
    return Roster([table_of(words, grid, choices, headed=not is_one_line)])


def _from_csv(words: Vocabulary, data: bytes, choices: Choices) -> Roster:
    text, encoding = _decoded(data, choices.encoding)
    # Fixed-width exports pad with NUL.
    rows, delimiter = read_csv(words, text.removeprefix("\ufeff").replace("\0", ""))
    table, notes = table_of(words, Grid.of(rows), choices), []
    if encoding in _LEGACY and not (choices.encoding or data.isascii()):
        note = _("I read the file as {encoding}, which is a guess.")
        notes.append(note.format(encoding=_LEGACY[encoding]))
        table = _doubting_accents(table, _LEGACY[encoding])
    # An Excel that saves semicolons also expects them.
    return Roster([table], tuple(notes), ";" if delimiter == ";" else ",")


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    """Return the text and its encoding, which is detected unless it is given. Raises ListError."""
    import chardet

    if not encoding:
        likely, whole = [*_UNICODE, *_LEGACY], len(data) + 1
        found = chardet.detect(data, max_bytes=whole, compat_names=False, include_encodings=likely)
        encoding = found["encoding"]
    advice = _("Save it as .xlsx or “CSV UTF-8”, or name its encoding, such as cp1250.")
    if encoding is None:
        raise ListError(_("This file is not text that I can read.") + " " + advice)
    try:
        return data.decode(encoding), encoding
    except LookupError:
        cause = _("I know no encoding {encoding}.")
    except ValueError:
        cause = _("This file is not in the encoding {encoding}.")
    raise ListError(f"{cause.format(encoding=quoted(encoding))} {advice}")


def _doubting_accents(table: Table, encoding: str) -> Table:
    """Doubt each accented name, since Windows-1250 passes for 1252, and makes Wałęsa Wa³êsa."""
    doubt = _("Check the accents: I guessed that the file is in {encoding}.")
    doubt = doubt.format(encoding=encoding)
    rows = list(table.rows)
    for index, row in enumerate(rows):
        if _ACCENTED.search(str(row.person.name)):
            rows[index] = row.doubted(doubt)
    return replace(table, rows=rows)


def _from_workbook(words: Vocabulary, data: bytes, choices: Choices) -> Roster:
    from jname.bot.lists.workbook import Reader

    book = Reader(data, MAX_UNPACKED_IN_CHAT if choices.max_rows else MAX_UNPACKED)
    contents = {title: content_of(words, book.top(title), choices.heading) for title in book.titles}
    contents = {title: kind for title, kind in contents.items() if kind is not Content.NOTHING}
    if not contents:
        raise ListError(_("This workbook is empty."))
    chosen, tables = chosen_sheets(contents, choices.sheet), list[Table]()
    for title in chosen:
        try:
            tables.append(table_of(words, book.grid(title), choices))
        except ListError as error:
            if len(contents) > 1:
                message = _("Sheet {sheet}: {problem}").format(sheet=quoted(title), problem=error)
                error.args = (message,)
            raise
        if choices.max_rows and sum(len(table.rows) for table in tables) > choices.max_rows:
            message = _("The sheets hold more than {limit} names in all.")
            raise ListError(message.format(limit=numeral(choices.max_rows)))
    notes = []
    if len(contents) > 1 and chosen[0].casefold() != str(choices.sheet).casefold():
        note = _("Of the sheets {sheets}, I read {chosen}.")
        notes.append(note.format(sheets=listing(contents), chosen=listing(chosen)))
    place = list(contents).index(chosen[0]) if len(chosen) == 1 else None
    return Roster(tables, tuple(notes), workbook=data, sheet=place)
