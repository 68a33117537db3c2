"""Reads a handle that runs two listed words together, such as darkwolf."""

from jname.core.choosing.lexicon import Lexicon, is_trusted
from jname.core.languages.catalogue import ENGLISH
from jname.core.result import Reading, Readings, Source

SHORTEST = 8
_SHORTEST_WORD = 3


def with_compound(word: str, lexicon: Lexicon, guesses: Readings) -> Readings:
    """Surnames can split by chance, so a confident guess stands, and the result is unsure."""
    if guesses[0].source is Source.UNSURE:
        for cut in range(_SHORTEST_WORD, len(word) - _SHORTEST_WORD + 1):
            head, tail = word[:cut], word[cut:]
            first = _english(head, lexicon)
            second = first and _english(tail, lexicon)
            if first and second and (_is_loanword(head, first) or _is_loanword(tail, second)):
                return (Reading(first.katakana + second.katakana, Source.UNSURE), *guesses)
    return guesses


def _english(word: str, lexicon: Lexicon) -> Reading | None:
    entries = lexicon.lookup(word)
    return (
        entries[0] if entries and (entries[0].language == ENGLISH or is_trusted(entries)) else None
    )


def _is_loanword(word: str, entry: Reading) -> bool:
    return len(word) > _SHORTEST_WORD and entry.dictionary == "UniDic"
