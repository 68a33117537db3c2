"""Prepares a word for the learned models: letters that they know, and English phonemes."""

from collections.abc import Container
from pathlib import Path

from anyascii import anyascii

from jname.core.datafiles.sorted_table import SortedTable


def fold(word: str, alphabet: Container[str]) -> str:
    """Replace letters outside the alphabet with their plain forms."""
    plain = "".join([letter if letter in alphabet else anyascii(letter).lower() for letter in word])
    return "".join([letter for letter in plain if letter in alphabet])


class Pronunciations:
    def __init__(self, folder: Path) -> None:
        self.table = SortedTable(folder / "generated/pronunciations.tsv")

    def get(self, letters: str) -> list[str]:
        """Each letter's phoneme, or nothing for a word that CMUdict lacks."""
        phonemes = self.table.get(letters).split()
        return phonemes if len(phonemes) == len(letters) else []
