"""Settles each row's spelling, between what the converter says and what somebody wrote."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from jname.bot.lists.own_columns import CHECK, ERROR, FAMILY, FLAG, GIVEN, KATAKANA, ROMAJI, SKIPPED
from jname.bot.lists.rows import Row
from jname.core import Converter, Result, Role, UnreadableName
from jname.core.result import Sides
from jname.core.translation import N_, _

_NO_NAME = N_("This row has no name.")
_NO_PERSON = N_("This row is not a person.")
_DOUBT = N_("Not sure of {words}: ask how the name is said.")
_NOT_KANA = N_("I can't read the spelling in this row. Write it in kana or romaji, or clear it.")
_DISAGREE = N_("katakana disagrees with family_katakana and given_katakana. Clear the wrong one.")
_ONE_SIDE = N_("I can't divide this into a family and a given name.")
_WHICH_FAMILY = "I took {} for the family name. A comma after the right one corrects that."
_JOINER = re.compile("[・＝ -]")


class Entry(NamedTuple):
    name: str
    katakana: str = ""  # empty if the row gets none
    alternatives: tuple[str, ...] = ()
    flag: str = ""
    note: str = ""  # why it is flagged
    sides: Sides = Sides()
    card: tuple[str, str] = ("", "")  # the name and the katakana to print

    def doubting(self, reason: str) -> "Entry":
        return self._replace(flag=CHECK, note=f"{self.note} {reason}".strip())


class Settler:
    def __init__(self, converter: Converter, *, split: bool, given_only: bool) -> None:
        self._converter, self._split, self._given_only = converter, split, given_only

    def entry(self, row: Row, own: Mapping[str, str], outcome: Result | UnreadableName) -> Entry:
        """`own` holds the row's cells from an earlier conversion."""
        name, result = str(row.name), outcome if isinstance(outcome, Result) else None
        cells = (own.get(KATAKANA) or row.spelling, own.get(FAMILY), own.get(GIVEN))
        try:
            katakana, family, given = (self._kana(cell) for cell in cells)
        except UnreadableName:
            return Entry(name, flag=ERROR, note=_(_NOT_KANA))
        if katakana or family or given:
            entry = self._kept(row, own, result, katakana, Sides(family, given))
        elif not row.is_person:
            return Entry(name, flag=SKIPPED, note=_(_NO_PERSON))
        elif result is None:
            return Entry(name, flag=ERROR, note=str(outcome) if name else _(_NO_NAME))
        else:
            # The split columns need the whole name.
            is_short = row.given_only or (self._given_only and not self._split)
            entry = self._converted(row, result, given_only=is_short)
        if own.get(FLAG) == CHECK or not own.get(KATAKANA):  # or else somebody has cleared it
            for warning in self._converter.warnings(entry.katakana):
                entry = entry.doubting(warning.message)
        if self._split and not (entry.sides.family and entry.sides.given):
            entry = entry.doubting(_(_ONE_SIDE))
        if self._given_only and result and result.fields.given and entry.sides.called:
            return entry._replace(card=(result.fields.given, entry.sides.called))
        return entry._replace(card=(entry.name, entry.katakana))

    def _converted(self, row: Row, result: Result, *, given_only: bool) -> Entry:
        name, parts, sides = result.written, result.parts, self._converter.split(result)
        spellings = [spelling.katakana for spelling in result.spellings]
        if given_only and sides.called:
            name, parts = result.fields.given, tuple(p for p in parts if p.role is Role.GIVEN)
            spellings = [self._converter.split(result, each).called for each in spellings]
            sides = Sides("", sides.called, sides.called)
        katakana, *alternatives = dict.fromkeys(filter(None, spellings))
        doubted = ", ".join(part.text for part in parts if part.doubtful)
        note = " ".join(
            filter(None, [row.doubt, doubted and _(_DOUBT).format(words=doubted), *result.notes])
        )
        entry = Entry(name, katakana, tuple(alternatives), CHECK if note else "", note, sides)
        if self._split and _may_be_in_passport_order(row, result):
            return entry.doubting(_WHICH_FAMILY.format(result.fields.family))
        return entry

    def _kept(
        self, row: Row, own: Mapping[str, str], result: Result | None, katakana: str, written: Sides
    ) -> Entry:
        """A doubt lasts until somebody changes the spelling, or clears the flag."""
        # The romaji still shows the spelling that was last written, and so which cell was changed.
        before = _words(own.get(ROMAJI, ""))
        apart = self._sounds(written.family) | self._sounds(written.given)
        disagree = not apart <= self._sounds(katakana)
        if disagree and (not katakana or self._sounds(katakana) == before):
            katakana, disagree = self._joined(result, katakana, written), False
        elif disagree and apart <= before:
            written, disagree = Sides(), False
        sides = self._divided(result, katakana)
        if (written.family or sides.family, written.given or sides.given) != sides[:2]:
            given = written.given or sides.given
            sides = Sides(written.family or sides.family, given, sides.called or given)
        entry = Entry(str(row.name), katakana)
        if result:
            entry = self._converted(row, result, given_only=not sides.family)
            if katakana != entry.katakana or own.get(FLAG) != CHECK:
                others = tuple(k for k in (entry.katakana, *entry.alternatives) if k != katakana)
                entry = Entry(entry.name, katakana, others)
        entry = entry._replace(sides=sides)
        return entry.doubting(_(_DISAGREE)) if disagree else entry

    def _joined(self, result: Result | None, katakana: str, written: Sides) -> str:
        """The whole name from its sides, in the order that it had."""
        katakana = katakana or (result.katakana if result else "")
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
        return self._converter.spelling(cell).katakana if cell else ""

    def _sounds(self, katakana: str) -> set[str]:
        return _words(self._converter.kana.romaji(katakana))


def _may_be_in_passport_order(row: Row, result: Result) -> bool:
    """Nothing in SMITH JOHN shows which is the family name, and the last word was taken for it."""
    if not isinstance(row.name, str) or "," in row.name or not row.name.isupper():
        return False
    return bool(result.fields.family) and not row.name.startswith(result.fields.family)


def _words(romaji: str) -> set[str]:
    return set(filter(None, _JOINER.split(romaji)))
