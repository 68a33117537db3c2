"""Repairs words that mix scripts, by a slip of the keyboard or for ornament."""

import re

from jname.core.characters import READABLE, SCRIPTS
from jname.core.files import Node

_WORD = re.compile(f"{READABLE}+")
_RUN = re.compile("|".join(f"(?P<{script}>[{letters}]+)" for script, letters in SCRIPTS.items()))
_SHORTEST_WORD = 3


class Unmixer:
    def __init__(self, twins: Node, ornaments: Node) -> None:
        self._from_latin = {script: node.texts() for script, node in twins.mapping().items()}
        self._to_latin = ornaments.texts()
        for table in self._from_latin.values():
            self._to_latin |= {twin: latin for latin, twin in table.items()}

    def unmix(self, text: str) -> str:
        """The text with each word in one script."""
        return _WORD.sub(lambda word: self._unmix(word[0]), text)

    def _unmix(self, word: str) -> str:
        runs = [(run.lastgroup or "", run[0]) for run in _RUN.finditer(word)]
        if len(runs) == 1:
            return word
        if len(runs) > 2 or min(len(run) for _, run in runs) < _SHORTEST_WORD:
            latin = "".join(run for script, run in runs if script == "Latin")
            others = {script for script, _ in runs} - {"Latin"}
            twins = self._from_latin.get(min(others), {}) if len(others) == 1 else {}
            if len(latin) * 2 < len(word) and twins.keys() >= set(latin) and twins:
                return "".join(twins.get(char, char) for char in word)
            word = "".join(self._to_latin.get(char, char) for char in word)
        return " ".join(run[0] for run in _RUN.finditer(word))
