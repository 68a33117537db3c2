"""Draws a round name seal (hanko): columns from right to left, as large as the ring allows."""

import re
from itertools import pairwise
from math import ceil, hypot

from jname.bot.pictures.drawing.colours import RED
from jname.bot.pictures.drawing.fonts import BOLD_SERIF
from jname.bot.pictures.drawing.shaping import shape
from jname.bot.pictures.drawing.surfaces import CardSurface, Point
from jname.core.japanese.kana import JOINERS

_WORD = re.compile(f"[^{''.join(JOINERS)}]+")
_NEVER_FIRST = "ァィゥェォッャュョヮー"  # in a column
_RING = 0.045  # its thickness, in radii
_ROOM = 0.93  # how far from the centre the letters' squares reach, in radii
_PITCH = 1.1  # from one column to the next, in letters
_LARGE_ENOUGH = 0.8  # of the largest size that any number of columns would allow


def draw_seal(surface: CardSurface, text: str, centre: Point, radius: float) -> None:
    surface.disc(centre, radius, RED, hole=radius * (1 - _RING))
    columns = seal_columns(text)
    size = radius * _ROOM / _reach(columns)
    tallest = max(map(len, columns))
    for number, column in enumerate(columns):
        # A column that is one letter short is spread out to end level with the others.
        spacing = 0.0
        if len(column) > 1 and len(column) == tallest - 1:
            spacing = 1 / (len(column) - 1)
        line = shape(column, BOLD_SERIF, vertical=True, spacing=spacing)
        x = centre[0] + ((len(columns) - 1) / 2 - number) * _PITCH * size
        surface.text(line, (x, centre[1] - tallest * size / 2), size, RED)


def seal_columns(text: str) -> list[str]:
    """Split text into the fewest columns that make it large enough. Each word starts a new one."""
    words = _WORD.findall(text) or [text]
    layouts = []
    for height in range(max(map(len, words)), 0, -1):
        columns = []
        for word in words:
            columns += _split(word, ceil(len(word) / height))
        layouts.append(columns)
    tightest = min(map(_reach, layouts))
    return next(columns for columns in layouts if _LARGE_ENOUGH * _reach(columns) <= tightest)


def _split(word: str, count: int) -> list[str]:
    """Split a word into up to `count` columns of about equal length, the longer first."""
    allowed = [i for i, letter in enumerate(word) if i == 0 or letter not in _NEVER_FIRST]
    wanted = (ceil(len(word) * number / count) for number in range(count))
    cuts = {min(allowed, key=lambda i: abs(i - cut)) for cut in wanted}
    return [word[start:end] for start, end in pairwise([*sorted(cuts), len(word)])]


def _reach(columns: list[str]) -> float:
    """Return the distance from the centre of the block of columns to its corners, in letters."""
    return hypot(len(columns) * _PITCH, max(map(len, columns))) / 2
