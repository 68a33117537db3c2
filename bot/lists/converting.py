"""Converts a roster: each distinct row once, in batches that other processes can take."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, islice
from typing import NamedTuple, TypeAlias

from jname.bot.lists.converted import ConvertedList, ConvertedTable
from jname.bot.lists.entries import Entry, Settler
from jname.bot.lists.own_columns import FAMILY, FORMS, SPLIT, USUAL
from jname.bot.lists.roster import Roster
from jname.bot.lists.rows import Person
from jname.bot.lists.tabulating import Table
from jname.bot.lists.wishes import Wishes
from jname.core import Converter, Order


class Case(NamedTuple):
    """All in a row and its table that decides the row's entry."""

    person: Person
    own: tuple[tuple[str, str], ...]  # the cells from an earlier conversion, by their columns' keys
    order: Order | None  # that the table's columns were asked for in
    is_split: bool  # the table gets columns for the family and given names


Batch: TypeAlias = Sequence[Case]
MapBatches: TypeAlias = Callable[
    [Callable[[Batch], list[Entry]], Sequence[Batch]], Iterable[list[Entry]]
]


def convert_roster(
    roster: Roster,
    converter: Converter,
    wishes: Wishes,
    *,
    progress: Callable[[], object] = lambda: None,
    batch: int = 4000,
    map_batches: MapBatches = map,
) -> ConvertedList:
    """Give each row its entry, and call `progress` once for each.

    A `batch` is so many characters of names: a larger one is faster, and takes more memory.
    `map_batches` may be a process pool's `map`.
    """
    columns = [_own_places(table, wishes) for table in roster.tables]
    keys = set(chain.from_iterable(columns))
    wishes = wishes._replace(split=FAMILY in keys, forms=FORMS[0] in keys)
    cases = list(_cases(roster.tables, columns, wishes))
    repeats = Counter(cases)
    distinct = list(repeats)
    batches = list(_batches(distinct, batch))
    converted = map_batches(partial(_entries, converter, wishes), batches)
    entry_of = {}
    for case, entry in zip(distinct, chain.from_iterable(converted), strict=True):
        entry_of[case] = entry
        for _repeat in range(repeats[case]):
            progress()
    entries = (entry_of[case] for case in cases)
    tables = [
        ConvertedTable(table, list(islice(entries, len(table.rows))), places)
        for table, places in zip(roster.tables, columns, strict=True)
    ]
    return ConvertedList(roster, tables)


def _batches(cases: Iterable[Case], characters: int) -> Iterator[Batch]:
    batch, size = [], 0
    for case in cases:
        batch.append(case)
        size += len(str(case.person.name)) + 1  # An empty name costs something too.
        if size >= characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _own_places(table: Table, wishes: Wishes) -> dict[str, int]:
    """Return the place of each of our columns. One that is there is kept up, asked for or not."""
    keys = list(USUAL)
    if wishes.split or table.own.keys() & SPLIT:
        keys += SPLIT
    if wishes.forms or table.own.keys() & FORMS:
        keys += FORMS
    places = {key: table.own[key] for key in keys if key in table.own}
    new = [key for key in keys if key not in table.own]
    places.update(zip(new, count(table.end)))
    return places


def _cases(
    tables: Sequence[Table], columns: Sequence[dict[str, int]], wishes: Wishes
) -> Iterator[Case]:
    """Yield a case for each row. A chosen spelling beats all that the row says."""
    chosen, place = wishes.chosen or {}, 0
    for table, places in zip(tables, columns, strict=True):
        for row in table.rows:
            person, own = row.person, table.own_cells(row)
            if spelling := chosen.get(place):
                person, own = person._replace(spelling=spelling), {}
            yield Case(person, tuple(own.items()), table.order, FAMILY in places)
            place += 1


def _entries(converter: Converter, wishes: Wishes, cases: Batch) -> list[Entry]:
    """Convert one batch."""
    queries, people = [], []
    for case in cases:
        query, doubt = wishes.query(case.person, case.order, converter)
        queries.append(query)
        people.append(case.person.doubting(doubt))
    outcomes = converter.convert_many(
        queries, dictionary=wishes.dictionary, overrides=wishes.overrides
    )
    entries = []
    for case, person, outcome in zip(cases, people, outcomes, strict=True):
        settler = Settler(converter, split=case.is_split, given_only=wishes.given_only)
        entry = settler.entry(person, dict(case.own), outcome)
        entries.append(_written_out(entry, converter, wishes))
    return entries


def _written_out(entry: Entry, converter: Converter, wishes: Wishes) -> Entry:
    """Add the romaji, and the other ways of writing it that have columns."""
    others: dict[str, str] = {}
    if wishes.split and entry.katakana:
        for key, side in zip(SPLIT, (entry.sides.family, entry.sides.given), strict=True):
            others[key] = converter.forms(side).full_width
    if wishes.forms:
        forms = converter.forms(entry.katakana)
        written = (forms.hiragana, forms.half_width, forms.bank, forms.guide)
        others.update(zip(FORMS, written, strict=True))
    romaji = converter.kana.romaji(entry.katakana)
    return entry._replace(romaji=romaji, other_cells=tuple(others.items()))
