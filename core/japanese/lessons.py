"""Cuts a name into pieces of letters and kana, and finds what each piece can teach a learner.

It needs only the name and its katakana, so it explains a listed or a chosen spelling too.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from math import inf
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import read_yaml
from jname.core.datafiles.patterns import pattern
from jname.core.japanese.kana import JOINERS, Kana

LESSONS = "japanese/lessons.yaml"

_SOUND = re.compile("sh|ch|ts|.")
_MAX_LETTERS = 30  # Matching takes time in proportion to letters times sounds.
_MAX_SILENT = 3  # letters in a row
# The costs of a match. One that costs more than the last for each letter is not believed.
_OTHER_LETTERS, _SILENT, _UNWRITTEN, _BELIEVABLE = 0.2, 0.9, 1.5, 0.65


class Piece(NamedTuple):
    letters: str  # empty if the name's letters could not be matched with its kana
    kana: str
    romaji: str
    key: str  # what a lesson's pattern is searched in


class Word(NamedTuple):
    text: str
    pieces: list[Piece]


class Lesson(NamedTuple):
    sentence: str  # in English; the catalogues translate it
    pieces: list[Piece]  # that show it


class Teacher:
    def __init__(self, folder: Path, kana: Kana) -> None:
        """Raises RulesError."""
        sections = read_yaml(folder / LESSONS).sections("letters", "unwritten", "silent", "lessons")
        self._kana = kana
        self._letters = {
            sound: [each.text() for each in letters.items()]
            for sound, letters in sections["letters"].mapping().items()
        }
        with (unwritten := sections["unwritten"]).blamed():
            self._unwritten = {sound: float(cost) for sound, cost in unwritten.texts().items()}
        self._silent = pattern(sections["silent"])
        lessons = (item.sections("when", "say") for item in sections["lessons"].items())
        self._lessons = [(pattern(lesson["when"]), lesson["say"].text()) for lesson in lessons]

    def cut(self, letters: str, katakana: str) -> list[Piece]:
        """`letters` are from a to z. A beat that has none joins its neighbour: x is クス."""
        beats = [beat for beat in self._kana.beats(katakana) if beat not in JOINERS]
        sounds = [_SOUND.findall(self._kana.sounds(beat)) for beat in beats]
        matched = self._match(letters, [sound for beat in sounds for sound in beat])
        is_matched = bool(matched)
        groups: list[tuple[str, str]] = []
        for beat, its_sounds in zip(beats, sounds, strict=True):
            own = "".join(matched[: len(its_sounds)])
            del matched[: len(its_sounds)]
            is_spare = is_matched and not own and beat != "ッ"
            if groups and (is_spare or beat == "ー" or groups[-1][1] == "ッ"):
                before, kana = groups.pop()
                own, beat = before + own, kana + beat
            groups.append((own, beat))
        return [
            Piece(own.lower(), kana, self._kana.romaji(kana), f"{own}>{self._kana.sounds(kana)}")
            for own, kana in groups
        ]

    def lessons(self, words: Iterable[Word]) -> Iterator[Lesson]:
        pieces = [piece for word in words for piece in word.pieces]
        for when, sentence in self._lessons:
            if shown_by := [piece for piece in pieces if when.search(piece.key)]:
                yield Lesson(sentence, shown_by)

    def _match(self, letters: str, sounds: list[str]) -> list[str]:
        """The letters of each sound, silent ones in capitals; nothing if they fit badly.

        For knight and n a i t o it is Kn, iGH, nothing, t and nothing.
        """
        if not 0 < len(letters) <= _MAX_LETTERS or len(sounds) > 3 * _MAX_LETTERS:
            return []

        @cache
        def best(at: int, done: int) -> tuple[float, tuple[str, ...]]:
            """The cheapest way to match the letters from `at` with the sounds from `done`."""
            if done == len(sounds):
                return (0 if at == len(letters) else inf), ()
            ways = []
            for cost, taken in self._ways(letters, at, sounds[done]):
                rest_cost, rest = best(at + len(taken), done + 1)
                ways.append((cost + rest_cost, (taken, *rest)))
            return min(ways, key=lambda way: way[0])

        cost, matched = best(0, 0)
        return [*matched] if cost <= _BELIEVABLE * len(letters) else []

    def _ways(self, letters: str, at: int, sound: str) -> Iterator[tuple[float, str]]:
        """Each run of letters from `at` that could make the sound, with its cost."""
        own = dict.fromkeys(self._letters.get(sound, []), _OTHER_LETTERS) | {sound: 0}
        own |= {written + written[-1]: cost for written, cost in own.items()}  # mm is one sound
        # Silent letters go with the sound before them, unless they start the word.
        for start in [at] if at else range(_MAX_SILENT):
            for written, cost in own.items():
                if not letters.startswith(written, start):
                    continue
                end = start + len(written)
                for stop in range(end, min(end + _MAX_SILENT, len(letters)) + 1):
                    silent = [*range(at, start), *range(end, stop)]
                    run = letters[at:start].upper() + written + letters[end:stop].upper()
                    odd = [i for i in silent if not self._silent.match(letters, i)]
                    yield cost + _SILENT * len(odd), run
        yield self._unwritten.get(sound, _UNWRITTEN), ""
