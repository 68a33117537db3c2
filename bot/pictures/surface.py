"""What pixels and paper both offer to draw on. Coordinates run right and down."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from jname.bot.pictures.fonts import Line

Colour = tuple[int, int, int]
Point = tuple[float, float]

PAPER: Colour = (250, 246, 237)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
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

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


class Lettered(Protocol):
    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None: ...


class Sheet(Lettered, Protocol):
    """What a card is drawn on."""

    def disc(self, centre: Point, radius: float, colour: Colour, hole: float = 0) -> None:
        """A filled circle, or with the radius of a hole, a ring."""

    def pattern(self, draw: Callable[["Sheet", Box], None], box: Box) -> None:
        """What `draw` puts in the box, which is the same every time."""

    def file(self, title: str) -> bytes: ...


class Surface(Lettered, Protocol):
    """What strokes and practice squares are drawn on."""

    def pen(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """A line through the points, with round ends."""

    def fill(self, box: Box, colour: Colour) -> None: ...
