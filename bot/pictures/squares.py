"""Practice squares, and the strokes that go in them."""

from math import ceil
from typing import NamedTuple

from jname.bot.pictures.fonts import SANS, shape
from jname.bot.pictures.surface import GRID, RED, WHITE, Box, Colour, Point, Surface
from jname.bot.pictures.text import undotted, wrap
from jname.bot.strokes import Stroke, Strokes
from jname.core.translation import N_

CREDIT = N_("Strokes: KanjiVG © Ulrich Apel, CC BY-SA 3.0")
SIDE = 62  # of a printed square with its margin, in points, before it is scaled

_PEN = 0.042
_DIGIT = 0.11
_DASHES = 10


class Square(NamedTuple):
    kana: str
    strokes: list[Stroke]
    x: float
    y: float
    side: float

    def rule(self, surface: Surface, thickness: float) -> None:
        """The empty square, quartered by dashes."""
        x, y, side = self.x, self.y, self.side
        surface.fill(Box(x, y, side, side), WHITE)
        # Each line as: where it lies across the square, its start and length along it, its width.
        lines = [(edge, -thickness, side + 2 * thickness, thickness) for edge in (-thickness, side)]
        dash, thin = side / _DASHES / 2, thickness / 2
        lines += [((side - thin) / 2, (2 * n + 0.5) * dash, dash, thin) for n in range(_DASHES)]
        for across, along, length, width in lines:
            surface.fill(Box(x + along, y + across, length, width), GRID)
            surface.fill(Box(x + across, y + along, width, length), GRID)

    def draw(self, surface: Surface, stroke: Stroke, colour: Colour, share: float = 1) -> None:
        """A stroke, or the first share of it."""
        points = stroke.points[: max(2, ceil(len(stroke.points) * share))]
        weight = 2 if self.kana == "・" else 1
        surface.pen([self._place(point) for point in points], self.side * _PEN * weight, colour)

    def start(self, surface: Surface, index: int) -> None:
        """Number a stroke, and mark where the pen comes down."""
        if self.kana == "・":
            return
        stroke, size = self.strokes[index], self.side * _DIGIT
        digit = shape(str(index + 1), SANS)
        x, y = self._place(stroke.number_at)
        surface.text(digit, (x - digit.length * size / 2, y), size, RED)
        surface.pen([self._place(stroke.points[0])] * 2, self.side * _PEN * 1.15, RED)

    def write(self, surface: Surface, colour: Colour, *, numbered: bool) -> None:
        for stroke in self.strokes:
            self.draw(surface, stroke, colour)
        if numbered:
            for index in range(len(self.strokes)):
                self.start(surface, index)

    def _place(self, point: Point) -> Point:
        return self.x + point[0] * self.side, self.y + point[1] * self.side


def printed_square(
    surface: Surface, kana: str, strokes: Strokes, colour: Colour, numbered: bool
) -> None:
    """A square at the origin. A space leaves it empty."""
    square = Square(kana, strokes.of(kana) if kana.strip() else [], 2, 2, SIDE - 4)
    square.rule(surface, 0.7)
    square.write(surface, colour, numbered=numbered)


def rows_of(katakana: str, limit: int) -> list[str]:
    """A name as rows of at most `limit` squares."""
    return undotted(wrap(katakana, limit, len, split_words=True))
