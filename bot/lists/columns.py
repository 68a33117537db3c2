"""Chooses a list's name columns: those asked for, or by their headings, or by their cells."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from jname.bot.lists.errors import Column, ColumnNeeded, shortened
from jname.bot.lists.names import is_name_like, share
from jname.bot.lists.references import LETTERS, Rows, describe
from jname.bot.lists.vocabulary import Heading, Vocabulary
from jname.core.translation import _

KNOWN_ENOUGH = 0.25  # of a column's cells are common names
_EXAMPLES = 3  # of each column, in a question about them


class NameColumns(NamedTuple):
    """Either the columns of each part, or columns whose text is simply joined."""

    given: Sequence[int] = ()
    middle: Sequence[int] = ()
    family: Sequence[int] = ()
    whole: Sequence[int] = ()

    @property
    def all(self) -> list[int]:
        return [index for part in self for index in part]


class Sample(NamedTuple):
    """A list's header, and the filled cells at the top of each column that could hold names."""

    words: Vocabulary
    header: Sequence[str]
    cells: Rows
    merged_with_next: Collection[int] = ()  # headings

    def headings(self) -> dict[int, Heading]:
        """Return the headings that speak of names, by their columns."""
        found = map(self.words.name_heading, self.header)
        return {index: heading for index, heading in enumerate(found) if heading}

    def choose(self) -> NameColumns:
        """Choose the name columns by their headings, or else their cells. Raises ColumnNeeded."""
        headings = self.headings()
        with_names = {i: heading for i, heading in headings.items() if self._has_names(i)}
        if len(with_names) > 1:  # 英字氏名 beside 氏名
            readable = {i: h for i, h in with_names.items() if h.rank < 2 and self._is_readable(i)}
            with_names = readable or with_names
        if with_names:
            return self._by_heading(with_names)
        if (named := self._by_content()).all:
            return named
        used = [*headings] or [index for index, column in enumerate(self.cells) if column]
        if len(used) > 1:
            message = _("No column looks like names: there are {columns}.")
            raise self._question(message.format(columns=describe(self.header, used)), used)
        return NameColumns(whole=used or [0])

    def with_roles(self, columns: Sequence[int]) -> NameColumns:
        """Return the columns that were asked for, each with the part that its heading names.

        Unless the headings name first and last names, the columns are simply joined.
        """
        headings = self.headings()
        parts = [_part(headings[index]) if index in headings else "" for index in columns]
        if len(columns) < 2 or not {"first", "last"} <= set(parts) <= {"first", "middle", "last"}:
            return NameColumns(whole=columns)
        by_part: dict[str, list[int]] = {"first": [], "middle": [], "last": []}
        for index, part in zip(columns, parts, strict=True):
            by_part[part].append(index)
        return NameColumns(*by_part.values())

    def _has_names(self, index: int) -> bool:
        cells = self.cells[index]
        return any(map(is_name_like, cells)) and not self.words.are_ticks(cells)

    def _is_readable(self, index: int) -> bool:
        """Whether most of a column is in letters to convert: neither kana nor kanji."""
        kana = share(self.cells[index], lambda cell: "ぁ" <= cell.strip()[0] <= "ー")
        return self.words.readable_share(self.cells[index]) - kana > 0.5

    def _by_heading(self, headings: Mapping[int, Heading]) -> NameColumns:
        """Choose among the columns of the best-ranked heading's owner. Raises ColumnNeeded."""
        best = min(heading.rank for heading in headings.values())
        owners = {heading.owner for heading in headings.values() if heading.rank == best}
        columns = [index for index, heading in headings.items() if heading.owner in owners]
        first, middle, last, whole = (
            [index for index in columns if headings[index].part == part]
            for part in ("first", "middle", "last", "name")
        )
        if not first + whole:  # "Legal surname" goes with "Preferred forename"
            first = [index for index, heading in headings.items() if _part(heading) == "first"]
        if len(whole) > 1:  # "Name" beside "Guest"
            whole = [index for index in whole if headings[index].rank == best] or whole
        if len(owners) > 1 or len(first) > 1:
            raise self._ambiguous(self.header, columns)
        if (first and last) or not whole:
            return NameColumns(first, middle, last)
        if len(whole) > 1:
            raise self._ambiguous(self.header, columns)
        if not first + last:
            return self._with_next(whole[0])
        if any(_holds(self.cells[whole[0]], self.cells[index]) for index in first + last):
            return NameColumns(whole=whole)
        return NameColumns(first or whole, middle, last or whole)

    def _with_next(self, index: int) -> NameColumns:
        """Return a name column, with the next one if its heading stands over both."""
        after = index + 1
        if after < len(self.header) and not self.header[after].strip() and self._has_names(after):
            if pair := self._given_and_family([index, after]):
                return pair
            if index in self.merged_with_next:
                return NameColumns(whole=[index, after])
        return NameColumns(whole=[index])

    def _by_content(self) -> NameColumns:
        """Choose the columns that hold common names, or none. Raises ColumnNeeded."""
        words, cells = self.words, self.cells
        columns = [
            index
            for index, column in enumerate(cells)
            if share(column, is_name_like) >= 0.5 and not words.is_heading(self.header[index])
        ]
        if len(columns) < 2:
            return NameColumns(whole=columns)
        given = {index: words.given_share(cells[index]) for index in columns}
        family = {index: words.surname_share(cells[index]) for index in columns}
        known = [index for index in columns if max(given[index], family[index]) >= KNOWN_ENOUGH]
        if len(known) == 1 and given[known[0]] > family[known[0]] / 2:
            others = {known[0] - 1, known[0] + 1}.intersection(columns)
            if not any(_could_pair(cells[known[0]], cells[index]) for index in others):
                return NameColumns(whole=known)
        if len(known) == 2 and (pair := self._given_and_family(known)):
            return pair
        shown = [text or "".join(cells[i][:1]) for i, text in enumerate(self.header)]
        raise self._ambiguous(shown, columns)

    def _given_and_family(self, pair: Sequence[int]) -> NameColumns | None:
        """Tell which of two columns has given names and which surnames, if their cells show it."""
        lean = {
            i: self.words.surname_share(self.cells[i]) - self.words.given_share(self.cells[i])
            for i in pair
        }
        first, last = sorted(pair, key=lean.__getitem__)
        if lean[first] < 0 < lean[last]:
            return NameColumns(given=[first], family=[last])
        return None

    def _ambiguous(self, titles: Sequence[str], columns: Sequence[int]) -> ColumnNeeded:
        message = _("It is ambiguous which of {columns} to convert.")
        return self._question(message.format(columns=describe(titles, columns)), columns)

    def _question(self, message: str, columns: Sequence[int]) -> ColumnNeeded:
        candidates = []
        for index in columns:
            examples = tuple(map(shortened, self.cells[index][:_EXAMPLES]))
            candidates.append(Column(LETTERS[index], shortened(self.header[index]), examples))
        return ColumnNeeded(message, candidates)


def _part(heading: Heading) -> str:
    return "first" if heading.is_preferred else heading.part


def _could_pair(given: Sequence[str], other: Sequence[str]) -> bool:
    """Whether the column beside one of given names could hold surnames that no list has."""
    are_single = share(given, lambda cell: " " not in cell.strip()) > 0.5
    are_varied = len(set(other)) > 0.7 * len(given)
    return are_single and are_varied and all(cell.strip()[0].isupper() for cell in other)


def _holds(whole: Sequence[str], parts: Sequence[str]) -> bool:
    """Whether a column's names already include another column's."""
    text = " ".join(name for name in whole if " " in name.strip()).casefold()
    return share(parts, lambda part: part.strip().casefold() in text) > 0.7
