"""The outlines of glyphs and circles, and how SVG and PDF write them."""

import uharfbuzz as hb

from jname.bot.pictures.drawing.surfaces import Point

Step = tuple[str, list[Point]]  # M, L, C or Z, as in SVG, and its points
Outline = list[Step]

_PDF_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_HANDLE = 0.5523  # the length, in radii, that makes a Bézier curve a quarter of a circle

UNIT_CIRCLE: Outline = [
    ("M", [(1, 0)]),
    ("C", [(1, _HANDLE), (_HANDLE, 1), (0, 1)]),
    ("C", [(-_HANDLE, 1), (-1, _HANDLE), (-1, 0)]),
    ("C", [(-1, -_HANDLE), (-_HANDLE, -1), (0, -1)]),
    ("C", [(_HANDLE, -1), (1, -_HANDLE), (1, 0)]),
    ("Z", []),
]

_RECORDER = hb.DrawFuncs()
_RECORDER.set_move_to_func(lambda x, y, steps: steps.append(("M", [(x, y)])))
_RECORDER.set_line_to_func(lambda x, y, steps: steps.append(("L", [(x, y)])))
_RECORDER.set_cubic_to_func(
    lambda x1, y1, x2, y2, x, y, steps: steps.append(("C", [(x1, y1), (x2, y2), (x, y)]))
)
_RECORDER.set_close_path_func(lambda steps: steps.append(("Z", [])))


def glyph_outline(font: hb.Font, glyph_id: int) -> Outline:
    """Return a glyph's outline in the font's units, with y upwards. A space's is empty."""
    outline: Outline = []
    font.draw_glyph(glyph_id, _RECORDER, outline)
    return outline


def placed(outline: Outline, origin: Point, x_scale: float, y_scale: float) -> Outline:
    """Scale an outline, and move its origin."""
    left, top = origin
    return [
        (verb, [(left + x * x_scale, top + y * y_scale) for x, y in points])
        for verb, points in outline
    ]


def svg_path(outline: Outline) -> str:
    return "".join(verb + _numbers(points) for verb, points in outline)


def pdf_path(outline: Outline) -> str:
    return "\n".join(f"{_numbers(points)} {_PDF_OPERATORS[verb]}" for verb, points in outline)


def _numbers(points: list[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f}" for x, y in points)
