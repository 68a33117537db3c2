"""A surface of paper, measured in points. Its text stays sharp, and can be searched and copied.

pydyf writes the file's structure, and this module the operators that draw each page:

    q Q    save and restore the state     cm     move, scale or turn what follows
    rg RG  colour of fills, of lines      w J j  width, ends and corners of lines
    m l S  start, extend and draw a line  re f   add a rectangle, fill the path
    BT ET  begin and end text             Tf Tm  choose its font, its place
    TJ     show glyphs                    Do     place a stamp (a form XObject)

docs/pictures.md says why no larger library does this.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import TypeVarTuple

import pydyf

from jname.bot.pictures.drawing.colours import Colour
from jname.bot.pictures.drawing.paths import Outline, pdf_path
from jname.bot.pictures.drawing.pdf_fonts import EmbeddedFonts, deflated
from jname.bot.pictures.drawing.shaping import Line
from jname.bot.pictures.drawing.surfaces import Box, Point

_Args = TypeVarTuple("_Args")

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN = 36  # wider than the edge that printers leave blank

_ROUND_LINES = "1 J 1 j"


class Pdf:
    """A PenSurface of many pages."""

    def __init__(self, width: float, height: float, title: str) -> None:
        self._width, self._height = width, height
        self._file = pydyf.PDF()
        self._file.info["Title"] = pydyf.String(title)
        self._resources = pydyf.Dictionary({"XObject": pydyf.Dictionary()})
        self._file.add_object(self._resources)
        self._fonts = EmbeddedFonts()
        self._stamps: dict[object, str] = {}  # each one's name in the file
        self._operators: list[str] = []  # of the page or stamp that is being drawn

    @contextmanager
    def page(self, scale: float = 1) -> Iterator[None]:
        """Add a page, with what is drawn inside the `with` block."""
        y_downwards = f"{scale:.6f} 0 0 {-scale:.6f} 0 {self._height:.2f} cm"
        self._operators = [y_downwards, _ROUND_LINES]
        yield
        page = {
            "Type": "/Page",
            "Parent": self._file.pages.reference,
            "MediaBox": pydyf.Array([0, 0, self._width, self._height]),
            "Resources": self._resources.reference,
            "Contents": self._add(deflated(self._operators)),
        }
        self._file.add_page(pydyf.Dictionary(page))

    def stamp(
        self, at: Point, scale: float, draw: Callable[[Pdf, *_Args], None], *args: *_Args
    ) -> None:
        """Place what `draw(pdf, *args)` draws. The file holds it once, however often it is used."""
        key = (draw, args)
        if key not in self._stamps:
            page = self._operators
            self._operators = [_ROUND_LINES]
            draw(self, *args)
            form = deflated(
                self._operators,
                Subtype="/Form",
                BBox=pydyf.Array([-self._width, -self._height, self._width, self._height]),
                Resources=self._resources.reference,
            )
            self._operators = page
            self._stamps[key] = f"S{len(self._stamps)}"
            self._resources["XObject"][self._stamps[key]] = self._add(form)
        place = f"{scale:.3f} 0 0 {scale:.3f} {at[0]:.2f} {at[1]:.2f} cm"
        self._operators.append(f"q {place} /{self._stamps[key]} Do Q")

    @contextmanager
    def upside_down(self, box: Box) -> Iterator[None]:
        """Turn what is drawn inside the `with` block half way round the box's centre."""
        x, y = box.centre
        self._operators.append(f"q -1 0 0 -1 {2 * x:.2f} {2 * y:.2f} cm")
        yield
        self._operators.append("Q")

    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None:
        self._operators.append(f"BT {_rgb(colour)} rg")
        self._operators += self._fonts.show(line, start, size)
        self._operators.append("ET")

    def pen(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        first, *rest = [f"{x:.1f} {y:.1f}" for x, y in points]
        self._operators.append(f"{_rgb(colour)} RG {width:.2f} w {first} m {' l '.join(rest)} l S")

    def fill(self, box: Box, colour: Colour) -> None:
        self._operators.append("{} rg {:.2f} {:.2f} {:.2f} {:.2f} re f".format(_rgb(colour), *box))

    def fill_outline(self, outline: Outline, colour: Colour) -> None:
        self._operators.append(f"{_rgb(colour)} rg {pdf_path(outline)} f")

    def finish(self) -> bytes:
        """Return the file."""
        self._resources["Font"] = self._fonts.embed(self._add)
        out = BytesIO()
        self._file.write(out)
        return out.getvalue()

    def _add(self, item: pydyf.Object) -> bytes:
        """Add an object to the file, and return the reference to it."""
        self._file.add_object(item)
        return bytes(item.reference)


@cache
def _rgb(colour: Colour) -> str:
    return " ".join(f"{value / 255:.3f}" for value in colour)
