"""What pixels and paper both offer to draw on. Coordinates run right and down."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from jname.bot.pictures.fonts import Line

Colour = tuple[int, int, int]
Point = tuple[float, float]

PAPER: Colour = (250, 246, 237)
WHITE: Colour = (255, 255, 255)
INK: Colour = (27, 38, 64)
GREY: Colour = (104, 108, 120)
FAINT: Colour = (205, 205, 208)
RED: Colour = (200, 62, 44)
GRID: Colour = (214, 190, 168)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Surface(Protocol):
    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None: ...

    def pen(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """A line through the points, with round ends."""

    def fill(self, box: Box, colour: Colour) -> None: ...
