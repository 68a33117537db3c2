"""Tells which katakana spellings follow a word's English pronunciation."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jname.core.datafiles.documents import read_yaml
from jname.core.rewriting.notation import SILENT

_LONGEST = 4  # sounds to a phoneme


class EnglishReading:
    def __init__(self, folder: Path) -> None:
        self._patterns = read_yaml(folder / "japanese/english.yaml").texts()
        self._lengths = cache(self._find_lengths)

    def fits(self, phonemes: Sequence[str], sounds: str) -> bool:
        """Return whether the sounds are a fair way to say the phonemes of a word's letters."""
        spoken = [p for letter in phonemes if letter != SILENT for p in letter.split("+")]
        reached = {0}  # the places in `sounds` where the phonemes so far can end
        for phoneme in spoken:
            starts, reached = reached, set()
            for start in starts:
                for length in self._lengths(phoneme, sounds[start : start + _LONGEST]):
                    reached.add(start + length)
        return len(sounds) in reached

    def _find_lengths(self, phoneme: str, sounds: str) -> list[int]:
        """Return the lengths of those beginnings of `sounds` that can stand for the phoneme."""
        unstressed = phoneme[:-1]
        pattern = self._patterns.get(phoneme) or self._patterns[unstressed]
        return [i for i in range(len(sounds) + 1) if re.fullmatch(pattern, sounds[:i])]
