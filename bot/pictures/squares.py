"""Draws practice squares, and the strokes that go in them."""

from math import ceil
from typing import NamedTuple

from jname.bot.pictures.drawing.colours import GRID, RED, WHITE, Colour
from jname.bot.pictures.drawing.fonts import SANS
from jname.bot.pictures.drawing.shaping import shape
from jname.bot.pictures.drawing.surfaces import Box, PenSurface, Point
from jname.bot.pictures.drawing.typesetting import without_end_dots, wrap
from jname.bot.strokes import Stroke, Strokes
from jname.core.translation import N_

CREDIT = N_("Strokes: KanjiVG © Ulrich Apel, CC BY-SA 3.0")
PRINTED_SIDE = 62  # of a printed square with its margin, in points, before it is scaled

# As shares of a square's side.
_PEN_WIDTH = 0.042
_DIGIT_SIZE = 0.11
_DASHES = 10  # across a square


class Square(NamedTuple):
    kana: str
    strokes: list[Stroke]
    x: float
    y: float
    side: float

    def draw_frame(self, surface: PenSurface, thickness: float) -> None:
        """Draw the empty square, quartered by dashes."""
        x, y, side = self.x, self.y, self.side
        surface.fill(Box(x, y, side, side), WHITE)

        def draw_both_ways(across: float, along: float, length: float, width: float) -> None:
            surface.fill(Box(x + along, y + across, length, width), GRID)
            surface.fill(Box(x + across, y + along, width, length), GRID)

        for edge in (-thickness, side):
            draw_both_ways(edge, -thickness, side + 2 * thickness, thickness)
        dash, thin = side / _DASHES / 2, thickness / 2
        for number in range(_DASHES):
            draw_both_ways((side - thin) / 2, (2 * number + 0.5) * dash, dash, thin)

    def draw_kana(self, surface: PenSurface, colour: Colour, *, numbered: bool) -> None:
        for stroke in self.strokes:
            self.draw_stroke(surface, stroke, colour)
        if numbered:
            for index in range(len(self.strokes)):
                self.draw_number(surface, index)

    def draw_stroke(
        self, surface: PenSurface, stroke: Stroke, colour: Colour, share: float = 1
    ) -> None:
        """Draw a stroke, or only the first `share` of it."""
        points = stroke.points[: max(2, ceil(len(stroke.points) * share))]
        width = self.side * _PEN_WIDTH
        if self.kana == "・":
            width *= 2
        surface.pen([self._placed(point) for point in points], width, colour)

    def draw_number(self, surface: PenSurface, index: int) -> None:
        """Number a stroke, and put a dot where the pen comes down."""
        if self.kana == "・":
            return
        stroke, size = self.strokes[index], self.side * _DIGIT_SIZE
        digit = shape(str(index + 1), SANS)
        x, y = self._placed(stroke.number_at)
        surface.text(digit, (x - digit.length * size / 2, y), size, RED)
        start = self._placed(stroke.points[0])
        surface.pen([start, start], self.side * _PEN_WIDTH * 1.15, RED)

    def _placed(self, point: Point) -> Point:
        return self.x + point[0] * self.side, self.y + point[1] * self.side


def draw_printed_square(
    surface: PenSurface, kana: str, strokes: Strokes, colour: Colour, numbered: bool
) -> None:
    """Draw a square at the origin, with the kana in it. A space leaves it empty."""
    square = Square(kana, [], 2, 2, PRINTED_SIDE - 4)
    square.draw_frame(surface, 0.7)
    if kana != " ":
        square._replace(strokes=strokes.of(kana)).draw_kana(surface, colour, numbered=numbered)


def rows_of(katakana: str, limit: int) -> list[str]:
    """Split a name into rows of at most `limit` squares."""
    return without_end_dots(wrap(katakana, limit, len, split_words=True))
