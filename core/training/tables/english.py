"""English pronunciations: aligns CMUdict with its letters, and tells which spellings follow it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from jname.core.datafiles.documents import read_yaml
from jname.core.datafiles.sorted_table import write_table
from jname.core.rewriting.notation import SILENT
from jname.core.training.alignment import align

_HEADER = """English words, and the phonemes of each letter (0: none; stress is 1 or 0).
Built by `jname build` from CMUdict, Copyright (C) 1993-2015 Carnegie Mellon University,
under the BSD licence in CREDITS.md."""
_LONGEST = 4  # sounds to a phoneme


def write_pronunciations(path: Path, entries: Iterable[tuple[str, Sequence[str]]]) -> None:
    first: dict[str, tuple[str, ...]] = {}
    for word, phonemes in entries:
        if word.isascii() and word.isalpha():
            first.setdefault(word, tuple(phoneme.replace("2", "1") for phoneme in phonemes))
    rows = zip(first, align(list(first.items()), longest=2), strict=True)
    write_table(
        path,
        _HEADER,
        ((w, " ".join("+".join(chunk) or SILENT for chunk in path)) for w, path in rows if path),
    )


class EnglishReading:
    def __init__(self, folder: Path) -> None:
        self._patterns = read_yaml(folder / "japanese/english.yaml").texts()
        self._ends = cache(self._find_ends)

    def fits(self, phonemes: Sequence[str], sounds: str) -> bool:
        """Whether the sounds are a fair way to say these letters' phonemes."""
        starts = {0}
        for phoneme in "+".join(p for p in phonemes if p != SILENT).split("+") if phonemes else ():
            starts = {
                start + length
                for start in starts
                for length in self._ends(phoneme, sounds[start : start + _LONGEST])
            }
        return len(sounds) in starts

    def _find_ends(self, phoneme: str, sounds: str) -> list[int]:
        """The lengths of those beginnings of `sounds` that can stand for the phoneme."""
        pattern = self._patterns.get(phoneme) or self._patterns[phoneme[:-1]]
        return [i for i in range(len(sounds) + 1) if re.fullmatch(pattern, sounds[:i])]
