"""Fits text into a box, by shrinking it and breaking it into lines."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from math import inf
from typing import NamedTuple

from jname.bot.pictures.fonts import SANS, Family, Line, shape
from jname.bot.pictures.surface import INK, Box, Colour, Lettered

_WORD = re.compile(r"[^ ・-]*[ ・-]+|.+")
_HALF = re.compile("＝*[^＝]+|＝+")  # ＝ goes with what follows it, so that no line ends in one
# A line never starts with a small kana, ン, ー, ・ or an accent.
_LETTER = re.compile(r"＝?.[ァィゥェォッャュョヮヵヶンー・\u0300-\u036f]{0,4}")
_SPLIT_BELOW = 0.35  # a word stays whole until it has shrunk to this share of its size
_LEADING = 1.3
_STEP = 0.97


class Style(NamedTuple):
    size: float  # the largest
    colour: Colour = INK
    family: Family = SANS
    vertical: bool = False
    spacing: float = 0  # between letters, in ems
    unbroken: float = inf  # text stays on one line if that can be at least this large

    def line(self, text: str) -> Line:
        return shape(text, self.family, vertical=self.vertical, spacing=self.spacing)


def write(surface: Lettered, text: str, box: Box, style: Style) -> int:
    """Centre text in the box, and count its lines. Vertical ones run from right to left."""
    if not text:
        return 0
    room = (box.height, box.width) if style.vertical else (box.width, box.height)
    lines, size = fit(text, *room, style)
    x, y = box.centre
    shaped = [style.line(line) for line in lines]
    longest = max(line.length for line in shaped)
    for number, line in enumerate(shaped):
        across = (number - (len(lines) - 1) / 2) * _LEADING * size
        if style.vertical:
            start = (x - across, y - longest * size / 2)
        else:
            start = (x - line.length * size / 2, y + across)
        surface.text(line, start, size, style.colour)
    return len(lines)


def fit(text: str, length: float, depth: float, style: Style) -> tuple[list[str], float]:
    """The lines and the largest size at which they fit."""
    measure = cache(lambda piece: style.line(piece).length + style.spacing)
    size = min(style.size, depth / _LEADING)
    if measure(text) * style.unbroken <= length:
        return [text], min(size, length / measure(text))
    while True:
        small = size < style.size * _SPLIT_BELOW
        lines = wrap(text, length / size, measure, split_words=small)
        if lines and len(lines) <= max(1, depth / size / _LEADING):
            return undotted([line.strip() for line in lines]), size
        size *= _STEP


def undotted(lines: list[str]) -> list[str]:
    """A line's end parts two names as ・ does, and a dot there would look like part of the name."""
    return [line.removesuffix("・") for line in lines[:-1]] + lines[-1:]


def wrap(
    text: str, limit: float, measure: Callable[[str], float], *, split_words: bool = False
) -> list[str]:
    """The fewest lines within the limit, of about equal length. Empty if there are no such."""
    pieces = _WORD.findall(text)
    for smaller in (_HALF, _LETTER) if split_words else ():
        pieces = [
            part
            for piece in pieces
            for part in (smaller.findall(piece) if measure(piece) > limit else [piece])
        ]
    lines = _pack(pieces, limit, measure)
    while lines[1:] and len(even := _pack(pieces, limit * _STEP, measure)) == len(lines):
        lines, limit = even, limit * _STEP
    return lines


def _pack(pieces: Iterable[str], limit: float, measure: Callable[[str], float]) -> list[str]:
    lines: list[str] = []
    left = -1.0
    for piece in pieces:
        if (length := measure(piece)) > limit:
            return []
        if length > left:
            lines.append("")
            left = limit
        lines[-1] += piece
        left -= length
    return lines
