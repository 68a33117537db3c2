"""Card surfaces that keep every shape as a filled outline, so that their files need no font."""

import html
from abc import ABC, abstractmethod
from collections.abc import Callable

from jname.bot.pictures.drawing.colours import Colour
from jname.bot.pictures.drawing.fonts import EM
from jname.bot.pictures.drawing.paths import UNIT_CIRCLE, Outline, glyph_outline, placed, svg_path
from jname.bot.pictures.drawing.pdf import Pdf
from jname.bot.pictures.drawing.printable import printable
from jname.bot.pictures.drawing.shaping import Line
from jname.bot.pictures.drawing.surfaces import Box, CardSurface, Point

_PIXELS_A_MILLIMETRE = 8
_POINTS_A_PIXEL = 72 / 25.4 / _PIXELS_A_MILLIMETRE


class _Outlines(ABC):
    """Collects the shapes, measured in the pixels of the same card as a PNG."""

    def __init__(self, width: int, height: int, background: Colour) -> None:
        self._width, self._height = width, height
        page: Outline = [
            ("M", [(0, 0)]),
            ("L", [(width, 0)]),
            ("L", [(width, height)]),
            ("L", [(0, height)]),
            ("Z", []),
        ]
        self._shapes = [(page, background)]

    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None:
        for glyph in line.glyphs(start, size):
            outline = glyph_outline(glyph.font, glyph.id)
            if outline:
                self._shapes.append((placed(outline, glyph.origin, size / EM, -size / EM), colour))

    def disc(self, centre: Point, radius: float, colour: Colour, hole: float = 0) -> None:
        outline = placed(UNIT_CIRCLE, centre, radius, -radius)
        if hole:  # A mirrored circle runs the other way round, which cuts it out.
            outline += placed(UNIT_CIRCLE, centre, -hole, -hole)
        self._shapes.append((outline, colour))

    def pattern(self, draw: Callable[[CardSurface, Box], None], box: Box) -> None:
        draw(self, box)

    @abstractmethod
    def file(self, title: str) -> bytes: ...


class OutlineSvg(_Outlines):
    def file(self, title: str) -> bytes:
        width, height = self._width, self._height
        across, down = width / _PIXELS_A_MILLIMETRE, height / _PIXELS_A_MILLIMETRE
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{across:g}mm" height="{down:g}mm">',
            f"<title>{html.escape(printable(title), quote=False)}</title>",
        ]
        for outline, colour in self._shapes:
            lines.append(f'<path fill="#{bytes(colour).hex()}" d="{svg_path(outline)}"/>')
        return "\n".join([*lines, "</svg>\n"]).encode()


class OutlinePdf(_Outlines):
    def file(self, title: str) -> bytes:
        pdf = Pdf(self._width * _POINTS_A_PIXEL, self._height * _POINTS_A_PIXEL, printable(title))
        with pdf.page(scale=_POINTS_A_PIXEL):
            for outline, colour in self._shapes:
                pdf.fill_outline(outline, colour)
        return pdf.finish()
