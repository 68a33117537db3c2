"""A table with its spellings added."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from jname.bot.lists.delimited import write_csv
from jname.bot.lists.table import Table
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
) -> ConvertedList:
    """`progress` is called once a row."""
    names = [row.name for row in table.rows]
    outcomes = converter.convert_many(names, lang=lang, dictionary=dictionary, overrides=overrides)
    entries = []
    for name, outcome in zip(names, outcomes, strict=True):
        entries.append(Entry(name, outcome if name else _NO_NAME))
        progress()
    return ConvertedList(table, entries)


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
