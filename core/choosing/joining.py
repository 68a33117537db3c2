"""Joins the readings of a name's parts into its spelling and alternatives."""

import re
from collections.abc import Iterator, Sequence

from jname.core.japanese.kana import Kana
from jname.core.languages.catalogue import ENGLISH
from jname.core.result import Part, Reading, Readings, Result, Source, Spelling

MAX_ALTERNATIVES = 4

_DOUBT = {source: rank for rank, source in enumerate(Source)}
_WITH_B = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴュ": "ビュ", "ヴ": "ブ"}
_V = re.compile("|".join(_WITH_B))


def with_b(katakana: str) -> str:
    return _V.sub(lambda v: _WITH_B[v[0]], katakana) if "ヴ" in katakana else katakana


def distinct(readings: Readings) -> Readings:
    """Without repeats, or twins that differ only as ヴ and ブ do, and no more than can be shown."""
    if len(readings) == 1:
        return readings
    firsts: dict[str, Reading] = {}
    for reading in readings:
        firsts.setdefault(with_b(reading.katakana), reading)
        if len(firsts) > MAX_ALTERNATIVES:
            break
    return tuple(firsts.values())


def join(
    text: str, parts: Sequence[Part], joiners: Sequence[str], notes: tuple[str, ...], kana: Kana
) -> Result:
    """`joiners` holds what stands before each part."""
    if len(parts) == 1:
        spellings = [Spelling(k, kana.romaji(k), s, lang) for k, s, _, lang, _ in parts[0].readings]
    else:
        spellings = _spellings(parts, joiners, kana)
    (katakana, romaji, source, language), alternatives = spellings[0], tuple(spellings[1:])
    if language == ENGLISH and {each.language for each in alternatives} <= {"", ENGLISH}:
        language = ""  # English speakers say Svensson too: the label is only for contrast.
    return Result(text, katakana, romaji, source, alternatives, tuple(parts), notes, language)


def _spellings(parts: Sequence[Part], joiners: Sequence[str], kana: Kana) -> list[Spelling]:
    spellings: dict[str, Spelling] = {}
    for readings, language in _combinations(parts):
        katakana = "".join([j + r.katakana for j, r in zip(joiners, readings, strict=True)])[1:]
        if katakana not in spellings:
            source = max((reading.source for reading in readings), key=_DOUBT.__getitem__)
            spellings[katakana] = Spelling(katakana, kana.romaji(katakana), source, language)
            if len(spellings) > MAX_ALTERNATIVES:
                break
    return [*spellings.values()]


def _combinations(parts: Sequence[Part]) -> Iterator[tuple[list[Reading], str]]:
    """The best readings, then one change at a time, in the most doubtful part first."""
    best = [part.readings[0] for part in parts]
    languages = {reading.language for reading in best}
    yield best, languages.pop() if len(languages) == 1 else ""
    doubtful = sorted(range(len(parts)), key=lambda i: -_DOUBT[best[i].source])
    for rank in range(1, MAX_ALTERNATIVES + 1):
        for i in doubtful:
            for changed in parts[i].readings[rank : rank + 1]:
                readings = [_spoken_in(changed.language, part) for part in parts]
                readings[i] = changed
                yield readings, changed.language


def _spoken_in(language: str, part: Part) -> Reading:
    """A change of language carries the other parts with it: Jean-Charles is French throughout."""
    same = (reading for reading in part.readings if language and reading.language == language)
    return next(same, part.readings[0])
