"""Makes queries of what a table holds, where a cell may be empty or may not be text."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from jname.core.result import Fields, Query, UnreadableName
from jname.core.translation import _

_EMPTY = {"None", "nan", "<NA>", "NaT"}  # how Python, NumPy and pandas print their empty cells
_END = object()


class Row(NamedTuple):
    """A name and its hints, as they were given."""

    name: object
    lang: object
    country: object

    @property
    def text(self) -> str:
        """The name, for the error that says why it cannot be read."""
        name = self.name.text if isinstance(self.name, Query) else self.name
        if isinstance(name, Fields):
            return str(Fields(*(str(field) for field in name if not is_empty(field))))
        return "" if is_empty(name) else str(name)


def is_empty(cell: object) -> bool:
    """Whether it is None, NaN or the like. The text "Nan" is a name."""
    return cell is None or (not isinstance(cell, str | tuple) and str(cell) in _EMPTY)


def rows_of(names: Iterable[object], lang: object, country: object) -> Iterator[Row]:
    """Pair each name with its hints. Raises ValueError if a column of hints is too long or short.

    One name by itself counts as a list of one.
    """
    if isinstance(names, str | bytes | Query | Fields):
        names = [names]
    langs, countries = _cells(lang), _cells(country)
    for name in names:
        row = Row(name, next(langs, _END), next(countries, _END))
        if row.lang is _END or row.country is _END:
            raise ValueError("lang and country must have a cell for each name, but one is shorter")
        yield row
    for cells in (langs, countries):
        if not isinstance(cells, repeat) and next(cells, _END) is not _END:
            raise ValueError("lang and country must have a cell for each name, but one is longer")


def query_of(
    name: object, lang: object, country: object, locale: object = None, sounds: object = None
) -> Query:
    """The query for a name and its hints. Raises UnreadableName if a cell is not text.

    A `Query` keeps its own hints. It takes `lang` and `country` only if it has neither.
    """
    if not isinstance(name, Query):
        return Query(_name(name), _hint(lang), _hint(country), _hint(locale), _hint(sounds))
    if _hint(name.lang) or _hint(name.country):
        lang, country = name.lang, name.country
    locale, sounds = _hint(name.locale) or locale, _hint(name.sounds) or sounds
    query = query_of(name.text, lang, country, locale, sounds)
    return query._replace(order=name.order, given_only=name.given_only, v_as=name.v_as)


def _cells(hint: object) -> Iterator[object]:
    """A column's cells, or one value again and again."""
    if isinstance(hint, Iterable) and not isinstance(hint, str):
        return iter(hint)
    return repeat(hint)


def _name(cell: object) -> str | Fields:
    if isinstance(cell, Fields):
        return Fields(*map(_text, cell))
    return _text(cell)


def _hint(cell: object) -> str | None:
    return _text(cell) or None


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if is_empty(cell):
        return ""
    raise UnreadableName(_("That is not text, but {kind}.").format(kind=type(cell).__name__))
