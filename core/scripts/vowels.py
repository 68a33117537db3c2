"""Guesses the Latin spelling of a word whose script hides its vowels."""

import re

from jname.core.datafiles.documents import Node
from jname.core.rewriting.engine import Reader, Word


class VowelGuesser:
    def __init__(self, learned: Node, stand_ins: Node) -> None:
        """`stand_ins` gives each letter that training lacked a like one, and its own consonant."""
        self._reader = Reader.parse(learned.sections(*Reader.SECTIONS))
        self._like: dict[str, str] = {}
        self._consonants: dict[str, str] = {}
        for letter, node in stand_ins.mapping().items():
            self._like[letter], self._consonants[letter] = (each.text() for each in node.row(2))

    def guess(self, word: str) -> str:
        letters = [c for c in word if self._like.get(c, c) in self._reader.letters]
        sounds = self._reader.read(Word("".join(self._like.get(c, c) for c in letters)))
        for place, letter in enumerate(letters):
            if consonant := self._consonants.get(letter):
                sounds[place] = consonant + re.sub("^[aeiou]*[^aeiou]+", "", sounds[place])
        return "".join(sounds)
