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

_MAX_LETTERS = 30  # Matching takes time in proportion to letters times sounds.
_MAX_SILENT = 3  # letters in a row
# The costs of matching letters with sounds.
_OTHER_LETTERS = 0.2  # for a sound that is written with other letters than its own
_SILENT = 0.9  # for a letter that is not expected to be silent
_UNWRITTEN = 1.5  # for a sound with no letter, unless the file says otherwise
_BELIEVABLE = 0.65  # the most for each letter of a word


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
            sound: letters.text_items() for sound, letters in sections["letters"].mapping().items()
        }
        longest_first = sorted(self._letters, key=len, reverse=True)
        self._sound = re.compile("|".join([*map(re.escape, longest_first), "."]))
        self._unwritten = sections["unwritten"].numbers()
        self._silent = pattern(sections["silent"])
        lessons = (item.sections("when", "say") for item in sections["lessons"].items())
        self._lessons = [(pattern(lesson["when"]), lesson["say"].text()) for lesson in lessons]

    def cut(self, letters: str, katakana: str) -> list[Piece]:
        """Cut a word into pieces, each with its letters, which are from a to z.

        ッ joins the next beat. ー and a beat with no letters join the one before: x is クス.
        """
        beats = [beat for beat in self._kana.beats(katakana) if beat not in JOINERS]
        sounds = [self._sound.findall(self._kana.sounds(beat)) for beat in beats]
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
        """Yield each lesson that some piece of the words shows."""
        pieces = [piece for word in words for piece in word.pieces]
        for when, sentence in self._lessons:
            shown_by = [piece for piece in pieces if when.search(piece.key)]
            if shown_by:
                yield Lesson(sentence, shown_by)

    def _match(self, letters: str, sounds: list[str]) -> list[str]:
        """Return the letters of each sound, silent ones in capitals; nothing if they fit badly.

        For knight and n a i t o it is Kn, iGH, nothing, t and nothing.
        """
        if not 0 < len(letters) <= _MAX_LETTERS or len(sounds) > 3 * _MAX_LETTERS:
            return []

        @cache
        def best(at: int, done: int) -> tuple[float, tuple[str, ...]]:
            """Match the letters from `at` with the sounds from `done`, at the least cost."""
            if done == len(sounds):
                is_all_matched = at == len(letters)
                return (0 if is_all_matched else inf), ()
            ways = []
            for cost, taken in self._ways(letters, at, sounds[done]):
                rest_cost, rest = best(at + len(taken), done + 1)
                ways.append((cost + rest_cost, (taken, *rest)))
            return min(ways, key=lambda way: way[0])

        cost, matched = best(0, 0)
        if cost > _BELIEVABLE * len(letters):
            return []
        return list(matched)

    def _ways(self, letters: str, at: int, sound: str) -> Iterator[tuple[float, str]]:
        """Yield each run of letters from `at` that could make the sound, with its cost."""
        own = dict.fromkeys(self._letters.get(sound, []), _OTHER_LETTERS) | {sound: 0}
        own |= {written + written[-1]: cost for written, cost in own.items()}  # mm is one sound
        # Silent letters go with the sound before them, unless they start the word.
        starts = range(_MAX_SILENT) if at == 0 else [at]
        for start in starts:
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
