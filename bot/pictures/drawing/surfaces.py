"""What the pictures need from the things that they are drawn on. x runs right, and y down."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from jname.bot.pictures.drawing.colours import Colour
from jname.bot.pictures.drawing.shaping import Line

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


class TextSurface(Protocol):
    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None:
        """Draw a line of text. `start` is where its centre line begins."""


class CardSurface(TextSurface, Protocol):
    """What a card is drawn on: a canvas, or outlines."""

    def disc(self, centre: Point, radius: float, colour: Colour, hole: float = 0) -> None:
        """Draw a filled circle, or a ring if `hole` gives an inner radius."""

    def pattern(self, draw: Callable[["CardSurface", Box], None], box: Box) -> None:
        """Let `draw` fill the box. It must draw the same every time, so that it can be cached."""

    def file(self, title: str) -> bytes:
        """Return the finished file."""


class PenSurface(TextSurface, Protocol):
    """What strokes and practice squares are drawn on: a canvas, or the pages of a PDF."""

    def pen(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """Draw a line through the points, with round ends."""

    def fill(self, box: Box, colour: Colour) -> None:
        """Draw a filled rectangle."""
