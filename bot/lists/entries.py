"""Settles each row's spelling, between what the converter says and what somebody wrote."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from jname.bot.lists.own_columns import CHECK, ERROR, FAMILY, FLAG, GIVEN, KATAKANA, ROMAJI, SKIPPED
from jname.bot.lists.rows import Person
from jname.core import Converter, Result, Role, UnreadableName
from jname.core.result import Sides
from jname.core.translation import N_, _

_NO_NAME = N_("This row has no name.")
_NO_PERSON = N_("This row is not a person.")
_DOUBT = N_("Not sure of {words}: ask how the name is said.")
_NOT_KANA = N_("I can't read the spelling in this row. Write it in kana or romaji, or clear it.")
_DISAGREE = N_("katakana disagrees with family_katakana and given_katakana. Clear the wrong one.")
_ONE_SIDE = N_("I can't divide this into a family and a given name.")
_WHICH_FAMILY = N_(
    "I took {family} for the family name. A comma after the right one corrects that."
)
_JOINER = re.compile("[・＝ -]")


class Entry(NamedTuple):
    """What a row gets: its spelling, and how far to trust it."""

    name: str
    katakana: str = ""  # empty if the row gets none
    alternatives: tuple[str, ...] = ()
    flag: str = ""
    note: str = ""  # why it is flagged
    sides: Sides = Sides()
    card: tuple[str, str] = ("", "")  # the name and the katakana to print
    romaji: str = ""
    other_cells: tuple[tuple[str, str], ...] = ()  # for the optional columns, by their keys

    def doubting(self, reason: str) -> "Entry":
        """Return the entry flagged, with one more reason in its note."""
        return self._replace(flag=CHECK, note=f"{self.note} {reason}".strip())


class Settler:
    """Makes the entries. A spelling that a row holds is kept, and any other row gets a new one."""

    def __init__(self, converter: Converter, *, split: bool, given_only: bool) -> None:
        self._converter, self._split, self._given_only = converter, split, given_only

    def entry(
        self, person: Person, own: Mapping[str, str], outcome: Result | UnreadableName
    ) -> Entry:
        """Return a row's entry. `own` holds the row's cells from an earlier conversion."""
        name = str(person.name)
        result = outcome if isinstance(outcome, Result) else None
        try:
            katakana = self._kana(own.get(KATAKANA) or person.spelling)
            written = Sides(self._kana(own.get(FAMILY)), self._kana(own.get(GIVEN)))
        except UnreadableName:
            return Entry(name, flag=ERROR, note=_(_NOT_KANA))
        if katakana or written.family or written.given:
            entry = self._kept(person, own, result, katakana, written)
        elif not person.is_person:
            return Entry(name, flag=SKIPPED, note=_(_NO_PERSON))
        elif result is None:
            return Entry(name, flag=ERROR, note=str(outcome) if name else _(_NO_NAME))
        else:
            # The split columns need the whole name.
            is_short = person.given_only or (self._given_only and not self._split)
            entry = self._converted(person, result, given_only=is_short)
        if own.get(FLAG) == CHECK or not own.get(KATAKANA):  # or else somebody has cleared it
            entry = self._warned(entry)
        if self._split and not (entry.sides.family and entry.sides.given):
            entry = entry.doubting(_(_ONE_SIDE))
        if self._given_only and result and result.fields.given and entry.sides.called:
            return entry._replace(card=(result.fields.given, entry.sides.called))
        return entry._replace(card=(entry.name, entry.katakana))

    def _warned(self, entry: Entry) -> Entry:
        """Flag a spelling that sounds rude, and offer the way round first."""
        warnings = self._converter.warnings(entry.katakana)
        if not warnings:
            return entry
        for warning in warnings:
            entry = entry.doubting(warning.message)
        others = dict.fromkeys([self._converter.way_round(entry.katakana), *entry.alternatives])
        others.pop(entry.katakana, None)
        return entry._replace(alternatives=tuple(others))

    def _converted(self, person: Person, result: Result, *, given_only: bool) -> Entry:
        """Return the entry that the converter's result makes by itself."""
        name, parts, sides = result.written, result.parts, self._converter.split(result)
        spellings = [result.katakana, *(other.katakana for other in result.alternatives)]
        if given_only and sides.called:
            name = result.fields.given
            parts = tuple(part for part in parts if part.role is Role.GIVEN)
            spellings = [self._converter.split(result, each).called for each in spellings]
            sides = Sides("", sides.called, sides.called)
        reasons = [person.doubt]
        if doubted := [part.text for part in parts if part.doubtful]:
            reasons.append(_(_DOUBT).format(words=", ".join(doubted)))
        reasons += result.notes
        if self._may_be_wrongly_divided(person, result):
            reasons.append(_(_WHICH_FAMILY).format(family=result.fields.family))
        note = " ".join(filter(None, reasons))
        katakana, *alternatives = dict.fromkeys(filter(None, spellings))
        return Entry(name, katakana, tuple(alternatives), CHECK if note else "", note, sides)

    def _may_be_wrongly_divided(self, person: Person, result: Result) -> bool:
        """Whether the last word was taken for the family name, which may well stand first."""
        name, family = person.name, result.fields.family
        if not isinstance(name, str) or "," in name or not family or name.startswith(family):
            return False
        if self._split and name.isupper():  # as in a passport
            return True
        return person.may_lead_with_family and (self._split or self._given_only)

    def _kept(
        self,
        person: Person,
        own: Mapping[str, str],
        result: Result | None,
        katakana: str,
        written: Sides,
    ) -> Entry:
        """Return the entry of a row that holds a spelling: whole, or in the `written` sides.

        A doubt lasts until somebody changes the spelling, or clears the flag.
        """
        # The romaji still shows the spelling that was last written, and so which cell was changed.
        before = _words(own.get(ROMAJI, ""))
        apart = self._sounds(written.family) | self._sounds(written.given)
        disagree = not apart <= self._sounds(katakana)
        if disagree and (not katakana or self._sounds(katakana) == before):  # A side was changed.
            katakana, disagree = self._joined(result, katakana, written), False
        elif disagree and apart <= before:  # The whole was changed.
            written, disagree = Sides(), False
        sides = self._divided(result, katakana)
        family, given = written.family or sides.family, written.given or sides.given
        if (family, given) != (sides.family, sides.given):
            sides = Sides(family, given, sides.called or given)
        entry = Entry(str(person.name), katakana)
        if result:
            entry = self._converted(person, result, given_only=not sides.family)
            if katakana != entry.katakana or own.get(FLAG) != CHECK:
                others = tuple(k for k in (entry.katakana, *entry.alternatives) if k != katakana)
                entry = Entry(entry.name, katakana, others)
        if disagree:
            entry = entry.doubting(_(_DISAGREE))
        return entry._replace(sides=sides)

    def _joined(self, result: Result | None, katakana: str, written: Sides) -> str:
        """Return the whole name from its sides, in the order that it had."""
        if result and not katakana:
            katakana = result.katakana
        old = self._divided(result, katakana)
        sides = [written.family or old.family, written.given or old.given]
        if old.given and katakana.find(old.given) < katakana.find(old.family):
            sides.reverse()
        return "・".join(filter(None, sides))

    def _divided(self, result: Result | None, katakana: str) -> Sides:
        if result:
            return self._converter.split(result, katakana)
        family, _dot, given = katakana.partition("・")  # as for a name in kanji
        return Sides(family, given, given)

    def _kana(self, cell: str | None) -> str:
        """Return a cell's spelling in katakana, or nothing. Raises UnreadableName."""
        return self._converter.spelling(cell).katakana if cell else ""

    def _sounds(self, katakana: str) -> set[str]:
        """Return each word in romaji."""
        return _words(self._converter.kana.romaji(katakana))


def _words(romaji: str) -> set[str]:
    return set(filter(None, _JOINER.split(romaji)))
