"""Turns a line of text into positioned glyphs, with HarfBuzz."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from jname.bot.pictures.drawing.fonts import EM, Family, font_for
from jname.core.parsing.characters import TRANSCRIBED

JOINERS = "\u200c\u200d"  # They choose the shapes of Persian and Indian letters.
BASELINE = 0.37  # how far it lies below the centre of a kana or a capital, in ems

_LETTER = re.compile(f"(?s).[{JOINERS}]?")  # A joiner stays with the letter before it.
_ARABIC, _HEBREW = (
    f"[{TRANSCRIBED[script]}](?:[ '{JOINERS}-]*[{TRANSCRIBED[script]}])*"
    for script in ("arabic", "hebrew")
)
_RIGHT_TO_LEFT = re.compile(f"({_ARABIC}|{_HEBREW})")


class Cluster(NamedTuple):
    """Characters and their glyphs, which belong together: a letter and its accents, say."""

    text: str
    font: hb.Font
    glyphs: tuple[tuple[int, int, int], ...]  # each one's id and offset, in font units with y up
    width: int  # in font units, before kerning


class Glyph(NamedTuple):
    font: hb.Font
    id: int
    origin: tuple[float, float]


class Line(NamedTuple):
    clusters: tuple[tuple[Cluster, float], ...]  # each with how far along the line it is, in ems
    length: float  # in ems
    vertical: bool

    def glyphs(self, start: tuple[float, float], size: float) -> Iterator[Glyph]:
        """Yield the glyphs, placed for a centre line that begins at `start`, with y downwards."""
        for cluster, along in self.clusters:
            x, y = (0, along) if self.vertical else (along, BASELINE)
            for glyph_id, right, up in cluster.glyphs:
                origin = (start[0] + (x + right / EM) * size, start[1] + (y - up / EM) * size)
                yield Glyph(cluster.font, glyph_id, origin)


class _Run(NamedTuple):
    """Text that one font sets in one direction."""

    text: str
    font: hb.Font
    direction: str


@lru_cache(maxsize=256)  # A line is measured and then drawn, and captions recur.
def shape(text: str, family: Family, *, vertical: bool = False, spacing: float = 0) -> Line:
    """Set one line. Vertical text takes the font's own vertical forms of ー, ＝ and small kana."""
    clusters = []
    along = 0.0
    for run in _runs(text, family):
        if vertical:
            run = run._replace(direction="ttb")
        for cluster, advance in _clusters(run):
            clusters.append((cluster, along))
            if advance:
                along += advance / EM + spacing
    return Line(tuple(clusters), max(along - spacing, 0), vertical)


def _clusters(run: _Run) -> Iterator[tuple[Cluster, int]]:
    """Yield a run's clusters in the order of drawing, each with how far it moves the pen."""
    buffer = hb.Buffer()
    buffer.add_str(run.text)
    buffer.direction = run.direction
    buffer.guess_segment_properties()
    hb.shape(run.font, buffer, {"liga": False})
    by_start = defaultdict(list)  # HarfBuzz names a cluster by where it starts in the text
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        by_start[info.cluster].append((info.codepoint, place))
    ends = dict(pairwise([*sorted(by_start), len(run.text)]))
    for start, members in by_start.items():
        glyphs = []
        x = y = width = 0
        for glyph_id, place in members:
            glyphs.append((glyph_id, x + place.x_offset, y + place.y_offset))
            x += place.x_advance
            y += place.y_advance
            width += run.font.get_glyph_h_advance(glyph_id)
        yield Cluster(run.text[start : ends[start]], run.font, tuple(glyphs), width), x - y


def _runs(text: str, family: Family) -> Iterator[_Run]:
    """Split text into runs, in their order from left to right."""

    def font_of(letters: str) -> hb.Font:
        return font_for(letters[0], family) or family[0]

    for stretch in _RIGHT_TO_LEFT.split(text):
        if _RIGHT_TO_LEFT.match(stretch):
            yield _Run(stretch, font_of(stretch), "rtl")
        else:
            for font, letters in groupby(_LETTER.findall(stretch), font_of):
                yield _Run("".join(letters), font, "ltr")
