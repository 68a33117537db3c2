"""Puts text in a PDF, with just the letters that it uses.

They go into Type 3 fonts, which hold each letter as a drawing, so no font file has to be subset.
"""

import zlib
from collections.abc import Callable, Iterator
from itertools import groupby
from operator import itemgetter

import pydyf

from jname.bot.pictures.drawing.fonts import EM
from jname.bot.pictures.drawing.paths import glyph_outline, pdf_path, placed
from jname.bot.pictures.drawing.shaping import BASELINE, Cluster, Line
from jname.bot.pictures.drawing.surfaces import Point

_AddObject = Callable[[pydyf.Object], bytes]  # adds it to the file, and returns its reference

_CODES = 256  # drawings that one Type 3 font can hold
_BOUNDS = (-EM, -EM, 4 * EM, 2 * EM)  # around any of them


class EmbeddedFonts:
    """Gives each cluster of glyphs one code, so that text is copied as it was typed."""

    def __init__(self) -> None:
        self._numbers: dict[Cluster, int] = {}

    def show(self, line: Line, start: Point, size: float) -> Iterator[str]:
        """Yield the operators that show a horizontal line."""
        coded = []
        for cluster, along in line.clusters:
            number = self._numbers.setdefault(cluster, len(self._numbers))
            coded.append((number // _CODES, number % _CODES, along * EM, cluster.width))
        place = f"1 0 0 -1 {start[0]:.2f} {start[1] + BASELINE * size:.2f} Tm"
        for font_number, run in groupby(coded, itemgetter(0)):
            shown = []
            reached = 0.0
            for _font_number, code, x, width in run:
                # A number before a code moves the pen back by that much.
                shown.append(f"{reached - x:.0f}<{code:02x}>")
                reached = x + width
            yield f"/F{font_number} {size:.2f} Tf {place} [{''.join(shown)}] TJ"

    def embed(self, add: _AddObject) -> pydyf.Dictionary:
        """Add the fonts to the file, and return them by the names that `show` used."""
        clusters = list(self._numbers)
        fonts = pydyf.Dictionary()
        for first in range(0, len(clusters), _CODES):
            fonts[f"F{first // _CODES}"] = add(_type_3_font(clusters[first : first + _CODES], add))
        return fonts


def deflated(lines: list[str], **entries: object) -> pydyf.Stream:
    """Return a stream that is compressed at once, so that a long file stays small in memory."""
    data = zlib.compress("\n".join(lines).encode())
    return pydyf.Stream([data], {"Filter": "/FlateDecode", **entries})


def _type_3_font(clusters: list[Cluster], add: _AddObject) -> pydyf.Dictionary:
    drawings = {f"g{code}": add(_drawing(cluster)) for code, cluster in enumerate(clusters)}
    font = {
        "Type": "/Font",
        "Subtype": "/Type3",
        "FontBBox": pydyf.Array(_BOUNDS),
        "FontMatrix": pydyf.Array([1 / EM, 0, 0, 1 / EM, 0, 0]),
        "FirstChar": 0,
        "LastChar": len(clusters) - 1,
        "Widths": pydyf.Array([cluster.width for cluster in clusters]),
        "Encoding": f"<< /Differences [0 /{' /'.join(drawings)}] >>",
        "CharProcs": pydyf.Dictionary(drawings),
        "ToUnicode": add(_map_to_text(clusters)),
    }
    return pydyf.Dictionary(font)


def _drawing(cluster: Cluster) -> pydyf.Stream:
    """Return the operators that draw a cluster. d1 gives its width and its bounds."""
    outline = []
    for glyph_id, x, y in cluster.glyphs:
        outline += placed(glyph_outline(cluster.font, glyph_id), (x, y), 1, 1)
    if not outline:
        return deflated([f"{cluster.width} 0 0 0 0 0 d1"])
    xs, ys = zip(*(point for _verb, points in outline for point in points), strict=True)
    bounds = f"{min(xs):.0f} {min(ys):.0f} {max(xs):.0f} {max(ys):.0f}"
    return deflated([f"{cluster.width} 0 {bounds} d1", pdf_path(outline), "f"])


def _map_to_text(clusters: list[Cluster]) -> pydyf.Stream:
    """Return the CMap that gives each code's characters, for searching and copying."""
    pairs = [
        f"1 beginbfchar <{code:02x}> <{cluster.text.encode('utf-16-be').hex()}> endbfchar"
        for code, cluster in enumerate(clusters)
    ]
    opening = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Text def "
        "/CMapType 2 def 1 begincodespacerange <00> <ff> endcodespacerange"
    )
    closing = "endcmap CMapName currentdict /CMap defineresource pop end end"
    return deflated([opening, *pairs, closing])
