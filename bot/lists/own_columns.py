"""The columns that jname adds to a list, and how to know them again."""

import re
from collections.abc import Sequence
from itertools import chain, count

from jname.bot.lists.bilingual import in_english
from jname.bot.lists.references import Rows
from jname.core.translation import N_

USUAL = (N_("katakana"), N_("romaji"), N_("alternatives"), N_("flag"), N_("note"))
KATAKANA, ROMAJI, ALTERNATIVES, FLAG, NOTE = USUAL
FAMILY, GIVEN = SPLIT = (N_("family_katakana"), N_("given_katakana"))
FORMS = (N_("hiragana"), N_("half_width"), N_("bank"), N_("say_aloud"))
CHECK, ERROR, SKIPPED = "check", "error", "skipped"

_BANK = "bank"
_BETWEEN = re.compile("[ -]")
_NUMBERED = re.compile(r"[ _]\d+$")


def find_own(header: Sequence[str], cells: Rows) -> dict[str, int]:
    """Return the place of each that a list has already. `cells` holds each column's filled ones.

    Ours are written over, so a teacher's own “note” or “bank” must not pass for one.
    """
    header = list(map(in_english, header))
    folded = [_BETWEEN.sub("_", heading.strip().casefold()) for heading in header]
    found = {key: folded.index(key) for key in (KATAKANA, *SPLIT) if key in folded}
    if KATAKANA not in found:
        return found
    # In what is plainly our output, the columns may since have been moved and restyled.
    is_output = {ALTERNATIVES, FLAG}.issubset(folded)
    bare = [_NUMBERED.sub("", heading) for heading in (folded if is_output else header)]

    def find(key: str, after: int, *, or_before: bool = False) -> None:
        """Note the first column with this heading after a place, or else the last before it."""
        places = [index for index, heading in enumerate(bare) if heading == key]
        if key == FLAG:
            places = [i for i in places if {CHECK, ERROR, SKIPPED}.issuperset(cells[i])]
        if later := [index for index in places if index > after]:
            found[key] = later[0]
        elif places and or_before:
            found[key] = places[-1]

    for key in (ROMAJI, ALTERNATIVES, FLAG, *FORMS):
        if key != _BANK:
            find(key, found[KATAKANA], or_before=is_output)
    for key, neighbours in ((NOTE, (FLAG, ALTERNATIVES)), (_BANK, FORMS[:2])):
        if before := [found[each] for each in neighbours if each in found]:
            find(key, max(before))
    return found


def unused(heading: str, header: Sequence[str]) -> str:
    """Return the heading, with a number if it is taken. Excel's tables ignore case in this."""
    taken = {text.strip().casefold() for text in header}
    numbered = (f"{heading} {number}" for number in count(2))
    return next(text for text in chain([heading], numbered) if text.casefold() not in taken)
