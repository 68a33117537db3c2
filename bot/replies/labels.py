"""A suggestion's label. Discord sometimes sends it in place of the value, so it must read back."""

import re

from jname.bot.replies.heading import DOT
from jname.bot.replies.layout import clip, units

MAX_LABEL = 100
_SHORTEST_CLIP = 4
_LABEL = re.compile(rf"([ァ-ー＝]+)(…)?(?: [^{DOT.strip()}ァ-ー]+?)?{DOT}(.+)")


def label(katakana: str, romaji: str, name: str, value: str) -> str:
    """Return the fullest label that fits. Only the spelling is cut: the value implies it."""
    for text in (f"{katakana} {romaji}{DOT}{name}", f"{katakana}{DOT}{name}"):
        if units(text) <= MAX_LABEL:
            return text
    room = MAX_LABEL - units(DOT + value)
    if room < _SHORTEST_CLIP:
        return value
    return clip(katakana, room) + DOT + value


def unlabelled(text: str) -> str:
    """Turn a label back into what to look up. Any other text is unchanged."""
    if not (found := _LABEL.fullmatch(text)):
        return text
    katakana, is_cut, name = found.groups()
    return name if is_cut else f"{name} = {katakana}"
