"""Guesses the Latin spelling of a word whose script hides its vowels."""

import re

from jname.core.datafiles.documents import Node
from jname.core.rewriting.engine import Reader, Word

_THROUGH_FIRST_CONSONANTS = re.compile("^[aeiou]*[^aeiou]+")


class VowelGuesser:
    def __init__(self, learned: Node, stand_ins: Node) -> None:
        """Take the learned rules, and the script's stand-ins for letters that they never saw.

        A stand-in is a like letter to read in its place, and the consonant to put back after.
        """
        self._reader = Reader.parse(learned.sections(*Reader.SECTIONS))
        self._like: dict[str, str] = {}
        self._consonants: dict[str, str] = {}
        for letter, node in stand_ins.mapping().items():
            like, consonant = node.row(2)
            self._like[letter] = like.text()
            self._consonants[letter] = consonant.text()

    def guess(self, word: str) -> str:
        """Return the word in Latin letters. Letters that the rules do not know are dropped."""
        letters = [char for char in word if self._like.get(char, char) in self._reader.letters]
        known = "".join(self._like.get(letter, letter) for letter in letters)
        sounds = self._reader.read(Word(known))
        for place, letter in enumerate(letters):
            if self._consonants.get(letter):
                vowels = _THROUGH_FIRST_CONSONANTS.sub("", sounds[place])
                sounds[place] = self._consonants[letter] + vowels
        return "".join(sounds)
