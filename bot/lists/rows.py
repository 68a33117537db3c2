"""Reads what each row says of its person: the name, where it is from, and any spelling."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from jname.bot.lists.columns import KNOWN_ENOUGH, NameColumns, Sample
from jname.bot.lists.errors import ColumnNeeded
from jname.bot.lists.grid import Line
from jname.bot.lists.names import is_name_like, name_and_spelling, share
from jname.bot.lists.references import asked_for, describe
from jname.core.japanese.kana import Kana
from jname.core.result import Fields, Order
from jname.core.translation import _

_CLEAR_LEAN = 0.2  # for each name, in a column that has its family names first


class Person(NamedTuple):
    """What a row says of the one whom it lists."""

    name: str | Fields
    doubt: str = ""  # why the name may have been misread
    is_person: bool = True  # “Points possible” is none
    given_only: bool = False  # the given name stands in for a preferred one
    spelling: str = ""  # of the whole name, from “Name = spelling” or a column of kana
    country: str = ""
    language: str = ""
    may_lead_with_family: bool = False  # it, or its column, looks like “Smith John”

    def doubting(self, reason: str) -> "Person":
        """Return the person with one more reason for doubt, unless that is empty."""
        if not reason:
            return self
        return self._replace(doubt=f"{self.doubt} {reason}".strip())


class Row(NamedTuple):
    number: int  # in the sheet
    cells: list[str]
    person: Person

    def doubted(self, reason: str) -> "Row":
        """Return the row with this as its only reason for doubt."""
        return self._replace(person=self.person._replace(doubt=reason))


class RowReader:
    """Finds which columns of a table hold what, and reads its rows. Raises ListError."""

    def __init__(
        self,
        sample: Sample,
        column: str | Sequence[int] | None,
        country_column: str | None,
        *,
        wants_preferred: bool,
    ) -> None:
        self._sample, self._words = sample, sample.words
        header, self.notes = sample.header, list[str]()
        preferred = [i for i, heading in sample.headings().items() if heading.is_preferred]
        self.order: Order | None = None
        if column:
            asked = asked_for(header, column)
            self.columns = sample.with_roles(asked)
            if asked[0] in self.columns.family:
                self.order = Order.FAMILY_FIRST
        elif wants_preferred and len(preferred) == 1 and sample.cells[preferred[0]]:
            self.columns = NameColumns(whole=preferred)
        else:
            self.columns = sample.choose()
        if len(header) > 1 and not column:
            self._note(_("The names are from {columns}."), self.columns.all)
        self._preferred = [index for index in self.columns.all if index in preferred]
        self._usual = self._usual_columns(preferred) if self._preferred else None
        self._readings = self._reading_columns()
        self._country_column, self._language_column = self._origin_columns(country_column)
        names = [cell for index in self.columns.all for cell in sample.cells[index]]
        self._is_family_first = self._words.family_first_lean(names) > _CLEAR_LEAN * len(names)

    def rows(self, lines: Sequence[Line], overflowing: Collection[int]) -> list[Row]:
        """Read each line. `overflowing` numbers those that have more cells than the header."""
        people = [self._person(line.cells, line.number in overflowing) for line in lines]
        # A grade book has rows of dates and settings between its header and its first pupil.
        first = next((i for i, each in enumerate(people) if each.is_person and str(each.name)), 0)
        people[:first] = [each._replace(is_person=False) for each in people[:first]]
        pairs = zip(lines, people, strict=True)
        return [Row(line.number, line.cells, person) for line, person in pairs]

    def may_be_header(self, row: Row) -> bool:
        """Whether the first row of a list is like a header, though no heading in it is known."""
        words, name = self._words, str(row.person.name)
        if row.person.doubt or len(row.cells) < 2:
            return False
        if max(words.given_share([name]), words.surname_share([name])) >= KNOWN_ENOUGH:
            return False
        return all(is_name_like(cell) for cell in row.cells)

    def _note(self, sentence: str, columns: Sequence[int]) -> None:
        self.notes.append(sentence.format(columns=describe(self._sample.header, columns)))

    def _person(self, cells: Sequence[str], overflows: bool) -> Person:
        words, columns, given_only = self._words, self.columns, False
        if self._usual and not any(cells[index].strip() for index in self._preferred):
            columns, given_only = self._usual, len(columns.all) == 1
        name, spelling = _name(cells, columns, words.kana)
        text = str(name)
        if not (spelling or self._preferred):
            spelling = " ".join(cells[index].strip() for index in self._readings).strip()
        doubt = ""
        if overflows:
            doubt = _("This row has more cells than the header.")
        elif not is_name_like(text) or words.is_label(text):
            doubt = _("This may not be a name.")
        country = _cell(cells, self._country_column)
        language = _cell(cells, self._language_column)
        is_person = not words.is_no_person(text)
        leads = isinstance(name, str) and self._may_lead_with_family(name)
        return Person(name, doubt, is_person, given_only, spelling, country, language, leads)

    def _may_lead_with_family(self, name: str) -> bool:
        """Whether both ends of the name suggest it, or its column does and the name allows it."""
        lean = self._words.family_first_lean([name])
        return lean > 1 or (self._is_family_first and lean >= 0)

    def _usual_columns(self, preferred: Collection[int]) -> NameColumns | None:
        """Return where the name is found if the preferred one is blank."""
        sample = self._sample
        header = ["" if i in preferred else text for i, text in enumerate(sample.header)]
        named = sample._replace(header=header).headings()
        cells = [column if i in named else [] for i, column in enumerate(sample.cells)]
        if not any(cells):
            return None
        try:
            return sample._replace(header=header, cells=cells).choose()
        except ColumnNeeded:
            return None

    def _reading_columns(self) -> list[int]:
        """Return a column of kana, or two for the family and given names."""
        words, header, cells, _merged = self._sample
        columns = [
            index
            for index, heading in enumerate(header)
            if words.is_reading(heading)
            and index not in self.columns.all
            and share(cells[index], lambda cell: is_name_like(cell) and not cell.isascii()) > 0.5
        ]
        if not 0 < len(columns) <= 2:
            return []
        self._note(_("The spellings in {columns} are kept."), columns)
        return columns

    def _origin_columns(self, asked: str | None) -> tuple[int | None, int | None]:
        """Return the column of countries and that of languages, each None if there is none."""
        words, header, cells, _merged = self._sample
        if asked:
            index = asked_for(header, asked)[0]
            if words.origin_heading(header[index]) == "language":
                return None, index
            return index, None
        first_of_kind: dict[str | None, int] = {}
        for index, heading in enumerate(header):
            if cells[index]:
                first_of_kind.setdefault(words.origin_heading(heading), index)
        country = first_of_kind.get("nationality", first_of_kind.get("country"))
        language = first_of_kind.get("language")
        if language is not None and words.is_subject(cells[language]):
            language = None
        if used := [index for index in (country, language) if index is not None]:
            self._note(_("Each name is read in the light of {columns}."), used)
        return country, language


def _cell(cells: Sequence[str], column: int | None) -> str:
    return "" if column is None else cells[column].strip()


def _name(cells: Sequence[str], columns: NameColumns, kana: Kana) -> tuple[str | Fields, str]:
    """Return the name, and the spelling that a cell gives for all of it."""
    if len(columns.all) == 1:
        return name_and_spelling(cells[columns.all[0]])
    given, middle, family, whole = [_joined(cells, part, kana) for part in columns]
    return (whole or Fields(given, middle, family)), ""


def _joined(cells: Sequence[str], columns: Sequence[int], kana: Kana) -> str:
    if not columns:
        return ""
    return " ".join(filter(None, [_with_kana(cells[index], kana) for index in columns]))


def _with_kana(cell: str, kana: Kana) -> str:
    """Return a part of a name, with any spelling in brackets, where the parser looks for it."""
    name, spelling = name_and_spelling(cell)
    if not spelling:
        return name
    with suppress(ValueError):
        spelling = kana.from_romaji(spelling)
    return f"{name} ({spelling})"
