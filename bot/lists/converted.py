"""A table with its spellings added."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple

from jname.bot.lists.delimited import as_typed, read_csv, write_csv
from jname.bot.lists.errors import ListError
from jname.bot.lists.names import full_name
from jname.bot.lists.table import MAX_UNPACKED, ZIP_MARK, Table
from jname.bot.lists.vocabulary import Vocabulary
from jname.core import Converter, Result, Source, UnreadableName

ADDED_COLUMNS = ("katakana", "romaji", "alternatives", "flag", "note")
_NO_NAME = UnreadableName("This row has no name.")
_UNSURE = "An unsure guess: ask how the name is said."


class Entry(NamedTuple):
    name: str
    outcome: Result | UnreadableName


@dataclass(frozen=True, slots=True)
class ConvertedList:
    table: Table
    entries: list[Entry]  # one for each of the table's rows

    @property
    def results(self) -> list[Result]:
        return [outcome for _, outcome in self.entries if isinstance(outcome, Result)]

    def flags(self) -> list[tuple[str, str]]:
        """For each row: "error", "check" or nothing, and why."""
        pairs = zip(self.entries, self.table.rows, strict=True)
        return [_flag(entry.outcome, row.doubt) for entry, row in pairs]

    def to_csv(self) -> bytes:
        return write_csv(self._rows(), self.table.delimiter)

    def to_xlsx(self) -> bytes:
        from jname.bot.lists.workbook import write_xlsx

        return write_xlsx(self._rows())

    def _rows(self) -> list[list[str]]:
        header = self.table.header
        rows = [[*header, *(_unused(heading, header) for heading in ADDED_COLUMNS)]]
        for row, entry, flag in zip(self.table.rows, self.entries, self.flags(), strict=True):
            rows.append([*row.cells, *_spellings(entry.outcome), *flag])
        return rows


def convert_table(
    table: Table,
    converter: Converter,
    *,
    lang: str | None = None,
    dictionary: bool = True,
    overrides: Mapping[str, str] | None = None,
    progress: Callable[[], object] = lambda: None,
    batch: int = 512,
) -> ConvertedList:
    """`progress` is called once a row. A larger `batch` is faster, and takes more memory."""
    convert = partial(converter.convert_many, lang=lang, dictionary=dictionary, overrides=overrides)
    entries = []
    for start in range(0, len(table.rows), batch):
        names = [row.name for row in table.rows[start : start + batch]]
        for name, outcome in zip(names, convert(names), strict=True):
            entries.append(Entry(name, outcome if name else _NO_NAME))
            progress()
    return ConvertedList(table, entries)


def read_converted(
    data: bytes, name_columns: Sequence[int], words: Vocabulary
) -> list[tuple[str, str]]:
    """Each name and its katakana, back from `to_csv` or `to_xlsx`. Raises ListError."""
    if data.startswith(ZIP_MARK):
        from jname.bot.lists.workbook import Reader

        book = Reader(data, MAX_UNPACKED)
        rows = book.rows(book.titles[0])
    else:
        written, _ = read_csv(words, data.decode("utf-8-sig", "replace"))
        rows = ([*map(as_typed, row)] for row in written)
    header = next(rows, [])
    katakana = len(header) - len(ADDED_COLUMNS)
    if max(name_columns) >= katakana or not header[katakana].startswith(ADDED_COLUMNS[0]):
        raise ListError("This is not a list that I converted.")
    return [
        (full_name([row[index] for index in name_columns]), row[katakana])
        for row in rows
        if any(row[katakana : katakana + 1])
    ]


def _spellings(outcome: Result | UnreadableName) -> tuple[str, str, str]:
    if isinstance(outcome, UnreadableName):
        return "", "", ""
    return outcome.katakana, outcome.romaji, " / ".join(s.katakana for s in outcome.alternatives)


def _flag(outcome: Result | UnreadableName, doubt: str) -> tuple[str, str]:
    if isinstance(outcome, UnreadableName):
        return "error", str(outcome)
    unsure = _UNSURE if outcome.source is Source.UNSURE else ""
    reasons = " ".join(filter(None, [doubt, unsure, *outcome.notes]))
    return "check" if reasons else "", reasons


def _unused(heading: str, header: list[str]) -> str:
    """A list that was converted before keeps its old columns, which may hold corrections."""
    numbered = (f"{heading} {number}" for number in count(2))
    return next(text for text in numbered if text not in header) if heading in header else heading
