"""A surface of paper, measured in points. Its text stays sharp, and can be searched and copied."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import groupby
from typing import TypeVarTuple

import pydyf
import uharfbuzz as hb

from jname.bot.pictures.fonts import EM, Glyph, Line
from jname.bot.pictures.surface import Box, Colour, Point

_Args = TypeVarTuple("_Args")

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN = 36  # wider than the edge that printers leave blank

_CODES = 256  # glyphs that one Type 3 font can hold
_BOUNDS = (-EM, -EM // 2, 3 * EM, 3 * EM // 2)  # around any glyph

_OUTLINE = hb.DrawFuncs()
_OUTLINE.set_move_to_func(lambda x, y, stream: stream.move_to(x, y))
_OUTLINE.set_line_to_func(lambda x, y, stream: stream.line_to(x, y))
_OUTLINE.set_cubic_to_func(lambda *args: args[-1].curve_to(*args[:-1]))
_OUTLINE.set_close_path_func(lambda stream: stream.close())


class Pdf:
    def __init__(self, width: float, height: float, title: str) -> None:
        self._width, self._height = width, height
        self._file = pydyf.PDF()
        self._file.info["Title"] = pydyf.String(title)
        self._resources = pydyf.Dictionary({"XObject": pydyf.Dictionary()})
        self._file.add_object(self._resources)
        self._numbers: dict[Glyph, int] = {}
        self._stamps: dict[object, str] = {}
        self._marks: list[str] = []

    @contextmanager
    def page(self) -> Iterator[None]:
        self._marks = [f"1 0 0 -1 0 {self._height} cm 1 J 1 j"]
        yield
        page = {
            "Type": "/Page",
            "Parent": self._file.pages.reference,
            "MediaBox": pydyf.Array([0, 0, self._width, self._height]),
            "Resources": self._resources.reference,
            "Contents": self._store_marks(),
        }
        self._file.add_page(pydyf.Dictionary(page))

    def stamp(
        self, at: Point, scale: float, draw: Callable[[Pdf, *_Args], None], *args: *_Args
    ) -> None:
        """Place what `draw(pdf, *args)` draws. The file holds it once, however often it is used."""
        if (draw, args) not in self._stamps:
            page, self._marks = self._marks, ["1 J 1 j"]
            draw(self, *args)
            name = self._stamps[draw, args] = f"S{len(self._stamps)}"
            self._resources["XObject"][name] = self._store_marks(
                Subtype="/Form",
                BBox=pydyf.Array([-self._width, -self._height, self._width, self._height]),
                Resources=self._resources.reference,
            )
            self._marks = page
        place = f"{scale:.3f} 0 0 {scale:.3f} {at[0]:.2f} {at[1]:.2f} cm"
        self._marks.append(f"q {place} /{self._stamps[draw, args]} Do Q")

    @contextmanager
    def upside_down(self, box: Box) -> Iterator[None]:
        self._marks.append(f"q -1 0 0 -1 {2 * box.x + box.width} {2 * box.y + box.height} cm")
        yield
        self._marks.append("Q")

    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None:
        self._marks.append(f"BT {_rgb(colour)} rg")
        for (font, y), run in groupby(line.glyphs, lambda g: (self._number(g) // _CODES, g.y)):
            shown, reached = [], 0.0
            for glyph in run:
                shown.append(f"{reached - glyph.x * EM:.0f}<{self._number(glyph) % _CODES:02x}>")
                reached = glyph.x * EM + glyph.font.get_glyph_h_advance(glyph.id)
            place = f"1 0 0 -1 {start[0]:.2f} {start[1] + y * size:.2f} Tm"
            self._marks.append(f"/F{font} {size:.2f} Tf {place} [{''.join(shown)}] TJ")
        self._marks.append("ET")

    def pen(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        first, *rest = [f"{x:.1f} {y:.1f}" for x, y in points]
        self._marks.append(f"{_rgb(colour)} RG {width:.2f} w {first} m {' l '.join(rest)} l S")

    def fill(self, box: Box, colour: Colour) -> None:
        self._marks.append("{} rg {:.2f} {:.2f} {:.2f} {:.2f} re f".format(_rgb(colour), *box))

    def finish(self) -> bytes:
        glyphs = list(self._numbers)
        self._resources["Font"] = pydyf.Dictionary(
            {
                f"F{start // _CODES}": self._font(glyphs[start : start + _CODES])
                for start in range(0, len(glyphs), _CODES)
            }
        )
        out = BytesIO()
        self._file.write(out)
        return out.getvalue()

    def _number(self, glyph: Glyph) -> int:
        return self._numbers.setdefault(glyph._replace(x=0, y=0), len(self._numbers))

    def _font(self, glyphs: list[Glyph]) -> bytes:
        """Embed just these glyphs, as a Type 3 font."""
        names = [f"g{code}" for code in range(len(glyphs))]
        outlines = {name: self._add(_outline(g)) for name, g in zip(names, glyphs, strict=True)}
        font = {
            "Type": "/Font",
            "Subtype": "/Type3",
            "FontBBox": pydyf.Array(_BOUNDS),
            "FontMatrix": pydyf.Array([1 / EM, 0, 0, 1 / EM, 0, 0]),
            "FirstChar": 0,
            "LastChar": len(glyphs) - 1,
            "Widths": pydyf.Array([g.font.get_glyph_h_advance(g.id) for g in glyphs]),
            "Encoding": f"<< /Differences [0 /{' /'.join(names)}] >>",
            "CharProcs": pydyf.Dictionary(outlines),
            "ToUnicode": self._add(_characters(glyphs)),
        }
        return self._add(pydyf.Dictionary(font))

    def _store_marks(self, **entries: object) -> bytes:
        # Deflated at once, so that a long class list stays small in memory.
        packed = zlib.compress("\n".join(self._marks).encode())
        return self._add(pydyf.Stream([packed], {"Filter": "/FlateDecode", **entries}))

    def _add(self, item: pydyf.Object) -> bytes:
        self._file.add_object(item)
        return bytes(item.reference)


def _outline(glyph: Glyph) -> pydyf.Stream:
    advance = glyph.font.get_glyph_h_advance(glyph.id)
    left, top, width, height = glyph.font.get_glyph_extents(glyph.id)
    bounds = f"{left} {top + height} {left + width} {top}"
    stream = pydyf.Stream([f"{advance} 0 {bounds} d1"], compress=True)
    glyph.font.draw_glyph(glyph.id, _OUTLINE, stream)
    stream.fill()
    return stream


def _characters(glyphs: list[Glyph]) -> pydyf.Stream:
    """The map from glyphs back to text."""
    pairs = [
        f"1 beginbfchar <{code:02x}> <{glyph.text.encode('utf-16-be').hex()}> endbfchar"
        for code, glyph in enumerate(glyphs)
    ]
    opening = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Text def "
        "/CMapType 2 def 1 begincodespacerange <00> <ff> endcodespacerange"
    )
    closing = "endcmap CMapName currentdict /CMap defineresource pop end end"
    return pydyf.Stream([opening, *pairs, closing], compress=True)


def _rgb(colour: Colour) -> str:
    return " ".join(f"{value / 255:.3f}" for value in colour)
