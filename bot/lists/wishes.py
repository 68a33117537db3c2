"""How someone asks for a list to be converted, and so what is asked about each row."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from jname.bot.lists.rows import Person
from jname.core import Converter, Order, Query, UnreadableName, VAs
from jname.core.translation import _

_BETWEEN = re.compile(r"[/,;、・(（)）]")
_LONGEST = 100


class Wishes(NamedTuple):
    lang: str | None = None  # beats what a row says
    country: str | None = None  # for rows that say nothing
    dictionary: bool = True
    overrides: Mapping[str, str] | None = None
    forms: bool = False
    split: bool = False
    order: Order | None = None
    given_only: bool = False
    v_as: VAs | None = None
    locale: str | None = None  # tips a close call where nothing else speaks
    chosen: Mapping[int, str] | None = None  # spellings, by place in `ConvertedList.entries`

    def query(self, person: Person, order: Order | None, converter: Converter) -> tuple[Query, str]:
        """Return the query for a whole name, and a sentence on any hint that was of no use.

        `order` is the one that the name's columns were asked for in.
        """
        country = _known(person.country, converter.country)
        language = _known(person.language, converter.language)
        if not (country or person.language):  # A column of countries may hold a language.
            language = _known(person.country, converter.language)
        doubt = ""
        if not (self.lang or country or language):
            if any(map(str.isalpha, person.country)):
                doubt = _("I don't know this row's country, so I read the name without it.")
            elif any(map(str.isalpha, person.language)):
                doubt = _("I don't know this row's language, so I read the name without it.")
            country = self.country
        hints = self.lang or language, country, self.locale
        return Query(person.name, *hints, order=self.order or order, v_as=self.v_as), doubt


def _known(cell: str, code_of: Callable[[str], str]) -> str | None:
    """Return the cell's code, or else that of its first known piece, as in “Brazil / Italy”."""
    if not cell:
        return None
    for text in filter(str.strip, [cell[:_LONGEST], *_BETWEEN.split(cell[:_LONGEST])]):
        with suppress(UnreadableName):
            return code_of(text)
    return None
