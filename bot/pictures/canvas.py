"""A surface of pixels."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from itertools import pairwise
from math import ceil, dist, floor

import numpy as np
import uharfbuzz as hb
from PIL import Image, ImageDraw

from jname.bot.pictures.fonts import EM, Line
from jname.bot.pictures.surface import PAPER, Box, Colour, Point, Sheet

_OVERSAMPLING = 4  # Pillow's shapes have hard edges, so they are drawn large and reduced


class Canvas:
    def __init__(self, width: int, height: int, background: Colour = PAPER) -> None:
        self.image = Image.new("RGB", (width, height), background)
        self._background = background

    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None:
        raster = hb.RasterDraw()
        for glyph in line.glyphs:
            x, y = start[0] + glyph.x * size, start[1] + glyph.y * size
            raster.transform = (size / EM, 0, 0, -size / EM, x, y)
            raster.draw_glyph(glyph.font, glyph.id)
        drawn = raster.render()
        area = drawn.extents
        if area.width and area.height:
            shape = (area.width, area.height)
            mask = Image.frombytes("L", shape, drawn.buffer, "raw", "L", area.stride)
            self.image.paste(colour, (area.x_origin, area.y_origin), mask)

    def pen(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        xs, ys = zip(*points, strict=True)
        left, top = floor(min(xs) - width / 2), floor(min(ys) - width / 2)
        shape = (ceil(max(xs) + width / 2) - left, ceil(max(ys) + width / 2) - top)
        mask = Image.new("L", (shape[0] * _OVERSAMPLING, shape[1] * _OVERSAMPLING))
        path = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in points]
        draw = ImageDraw.Draw(mask)
        for a, b in pairwise(path):  # close dots make a smoother edge than Pillow's wide lines
            dots = int(dist(a, b)) // 2 + 1
            for dot in range(dots):
                centre = [p + (q - p) * dot / dots for p, q in zip(a, b, strict=True)]
                draw.circle(centre, width * _OVERSAMPLING / 2, 255)
        self.image.paste(colour, (left, top), mask.reduce(_OVERSAMPLING))

    def fill(self, box: Box, colour: Colour) -> None:
        left, top = round(box.x), round(box.y)
        self.image.paste(colour, (left, top, left + ceil(box.width), top + ceil(box.height)))

    def disc(self, centre: Point, radius: float, colour: Colour, hole: float = 0) -> None:
        left, top = floor(centre[0] - radius), floor(centre[1] - radius)
        steps = np.arange(ceil(2 * radius) + 1, dtype=np.float32) + 0.5
        away = np.sqrt((steps + left - centre[0]) ** 2 + (steps[:, None] + top - centre[1]) ** 2)
        # How far a pixel's centre is inside an edge says how much of the pixel is covered.
        inside = radius - away
        if hole:
            np.minimum(inside, away - hole, out=inside)
        mask = (np.clip(inside + 0.5, 0, 1) * 255).astype(np.uint8)
        self.image.paste(colour, (left, top), Image.fromarray(mask))

    def pattern(self, draw: Callable[[Sheet, Box], None], box: Box) -> None:
        drawn = _drawn(draw, ceil(box.width), ceil(box.height), self._background)
        self.image.paste(drawn, (round(box.x), round(box.y)))

    def file(self, title: str) -> bytes:
        return self.png()

    def png(self) -> bytes:
        out = BytesIO()
        self.image.save(out, "PNG", compress_level=3)
        return out.getvalue()


@cache
def _drawn(
    draw: Callable[[Sheet, Box], None], width: int, height: int, background: Colour
) -> Image.Image:
    canvas = Canvas(width, height, background)
    draw(canvas, Box(0, 0, width, height))
    return canvas.image
