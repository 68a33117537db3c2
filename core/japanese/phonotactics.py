"""Repairs any string of sounds into one that katakana can spell."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase

from jname.core.datafiles.documents import Node, read_yaml
from jname.core.datafiles.patterns import substitution
from jname.core.japanese.kana import MARKS, Kana

SOUND_SYMBOLS = frozenset(ascii_lowercase) | set(MARKS.values())

_Step = tuple[re.Pattern[str], str, str]


def _steps(section: Node) -> list[_Step]:
    rows = (step.row(3) for step in section.items())
    return [(*substitution(old, new), reason.text()) for old, new, reason in rows]


class Phonotactics:
    def __init__(self, folder: Path, kana: Kana) -> None:
        file = read_yaml(folder / "japanese/phonotactics.yaml")
        sections = file.sections("consonants", "stranded", "marks")
        self._kana = kana
        self._consonants = _steps(sections["consonants"])
        self._stranded = sections["stranded"].texts()
        self._marks = _steps(sections["marks"])
        syllables = [sound for sound in kana.spelling if sound not in MARKS.values()]
        units = sorted([*syllables, *self._stranded], key=len, reverse=True)
        self._unit = re.compile("|".join(map(re.escape, units)))
        # Grouping by onset keeps the expression short, and most guesses need nothing more.
        rhymes: dict[str, str] = {}
        for sound in syllables:
            rhymes[sound[:-1]] = rhymes.get(sound[:-1], "") + sound[-1]
        syllable = "|".join(f"{re.escape(a)}[{re.escape(b)}]" for a, b in rhymes.items())
        self._is_clean = re.compile(f"(?:(?:{syllable})(?:-?N?|Q(?=[^aiueonNQ-])))+").fullmatch
        with file.blamed():
            for symbol in sorted(SOUND_SYMBOLS):
                self.spell(f"{symbol}a{symbol}")

    def spell(self, sounds: str) -> str:
        """Well-formed katakana; empty only if the sounds hold no syllable."""
        if not self._is_clean(sounds):
            *_, (sounds, _) = self._repairs(sounds)
        return self._kana.katakana(sounds)

    def changes(self, sounds: str) -> list[tuple[str, str, str]]:
        """What clean-up does, as (before, after, reason)."""
        changes = []
        for after, reason in self._repairs(sounds):
            if after != sounds:
                changes.append((sounds, after, reason))
                sounds = after
        return changes

    def _repairs(self, sounds: str) -> Iterator[tuple[str, str]]:
        for pattern, replacement, reason in self._consonants:
            yield (sounds := pattern.sub(replacement, sounds)), reason
        sounds = self._unit.sub(lambda unit: self._stranded.get(unit[0], unit[0]), sounds)
        yield sounds, "a syllable cannot end in this consonant"
        for pattern, replacement, reason in self._marks:
            yield (sounds := pattern.sub(replacement, sounds)), reason
