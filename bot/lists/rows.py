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
from jname.core.translation import N_, _

_MAY_BE_HEADER = N_("This may be a header, not a name.")


class Row(NamedTuple):
    number: int  # in the sheet
    cells: list[str]
    name: str | Fields
    doubt: str = ""  # why the name may have been misread
    is_person: bool = True
    given_only: bool = False  # the given name stands in for a preferred one
    spelling: str = ""  # of the whole name, from “Name = spelling” or a column of kana
    country: str = ""
    language: str = ""


class RowReader:
    """Knows which columns of one table hold what. Raises ListError."""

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
        self._origins = self._origin_columns(country_column)

    def rows(self, lines: Sequence[Line], overflowing: Collection[int]) -> list[Row]:
        rows = [self._row(line, line.number in overflowing) for line in lines]
        # A grade book has rows of dates and settings between its header and its first pupil.
        first = next((i for i, row in enumerate(rows) if row.is_person and str(row.name)), 0)
        rows[:first] = [row._replace(is_person=False) for row in rows[:first]]
        return rows

    def doubting_header(self, first: Row, others: Sequence[Row]) -> Row:
        """The first row of a list in which no header was known, flagged if it is like one."""
        words, name = self._words, str(first.name)
        if first.doubt or len(first.cells) < 2 or not others:
            return first
        if max(words.given_share([name]), words.surname_share([name])) >= KNOWN_ENOUGH:
            return first
        if all(is_name_like(cell) for cell in first.cells):
            return first._replace(doubt=_(_MAY_BE_HEADER))
        return first

    def _note(self, sentence: str, columns: Sequence[int]) -> None:
        self.notes.append(sentence.format(columns=describe(self._sample.header, columns)))

    def _row(self, line: Line, overflows: bool) -> Row:
        cells, columns, given_only = line.cells, self.columns, False
        if self._usual and not any(cells[index].strip() for index in self._preferred):
            columns, given_only = self._usual, len(columns.all) == 1
        name, spelling = _name(cells, columns, self._words.kana)
        text = str(name)
        if not (spelling or self._preferred):
            spelling = " ".join(cells[index].strip() for index in self._readings).strip()
        doubt = ""
        if overflows:
            doubt = _("This row has more cells than the header.")
        elif not is_name_like(text) or self._words.is_label(text):
            doubt = _("This may not be a name.")
        is_person = not self._words.is_no_person(text)
        country, language = ("" if i is None else cells[i].strip() for i in self._origins)
        return Row(
            line.number, cells, name, doubt, is_person, given_only, spelling, country, language
        )

    def _usual_columns(self, preferred: Collection[int]) -> NameColumns | None:
        """Where the name is found if the preferred one is blank."""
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
        """A column of kana, or two for the family and given names."""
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
        words, header, cells, _merged = self._sample
        if asked:
            index = asked_for(header, asked)[0]
            if words.origin_heading(header[index]) == "language":
                return None, index
            return index, None
        kinds = [words.origin_heading(text) if cells[i] else None for i, text in enumerate(header)]
        country = next((kinds.index(k) for k in ("nationality", "country") if k in kinds), None)
        language = kinds.index("language") if "language" in kinds else None
        if language is not None and words.is_subject(cells[language]):
            language = None
        if used := [index for index in (country, language) if index is not None]:
            self._note(_("Each name is read in the light of {columns}."), used)
        return country, language


def _name(cells: Sequence[str], columns: NameColumns, kana: Kana) -> tuple[str | Fields, str]:
    """The name, and the spelling that a cell gives for all of it."""
    if len(columns.all) == 1:
        return name_and_spelling(cells[columns.all[0]])
    given, middle, family, whole = (
        " ".join(filter(None, (_with_kana(cells[i], kana) for i in part))) for part in columns
    )
    return (whole or Fields(given, middle, family)), ""


def _with_kana(cell: str, kana: Kana) -> str:
    """A part's own spelling goes beside it, where the parser looks for one."""
    name, spelling = name_and_spelling(cell)
    if not spelling:
        return name
    with suppress(ValueError):
        spelling = kana.from_romaji(spelling)
    return f"{name} ({spelling})"
