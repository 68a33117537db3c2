"""Surfaces that keep every shape as a filled outline, so that their files need no font."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from io import BytesIO
from xml.sax.saxutils import escape

import pydyf
import uharfbuzz as hb

from jname.bot.pictures.fonts import EM, Line, printable
from jname.bot.pictures.surface import Box, Colour, Point, Sheet

Step = tuple[str, list[Point]]  # M, L, C or Z, as in SVG, and its points

_UNITS_A_MILLIMETRE = 8
_POINTS_A_UNIT = 72 / 25.4 / _UNITS_A_MILLIMETRE
_HANDLE = 0.5523  # the length, in radii, that makes a Bézier curve a quarter of a circle

_STEPS = hb.DrawFuncs()
_STEPS.set_move_to_func(lambda x, y, steps: steps.append(("M", [(x, y)])))
_STEPS.set_line_to_func(lambda x, y, steps: steps.append(("L", [(x, y)])))
_STEPS.set_cubic_to_func(
    lambda x1, y1, x2, y2, x, y, steps: steps.append(("C", [(x1, y1), (x2, y2), (x, y)]))
)
_STEPS.set_close_path_func(lambda steps: steps.append(("Z", [])))
_CIRCLE: list[Step] = [
    ("M", [(1, 0)]),
    ("C", [(1, _HANDLE), (_HANDLE, 1), (0, 1)]),
    ("C", [(-_HANDLE, 1), (-1, _HANDLE), (-1, 0)]),
    ("C", [(-1, -_HANDLE), (-_HANDLE, -1), (0, -1)]),
    ("C", [(_HANDLE, -1), (1, -_HANDLE), (1, 0)]),
    ("Z", []),
]


class Outlines(ABC):
    def __init__(self, width: int, height: int, background: Colour) -> None:
        self._width, self._height = width, height
        corners: list[Point] = [(width, 0), (width, height), (0, height)]
        page: list[Step] = [("M", [(0, 0)]), *(("L", [corner]) for corner in corners), ("Z", [])]
        self._shapes = [(page, background)]

    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None:
        for glyph in line.glyphs:
            steps: list[Step] = []
            glyph.font.draw_glyph(glyph.id, _STEPS, steps)
            origin = (start[0] + glyph.x * size, start[1] + glyph.y * size)
            if steps:
                self._shapes.append((_placed(steps, origin, size / EM), colour))

    def disc(self, centre: Point, radius: float, colour: Colour, hole: float = 0) -> None:
        steps = _placed(_CIRCLE, centre, radius)
        if hole:  # drawn the other way round, which cuts it out
            mirrored = [(verb, [(-x, y) for x, y in points]) for verb, points in _CIRCLE]
            steps += _placed(mirrored, centre, hole)
        self._shapes.append((steps, colour))

    def pattern(self, draw: Callable[[Sheet, Box], None], box: Box) -> None:
        draw(self, box)

    @abstractmethod
    def file(self, title: str) -> bytes: ...


class Svg(Outlines):
    def file(self, title: str) -> bytes:
        width, height = self._width, self._height
        across, down = width / _UNITS_A_MILLIMETRE, height / _UNITS_A_MILLIMETRE
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{across:g}mm" height="{down:g}mm">',
            f"<title>{escape(printable(title))}</title>",
        ]
        for steps, colour in self._shapes:
            path = "".join(verb + _numbers(points) for verb, points in steps)
            lines.append(f'<path fill="#{bytes(colour).hex()}" d="{path}"/>')
        return "\n".join([*lines, "</svg>\n"]).encode()


class OutlinePdf(Outlines):
    def file(self, title: str) -> bytes:
        operators = {"M": "m", "L": "l", "C": "c", "Z": "h"}
        width, height = self._width * _POINTS_A_UNIT, self._height * _POINTS_A_UNIT
        marks = pydyf.Stream(compress=True)
        marks.set_matrix(_POINTS_A_UNIT, 0, 0, -_POINTS_A_UNIT, 0, height)
        for steps, colour in self._shapes:
            marks.set_color_rgb(*(value / 255 for value in colour))
            marks.stream += [f"{_numbers(points)} {operators[verb]}" for verb, points in steps]
            marks.fill()
        pdf, out = pydyf.PDF(), BytesIO()
        pdf.info["Title"] = pydyf.String(printable(title))
        pdf.add_object(marks)
        page = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, width, height]),
            "Resources": pydyf.Dictionary(),
            "Contents": marks.reference,
        }
        pdf.add_page(pydyf.Dictionary(page))
        pdf.write(out)
        return out.getvalue()


def _placed(steps: list[Step], origin: Point, scale: float) -> list[Step]:
    """Move a shape whose y runs upwards, as a glyph's does, onto the page."""
    return [
        (verb, [(origin[0] + x * scale, origin[1] - y * scale) for x, y in points])
        for verb, points in steps
    ]


def _numbers(points: list[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f}" for x, y in points)
