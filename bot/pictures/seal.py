"""A round name seal (hanko): columns from right to left, as large as the ring allows."""

import re
from itertools import pairwise
from math import ceil, hypot

from jname.bot.pictures.fonts import BOLD_SERIF, shape
from jname.bot.pictures.surface import RED, Point, Sheet
from jname.core.japanese.kana import JOINERS

_WORD = re.compile(f"[^{''.join(JOINERS)}]+")
_LEANING = "ァィゥェォッャュョヮー"  # no column starts with one
_RING = 0.045  # its thickness, in radii
_ROOM = 0.93  # the radius that the letters' squares reach
_PITCH = 1.1  # from one column to the next, in letters
_ENOUGH = 0.8  # of the largest size; no more columns are made than it takes to reach that


def seal(sheet: Sheet, text: str, centre: Point, radius: float) -> None:
    sheet.disc(centre, radius, RED, hole=radius * (1 - _RING))
    columns = arrange(text)
    size = radius * _ROOM / _reach(columns)
    tallest = max(map(len, columns))
    for number, column in enumerate(columns):
        # A column that is one letter short is spread out to end level with the others.
        spacing = 0.0
        if 1 < len(column) == tallest - 1:
            spacing = 1 / (len(column) - 1)
        line = shape(column, BOLD_SERIF, vertical=True, spacing=spacing)
        x = centre[0] + ((len(columns) - 1) / 2 - number) * _PITCH * size
        sheet.text(line, (x, centre[1] - tallest * size / 2), size, RED)


def arrange(text: str) -> list[str]:
    """The columns, first to last. Each word starts a new one."""
    words = _WORD.findall(text) or [text]
    layouts = [
        [column for word in words for column in _split(word, ceil(len(word) / height))]
        for height in range(max(map(len, words)), 0, -1)
    ]
    tightest = min(map(_reach, layouts))
    return next(columns for columns in layouts if _ENOUGH * _reach(columns) <= tightest)


def _split(word: str, count: int) -> list[str]:
    """Up to `count` columns of about equal length, the longer first."""
    allowed = [i for i, letter in enumerate(word) if i == 0 or letter not in _LEANING]
    wanted = (ceil(len(word) * number / count) for number in range(count))
    cuts = {min(allowed, key=lambda i: abs(i - cut)) for cut in wanted}
    return [word[start:end] for start, end in pairwise([*sorted(cuts), len(word)])]


def _reach(columns: list[str]) -> float:
    """From the centre to the corners of the block, in letters."""
    return hypot(len(columns) * _PITCH, max(map(len, columns))) / 2
