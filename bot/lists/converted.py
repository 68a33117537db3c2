"""A roster with its spellings added."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from jname.bot.lists import own_columns
from jname.bot.lists.entries import Entry, Settler
from jname.bot.lists.own_columns import (
    ALTERNATIVES,
    FAMILY,
    FLAG,
    FORMS,
    GIVEN,
    KATAKANA,
    NOTE,
    ROMAJI,
    SPLIT,
    USUAL,
)
from jname.bot.lists.roster import Roster
from jname.bot.lists.rows import Row
from jname.bot.lists.table import Table
from jname.bot.lists.wishes import Wishes
from jname.core import Converter
from jname.core.translation import _, numeral


class ConvertedTable(NamedTuple):
    table: Table
    entries: list[Entry]  # one for each of the table's rows
    columns: Mapping[str, int]  # the place of each of ours, old or new

    @property
    def new_headings(self) -> dict[int, str]:
        new = (key for key in self.columns if key not in self.table.own)
        return {
            self.columns[key]: own_columns.unused(self.table.heading(key), self.table.header)
            for key in new
        }


@dataclass(frozen=True, slots=True)
class ConvertedList:
    roster: Roster
    tables: list[ConvertedTable]
    converter: Converter

    @property
    def entries(self) -> list[Entry]:
        return [entry for table in self.tables for entry in table.entries]

    @property
    def people(self) -> list[tuple[str, str]]:
        """The name and katakana for each card."""
        return [entry.card for entry in self.entries if entry.katakana]

    @property
    def notes(self) -> list[str]:
        """Sentences on how it was read."""
        notes = [*self.roster.notes, *(n for t in self.roster.tables for n in t.notes)]
        if hidden := sum(table.hidden_rows for table in self.roster.tables):
            notes.append(
                _("I passed over the hidden rows ({count}).").format(count=numeral(hidden))
            )
        return list(dict.fromkeys(notes))

    def changes(self, converted: ConvertedTable) -> Iterator[tuple[Row, Entry, dict[int, str]]]:
        """Each row, with the text for each of our columns that does not hold it yet."""
        for row, entry in zip(converted.table.rows, converted.entries, strict=True):
            old = _own_cells(converted.table, row)
            cells = self._cells(entry, old, converted.columns)
            changed = {key: text for key, text in cells.items() if old.get(key) != text}
            yield row, entry, {converted.columns[key]: text for key, text in changed.items()}

    def names_only(self) -> "ConvertedList":
        """The names and their spellings, without all else that the list holds."""
        entries = [entry for entry in self.entries if entry.flag != own_columns.SKIPPED]
        rows = [Row(number, [entry.name], entry.name) for number, entry in enumerate(entries, 2)]
        first = self.tables[0].table
        header = [first.heading("name")]
        table = Table(
            header, rows, (0,), (), {}, header_row=1, end=1, is_bilingual=first.is_bilingual
        )
        columns = {key: index for index, key in enumerate(self.tables[0].columns, 1)}
        converted = ConvertedTable(table, entries, columns)
        return replace(self, roster=Roster([table]), tables=[converted])

    def _cells(self, entry: Entry, old: Mapping[str, str], keys: Collection[str]) -> dict[str, str]:
        katakana = entry.katakana
        cells = {
            KATAKANA: katakana or old.get(KATAKANA, ""),
            ROMAJI: self.converter.kana.romaji(katakana),
            ALTERNATIVES: " / ".join(entry.alternatives),
            FLAG: entry.flag,
            NOTE: entry.note,
        }
        if old.get(NOTE) and not (old.get(FLAG) or entry.flag):  # Ours come with a flag.
            del cells[NOTE]
        if FAMILY in keys:
            for key, side in ((FAMILY, entry.sides.family), (GIVEN, entry.sides.given)):
                cells[key] = self.converter.forms(side).full_width if katakana else old.get(key, "")
        if FORMS[0] in keys:
            other = self.converter.forms(katakana)
            written = (other.hiragana, other.half_width, other.bank, other.guide)
            cells |= dict(zip(FORMS, written, strict=True))
        return cells


def convert_roster(
    roster: Roster,
    converter: Converter,
    wishes: Wishes,
    *,
    progress: Callable[[], object] = lambda: None,
    batch: int = 512,
) -> ConvertedList:
    """`progress` is called once a row. A larger `batch` is faster, and takes more memory."""
    tables, chosen, place = [], wishes.chosen or {}, 0
    for table in roster.tables:
        entries, places = [], _places(table, wishes)
        settler = Settler(converter, split=FAMILY in places, given_only=wishes.given_only)
        for start in range(0, len(table.rows), batch):
            rows = table.rows[start : start + batch]
            queries, doubts = zip(
                *(wishes.query(row, table, converter) for row in rows), strict=True
            )
            outcomes = converter.convert_many(
                queries, dictionary=wishes.dictionary, overrides=wishes.overrides
            )
            for row, doubt, outcome in zip(rows, doubts, outcomes, strict=True):
                doubted = row._replace(doubt=f"{row.doubt} {doubt}".strip())
                if spelling := chosen.get(place):  # It beats all that the row says.
                    entry = settler.entry(doubted._replace(spelling=spelling), {}, outcome)
                else:
                    entry = settler.entry(doubted, _own_cells(table, row), outcome)
                entries.append(entry)
                place += 1
                progress()
        tables.append(ConvertedTable(table, entries, places))
    return ConvertedList(roster, tables, converter)


def _places(table: Table, wishes: Wishes) -> dict[str, int]:
    """Columns that an earlier conversion added are kept up, asked for or not."""
    keys = list(USUAL)
    if wishes.split or table.own.keys() & SPLIT:
        keys += SPLIT
    if wishes.forms or table.own.keys() & FORMS:
        keys += FORMS
    new = [key for key in keys if key not in table.own]
    return {key: table.own[key] for key in keys if key in table.own} | {
        key: index for index, key in enumerate(new, table.end)
    }


def _own_cells(table: Table, row: Row) -> dict[str, str]:
    return {key: row.cells[index].strip() for key, index in table.own.items()}
