"""Reads the table of strokes. It is apart from the pictures, so that it loads no imaging code."""

from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import RULES, RulesError
from jname.core.datafiles.tsv import read_tsv

_FILE = "strokes.tsv"
_SIDE = 1000  # of the square that the table's points lie in
_EXPECTED = f"expected a kana, its number's place and two or more points x,y, from 0 to {_SIDE}"
_KATAKANA = [chr(code) for code in range(ord("ァ"), ord("ー") + 1)]


class Stroke(NamedTuple):
    """The path of the pen, and the place for the stroke's number, in a square of side 1."""

    number_at: tuple[float, float]
    points: tuple[tuple[float, float], ...]


class Strokes:
    def __init__(self, folder: Path = RULES) -> None:
        """Read the table, and check that it has every katakana. Raises RulesError."""
        # KanjiVG has no joiners. ・ is a touch of the pen, and ＝ two short lines.
        self._table = {
            "・": [Stroke((0.4, 0.4), ((0.5, 0.5), (0.5, 0.5)))],
            "＝": [Stroke((0.2, y - 0.04), ((0.28, y), (0.5, y), (0.72, y))) for y in (0.41, 0.59)],
        }
        for row in read_tsv(folder / "generated" / _FILE):
            with row.blamed(_EXPECTED):
                kana, number_at, points = row.cells()
                first, second, *rest = map(_point, points.split())
                stroke = Stroke(_point(number_at), (first, second, *rest))
            self._table.setdefault(kana, []).append(stroke)
        missing = [kana for kana in _KATAKANA if kana not in self._table]
        if missing:
            raise RulesError(_FILE, None, f"there are no strokes for {' '.join(missing)}")

    def of(self, kana: str) -> list[Stroke]:
        """Return a kana's strokes, in writing order."""
        return self._table[kana]


def _point(text: str) -> tuple[float, float]:
    x, y = map(int, text.split(","))
    if not (0 <= x <= _SIDE and 0 <= y <= _SIDE):
        raise ValueError
    return x / _SIDE, y / _SIDE
