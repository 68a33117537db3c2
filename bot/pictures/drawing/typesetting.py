"""Fits text into a box, by shrinking it and breaking it into lines."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from math import inf
from typing import NamedTuple

from jname.bot.pictures.drawing.colours import INK, Colour
from jname.bot.pictures.drawing.fonts import SANS, Family
from jname.bot.pictures.drawing.shaping import Line, shape
from jname.bot.pictures.drawing.surfaces import Box, TextSurface

Measure = Callable[[str], float]  # gives a piece of text's length

# The pieces that a line may end after, from the best to the last resort.
_WORD = re.compile(r"[^ ・、。-]*[ ・、。-]+|.+")
_HALF = re.compile("＝*[^＝]+|＝+")  # ＝ goes with what follows it, so that no line ends in one
# A line never starts with a small kana, ン, ー, ・ or an accent.
_LETTER = re.compile(r"＝?.[ァィゥェォッャュョヮヵヶンー・\u0300-\u036f]{0,4}")

_SPLIT_BELOW = 0.35  # a word stays whole until it has shrunk to this share of its size
_LEADING = 1.3  # from one line to the next, in ems
_SHRINK = 0.97  # from one try to the next


class TextStyle(NamedTuple):
    size: float  # the largest
    colour: Colour = INK
    family: Family = SANS
    vertical: bool = False
    spacing: float = 0  # between letters, in ems
    one_line_down_to: float = inf  # text shrinks to this size before it takes a second line

    def shape(self, text: str) -> Line:
        return shape(text, self.family, vertical=self.vertical, spacing=self.spacing)


def write(surface: TextSurface, text: str, box: Box, style: TextStyle) -> int:
    """Draw text in the centre of the box, and return its number of lines.

    Vertical lines run from right to left.
    """
    if not text:
        return 0
    if style.vertical:
        texts, size = fit(text, box.height, box.width, style)
    else:
        texts, size = fit(text, box.width, box.height, style)
    x, y = box.centre
    lines = [style.shape(each) for each in texts]
    longest = max(line.length for line in lines)
    for number, line in enumerate(lines):
        across = (number - (len(lines) - 1) / 2) * _LEADING * size
        if style.vertical:
            start = (x - across, y - longest * size / 2)
        else:
            start = (x - line.length * size / 2, y + across)
        surface.text(line, start, size, style.colour)
    return len(lines)


def fit(text: str, length: float, depth: float, style: TextStyle) -> tuple[list[str], float]:
    """Break text into lines, and return them with the largest size at which they fit.

    `length` is the room along the lines, and `depth` the room across them.
    """

    @cache
    def measure(piece: str) -> float:
        return style.shape(piece).length + style.spacing

    size = min(style.size, depth / _LEADING)
    if measure(text) * min(size, style.one_line_down_to) <= length:
        return [text], min(size, length / measure(text))
    while True:
        is_small = size < style.size * _SPLIT_BELOW
        lines = wrap(text, length / size, measure, split_words=is_small)
        if lines and len(lines) <= max(1, depth / size / _LEADING):
            return without_end_dots([line.strip() for line in lines]), size
        size *= _SHRINK


def without_end_dots(lines: list[str]) -> list[str]:
    """Drop each ・ before a line break, where it would look like part of the name."""
    return [line.removesuffix("・") for line in lines[:-1]] + lines[-1:]


def wrap(text: str, limit: float, measure: Measure, *, split_words: bool = False) -> list[str]:
    """Break text into the fewest lines within the limit, of about equal length.

    Return no lines if a word is too long and may not be split.
    """
    pieces = _WORD.findall(text)
    if split_words:
        pieces = _split_long(pieces, _HALF, limit, measure)
        pieces = _split_long(pieces, _LETTER, limit, measure)
    lines = _pack(pieces, limit, measure)
    # Lowering the limit evens the lines out, for as long as it adds none.
    while len(lines) > 1:
        limit *= _SHRINK
        evener = _pack(pieces, limit, measure)
        if len(evener) != len(lines):
            break
        lines = evener
    return lines


def _split_long(
    pieces: Iterable[str], smaller: re.Pattern[str], limit: float, measure: Measure
) -> list[str]:
    """Split the pieces that are over the limit into `smaller` ones."""
    result = []
    for piece in pieces:
        if measure(piece) > limit:
            result += smaller.findall(piece)
        else:
            result.append(piece)
    return result


def _pack(pieces: Iterable[str], limit: float, measure: Measure) -> list[str]:
    """Fill one line after another. Return no lines if a piece is over the limit."""
    lines: list[str] = []
    room = 0.0
    for piece in pieces:
        length = measure(piece)
        if length > limit:
            return []
        if not lines or length > room:
            lines.append("")
            room = limit
        lines[-1] += piece
        room -= length
    return lines
