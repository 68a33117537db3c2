"""Pairs the words of a name with the parts of any spelling of it."""

import re

from jname.core.parsing.characters import romanised
from jname.core.result import Result

_KANA = re.compile("[ぁ-ヿｦ-ﾟ]")


def paired(katakana: str, result: Result | None) -> list[tuple[str, str, str]]:
    """Each word, its letters from a to z, and its kana. Words that do not pair stay together."""
    if result is None:
        return [(katakana, "", katakana)]
    parts = re.split("[・＝]", katakana)
    for words in ([part.text for part in result.parts], re.split("[ -]", result.written)):
        if len(words) == len(parts):
            return [(word, _letters(word), kana) for word, kana in zip(words, parts, strict=True)]
    return [(result.written, _letters(result.written), katakana)]


def _letters(word: str) -> str:
    return "" if _KANA.search(word) else romanised(word)
