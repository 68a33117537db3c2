"""Spellings that differ only as ヴ and ブ do count as one."""

import re

_WITH_B = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴュ": "ビュ", "ヴ": "ブ"}
_V = re.compile("|".join(_WITH_B))


def with_b(katakana: str) -> str:
    return _V.sub(lambda v: _WITH_B[v[0]], katakana) if "ヴ" in katakana else katakana
