"""The last steps of every rule-made spelling: the admin's rules, clean-up and katakana."""

from collections.abc import Sequence
from typing import NamedTuple

from anyascii import anyascii

from jname.core.japanese.phonotactics import Phonotactics
from jname.core.rewriting.engine import Firing, Reader, RuleList, Word


class Derivation(NamedTuple):
    """How rules arrived at one word's spelling."""

    letters: str
    phonemes: tuple[str, ...]
    origin: str
    firings: tuple[Firing, ...]  # the learned or the language's rules
    proposed: tuple[str, ...]  # each letter's sound after them
    chosen: tuple[str, ...]  # after the ranker
    custom_firings: tuple[Firing, ...]
    sounds: tuple[str, ...]  # after the admin's rules
    changes: tuple[tuple[str, str, str], ...]  # clean-up: before, after, reason
    katakana: str


class Speller:
    """Turns a word's sounds into katakana."""

    def __init__(self, phonotactics: Phonotactics, custom: RuleList) -> None:
        self._phonotactics = phonotactics
        self._custom = custom

    def spell(self, word: Word, sounds: Sequence[str]) -> str:
        """Katakana for the letters' sounds; empty if they are all silent."""
        if self._custom.rules:
            sounds = self._custom.apply(word, sounds)
        return self._phonotactics.spell("".join(sounds))

    def spell_letters(self, word: Word) -> str:
        """Katakana for a word whose rules leave nothing to say: its letters, taken as sounds."""
        return self._phonotactics.spell(anyascii(word.letters).lower())

    def derive(self, word: Word, reader: Reader, chosen: Sequence[str] = ()) -> Derivation:
        """Every step from letters to katakana. `chosen` is the ranker's pick, if there is one."""
        firings: list[Firing] = []
        custom_firings: list[Firing] = []
        proposed = reader.read(word, firings)
        sounds = self._custom.apply(word, chosen or proposed, custom_firings)
        return Derivation(
            word.letters,
            tuple(word.phonemes),
            word.origin,
            tuple(firings),
            tuple(proposed),
            tuple(chosen or proposed),
            tuple(custom_firings),
            tuple(sounds),
            tuple(self._phonotactics.changes("".join(sounds))),
            self._phonotactics.spell("".join(sounds)),
        )
