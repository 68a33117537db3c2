"""The kinds of value that input and language files hold, each checked where it stands."""

import re

from jname.core.files import Node
from jname.core.kana import Kana
from jname.core.result import Reading, Readings


def pattern(node: Node, flags: int = 0) -> re.Pattern[str]:
    try:
        return re.compile(node.text(), flags)
    except re.error as error:
        raise node.error(f"bad regular expression: {error}") from None


def any_pattern(section: Node) -> re.Pattern[str] | None:
    """One verbose expression for a list of them, since each call costs more than its search."""
    source = "|".join(f"(?:{pattern(node, re.VERBOSE).pattern}\n)" for node in section.items())
    try:
        return re.compile(source, re.VERBOSE) if source else None
    except re.error as error:
        raise section.error(f"bad regular expression: {error}") from None


def word_list(section: Node, kana: Kana, like: Reading) -> dict[str, Readings]:
    """Words with their spellings, which | separates. `like` gives the rest of each reading."""
    words = {}
    for word, node in section.mapping().items():
        spellings = node.text().split("|")
        with node.blamed():
            if not all(map(kana.sounds, spellings)):
                raise ValueError(f"'{word}' needs a spelling in katakana")
        words[word.lower()] = tuple(Reading(spelling, *like[1:]) for spelling in spellings)
    return words
