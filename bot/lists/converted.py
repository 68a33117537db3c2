"""A roster with its spellings added."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from jname.bot.lists.entries import Entry
from jname.bot.lists.own_columns import ALTERNATIVES, FLAG, KATAKANA, NOTE, ROMAJI, SKIPPED, unused
from jname.bot.lists.roster import Roster
from jname.bot.lists.rows import Person, Row
from jname.bot.lists.tabulating import Table
from jname.core.translation import _, numeral


class ConvertedTable(NamedTuple):
    table: Table
    entries: list[Entry]  # one for each of the table's rows
    columns: Mapping[str, int]  # the place of each of ours, old or new

    @property
    def new_headings(self) -> dict[int, str]:
        """The heading of each column that is added, by its place."""
        return {
            place: unused(self.table.heading(key), self.table.header)
            for key, place in self.columns.items()
            if key not in self.table.own
        }

    def changes(self) -> Iterator[tuple[Row, Entry, dict[int, str]]]:
        """Yield each row, with the text for each of our columns that does not hold it yet."""
        for row, entry in zip(self.table.rows, self.entries, strict=True):
            old = self.table.own_cells(row)
            new, changed = _cells(entry, old), {}
            for key, place in self.columns.items():
                text = new.get(key, old.get(key, ""))
                if text != old.get(key):
                    changed[place] = text
            yield row, entry, changed


@dataclass(frozen=True, slots=True)
class ConvertedList:
    roster: Roster
    tables: list[ConvertedTable]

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
        notes = list(self.roster.notes)
        for table in self.roster.tables:
            notes += table.notes
        if hidden := sum(table.hidden_rows for table in self.roster.tables):
            note = _("I passed over the hidden rows ({count}).")
            notes.append(note.format(count=numeral(hidden)))
        return list(dict.fromkeys(notes))

    def names_only(self) -> "ConvertedList":
        """Return the names and their spellings, without all else that the list holds."""
        entries = [entry for entry in self.entries if entry.flag != SKIPPED]
        rows = [Row(number, [e.name], Person(e.name)) for number, e in enumerate(entries, 2)]
        first = self.tables[0]
        table = Table(
            header=[first.table.heading("name")],
            rows=rows,
            name_columns=(0,),
            notes=(),
            own={},
            header_row=1,
            end=1,
            is_bilingual=first.table.is_bilingual,
        )
        columns = {key: place for place, key in enumerate(first.columns, 1)}
        return ConvertedList(Roster([table]), [ConvertedTable(table, entries, columns)])


def _cells(entry: Entry, old: Mapping[str, str]) -> dict[str, str]:
    """Return the text for our columns, by their keys. A cell that is left out stays as it is."""
    cells = dict(entry.other_cells)
    cells[ROMAJI] = entry.romaji
    cells[ALTERNATIVES] = " / ".join(entry.alternatives)
    cells[FLAG] = entry.flag
    if entry.katakana:
        cells[KATAKANA] = entry.katakana
    if entry.flag or old.get(FLAG):  # A note with no flag is the user's own.
        cells[NOTE] = entry.note
    return cells
