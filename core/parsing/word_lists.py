"""The short lists of words and spellings that input and language files hold."""

from jname.core.datafiles.documents import Node
from jname.core.japanese.kana import Kana
from jname.core.result import Reading, Readings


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
