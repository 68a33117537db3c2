"""Repairs any string of sounds into one that katakana can spell."""

import re
from collections.abc import Callable
from pathlib import Path
from string import ascii_lowercase

from jname.core.datafiles.documents import Node, read_yaml
from jname.core.datafiles.patterns import substitution
from jname.core.japanese.kana import MARKS, Kana

SOUND_SYMBOLS = frozenset(ascii_lowercase) | set(MARKS.values())

Change = tuple[str, str, str]  # before, after, reason
_Step = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str], str]


def _steps(section: Node) -> list[_Step]:
    rows = (step.row(3) for step in section.items())
    return [(*substitution(old, new), reason.text()) for old, new, reason in rows]


class Phonotactics:
    """The steps of phonotactics.yaml."""

    def __init__(self, folder: Path, kana: Kana) -> None:
        file = read_yaml(folder / "japanese/phonotactics.yaml")
        sections = file.sections("consonants", "stranded", "marks")
        self._kana = kana
        self._stranded = sections["stranded"].required().texts()
        # A consonant is stranded unless it begins a syllable. Rhymes are grouped by their onset.
        rhymes: dict[str, str] = {}
        for sound in kana.spelling:
            rhymes[sound[:-1]] = rhymes.get(sound[:-1], "") + sound[-1]
        syllable = "|".join(f"{re.escape(a)}[{re.escape(b)}]" for a, b in rhymes.items())
        consonant = "|".join(map(re.escape, sorted(self._stranded, key=len, reverse=True)))
        up_to_stranded = re.compile(f"((?:{syllable})*+)({consonant}|$)")
        self._steps = [
            *_steps(sections["consonants"].required()),
            (up_to_stranded, self._with_vowel, "a syllable cannot end in this consonant"),
            *_steps(sections["marks"]),
        ]
        with file.blamed():
            for symbol in sorted(SOUND_SYMBOLS):
                self.spell(f"{symbol}a{symbol}")

    def spell(self, sounds: str) -> str:
        """Well-formed katakana; empty only if the sounds hold no syllable."""
        return self._kana.katakana(self._repair(sounds))

    def changes(self, sounds: str) -> list[Change]:
        """What clean-up does, step by step."""
        changes: list[Change] = []
        self._repair(sounds, changes)
        return changes

    def _repair(self, sounds: str, changes: list[Change] | None = None) -> str:
        """Apply each step in turn, and note in `changes` those that changed anything."""
        for pattern, replacement, reason in self._steps:
            if not pattern.search(sounds):  # Much quicker than a substitution that finds nothing.
                continue
            after = pattern.sub(replacement, sounds)
            if changes is not None and after != sounds:
                changes.append((sounds, after, reason))
            sounds = after
        return sounds

    def _with_vowel(self, match: re.Match[str]) -> str:
        return match[1] + self._stranded.get(match[2], "")
