"""Spellings that differ only as ヴ and ブ do count as one, and can be written either way."""

import re

_WITH_B = {
    **{"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ"},
    **{"ヴャ": "ビャ", "ヴュ": "ビュ", "ヴョ": "ビョ", "ヴ": "ブ"},
}
_WITH_V = {b: v for v, b in _WITH_B.items()}
_V = re.compile("|".join(_WITH_B))
_EITHER = re.compile("|".join(sorted([*_WITH_B, *_WITH_V], key=len, reverse=True)))
_LETTER = re.compile("b+|v+")
_ONLY_V = re.compile("(?!.*(?:b|p(?!h))).*(?:[vw]|ph)")  # Stephen; a Korean p may sound as b


def with_b(katakana: str) -> str:
    return _V.sub(lambda v: _WITH_B[v[0]], katakana) if "ヴ" in katakana else katakana


def with_v(katakana: str, letters: str) -> str:
    """With ヴ wherever the word's letters, a to z, show that a ブ stands for v."""
    count = len(_EITHER.findall(katakana))
    are_v = [letter[0] == "v" for letter in _LETTER.findall(letters)]
    if len(are_v) != count:
        are_v = [bool(_ONLY_V.match(letters))] * count
    is_v = iter(are_v)
    return _EITHER.sub(lambda b: _WITH_V.get(b[0], b[0]) if next(is_v) else b[0], katakana)
