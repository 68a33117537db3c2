"""All that the learned models are told about a word, alike in training and in use."""

from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii

from jname.core.datafiles.sorted_table import SortedTable
from jname.core.languages.catalogue import Languages
from jname.core.result import Mix
from jname.core.rewriting.engine import Word

PRONUNCIATIONS = "generated/pronunciations.tsv"
CLEAR_ORIGIN = 0.5  # From this share up, a language's own learned rules apply.
WORTH_READING = 0.1  # From this share up, a language's file is asked how it reads the word.


class Cues(NamedTuple):
    word: Word
    mix: Mix
    ruled: Sequence[str] = ()  # each letter's sound by the file of its likeliest language


def fold(word: str, alphabet: Container[str]) -> str:
    """Replace letters outside the alphabet with their plain forms."""
    plain = "".join([letter if letter in alphabet else anyascii(letter).lower() for letter in word])
    return "".join([letter for letter in plain if letter in alphabet])


class CueFinder:
    """Finds a word's cues in the pronunciations and the language files."""

    def __init__(self, folder: Path, languages: Languages) -> None:
        self.pronunciations = SortedTable.read(folder / PRONUNCIATIONS)
        self._languages = languages

    def phonemes(self, letters: str) -> list[str]:
        """Each letter's English phoneme, or nothing for a word that CMUdict lacks."""
        phonemes = self.pronunciations.get(letters).split()
        return phonemes if len(phonemes) == len(letters) else []

    def cues(self, text: str, mix: Mix, alphabet: Container[str]) -> Cues:
        """The cues for a Latin word, whose letters are first brought into the alphabet."""
        letters = fold(text, alphabet) or "a"  # Even ʔ needs some answer.
        code, share = next(iter(mix.items()))
        word = Word(letters, self.phonemes(letters), code if share >= CLEAR_ORIGIN else "")
        ruled = self._ruled(text, mix)
        if len(ruled) != len(letters):  # Folding turned one letter into two.
            ruled = self._ruled(letters, mix)
        return Cues(word, mix, ruled if len(ruled) == len(letters) else ())

    def _ruled(self, text: str, mix: Mix) -> Sequence[str]:
        """Each letter's sound by the likeliest language whose rules can read the word."""
        for code, share in mix.items():
            if share < WORTH_READING:
                break
            language = self._languages.get(code)
            if language and language.has_rules and language.fits(text):
                word = language.word(text)
                sounds = zip(word.letters, language.sounds(word), strict=True)
                return [sound for letter, sound in sounds if letter != "'"]
        return ()
