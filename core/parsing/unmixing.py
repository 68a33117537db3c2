"""Repairs words that mix scripts or signs, by a slip of the keyboard or for ornament."""

import re
from collections.abc import Mapping
from functools import partial

from jname.core.datafiles.documents import Node
from jname.core.datafiles.patterns import pattern
from jname.core.parsing.characters import READABLE, SCRIPTS

_WORD = re.compile(f"(?:'?{READABLE})+")
_RUN = re.compile("|".join(f"(?P<{script}>[{letters}]+)" for script, letters in SCRIPTS.items()))
_SHORTEST_WORD = 3


class Unmixer:
    """Puts each word into one script."""

    SECTIONS = ("twins", "ornaments", "stand_ins")

    def __init__(self, sections: Mapping[str, Node]) -> None:
        self._stand_ins = []
        for row in sections["stand_ins"].items():
            where, letters = row.row(2)
            with letters.blamed():
                self._stand_ins.append((pattern(where), str.maketrans(letters.texts())))
        twins = sections["twins"].mapping()
        self._from_latin = {script: node.texts() for script, node in twins.items()}
        self._to_latin = sections["ornaments"].texts()
        for table in self._from_latin.values():
            self._to_latin |= {twin: latin for latin, twin in table.items()}

    def unmix(self, text: str) -> str:
        """The text with each word in one script."""
        for where, letters in self._stand_ins:
            if where.search(text):
                text = where.sub(partial(_translated, letters), text)
        return text if text.isascii() else _WORD.sub(lambda word: self._unmix(word[0]), text)

    def _unmix(self, word: str) -> str:
        runs = _runs(word)
        if len(runs) > 2 or (len(runs) == 2 and min(len(run) for _, run in runs) < _SHORTEST_WORD):
            table = self._table(runs)
            word = "".join(table.get(char, char) for char in word)
            runs = _runs(word)
        return word if len(runs) == 1 else " ".join(run for _, run in runs)

    def _table(self, runs: list[tuple[str, str]]) -> dict[str, str]:
        """Latin letters join the word's script if they are few and have twins there."""
        latin = "".join(run for script, run in runs if script == "Latin")
        others = {script for script, _ in runs} - {"Latin"}
        twins = self._from_latin.get(others.pop(), {})
        few = len(latin) * 2 < sum(len(run) for _, run in runs)
        return twins if few and not others and twins.keys() >= set(latin) else self._to_latin


def _translated(letters: Mapping[int, str], match: re.Match[str]) -> str:
    return match[0].translate(letters)


def _runs(word: str) -> list[tuple[str, str]]:
    return [(run.lastgroup or "", run[0]) for run in _RUN.finditer(word.replace("'", ""))]
