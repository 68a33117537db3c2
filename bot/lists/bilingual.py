"""Headings in two languages, such as “ローマ字 [romaji]”.

A list is read back by the English in brackets. So any language can read any other's output, and a
teacher's own “nota” is never taken for ours.
"""

import re

from jname.core.translation import _

_BILINGUAL = re.compile(r"[^][]{1,60} \[([a-z_ ]{1,20})\]( \d+)?")


def bilingual(english: str) -> str:
    """Return a heading in the current language and in English, or once if the two agree."""
    local = _(english)
    return english if local == english else f"{local} [{english}]"


def in_english(heading: str) -> str:
    """Return the English of a bilingual heading. Any other is unchanged."""
    if found := _BILINGUAL.fullmatch(heading.strip()):
        return found[1] + (found[2] or "")
    return heading
