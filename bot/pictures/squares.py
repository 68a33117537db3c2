"""Practice squares, and the strokes that go in them."""

from functools import cache
from math import ceil
from typing import NamedTuple

from jname.bot.pictures.fonts import SANS, shape
from jname.bot.pictures.surface import GRID, RED, WHITE, Box, Colour, Point, Surface
from jname.core.files import RULES

CREDIT = "Strokes: KanjiVG © Ulrich Apel, CC BY-SA 3.0"

_SIDE = 1000  # of the square that the table's points lie in
_PEN = 0.042
_DIGIT = 0.11
_DASHES = 10


class Stroke(NamedTuple):
    """In a square of side 1."""

    number_at: Point
    points: tuple[Point, ...]


def _point(text: str) -> Point:
    x, y = text.split(",")
    return int(x) / _SIDE, int(y) / _SIDE


@cache
def _table() -> dict[str, list[Stroke]]:
    # KanjiVG has no joiners. ・ is a touch of the pen, and ＝ two short lines.
    table = {
        "・": [Stroke((0.4, 0.4), ((0.5, 0.5), (0.5, 0.5)))],
        "＝": [Stroke((0.2, y - 0.04), ((0.28, y), (0.5, y), (0.72, y))) for y in (0.41, 0.59)],
    }
    for row in (RULES / "strokes.tsv").read_text(encoding="utf-8").splitlines():
        if not row.startswith("#"):
            kana, number_at, points = row.split("\t")
            stroke = Stroke(_point(number_at), tuple(map(_point, points.split())))
            table.setdefault(kana, []).append(stroke)
    return table


class Square(NamedTuple):
    kana: str
    x: float
    y: float
    side: float

    @property
    def strokes(self) -> list[Stroke]:
        return _table()[self.kana]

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
