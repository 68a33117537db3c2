"""Settles each row's spelling, between what the converter says and what somebody wrote."""

from collections.abc import Mapping
from typing import NamedTuple

from jname.bot.lists.own_columns import CHECK, ERROR, FLAG, KATAKANA, SKIPPED
from jname.bot.lists.rows import Row
from jname.core import Converter, Result, UnreadableName

_NO_NAME = "This row has no name."
_NO_PERSON = "This row is not a person."
_DOUBT = "Not sure of {}: ask how the name is said."
_NOT_KANA = "I can't read the spelling in this row. Write it in kana or romaji, or clear it."


class Entry(NamedTuple):
    name: str  # as a card shows it
    katakana: str = ""  # empty if the row gets none
    alternatives: tuple[str, ...] = ()
    flag: str = ""
    note: str = ""  # why it is flagged


def entry_for(
    row: Row, own: Mapping[str, str], outcome: Result | UnreadableName, converter: Converter
) -> Entry:
    """`own` holds the row's cells from an earlier conversion."""
    name = str(row.name)
    if written := own.get(KATAKANA) or row.spelling:
        try:
            katakana = converter.spelling(written).katakana
        except UnreadableName:
            return Entry(name, flag=ERROR, note=_NOT_KANA)
        return _kept(row, own, outcome, katakana)
    if not row.is_person:
        return Entry(name, flag=SKIPPED, note=_NO_PERSON)
    if isinstance(outcome, UnreadableName):
        return Entry(name, flag=ERROR, note=str(outcome) if name else _NO_NAME)
    return _converted(row, outcome)


def _converted(row: Row, result: Result) -> Entry:
    doubted = ", ".join(part.text for part in result.parts if part.doubtful)
    unsure = _DOUBT.format(doubted) if doubted else ""
    note = " ".join(filter(None, [row.doubt, unsure, *result.notes]))
    alternatives = tuple(spelling.katakana for spelling in result.alternatives)
    return Entry(str(row.name), result.katakana, alternatives, CHECK if note else "", note)


def _kept(
    row: Row, own: Mapping[str, str], outcome: Result | UnreadableName, katakana: str
) -> Entry:
    """A doubt lasts until somebody changes the spelling, or clears the flag."""
    if isinstance(outcome, UnreadableName):
        return Entry(str(row.name), katakana)
    entry = _converted(row, outcome)
    if katakana == entry.katakana and own.get(FLAG) == CHECK:
        return entry
    others = (other for other in (entry.katakana, *entry.alternatives) if other != katakana)
    return entry._replace(katakana=katakana, alternatives=tuple(others), flag="", note="")
