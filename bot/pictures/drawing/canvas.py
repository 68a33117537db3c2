"""A surface of pixels, for PNG and GIF files."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from itertools import pairwise
from math import ceil, dist, floor

import numpy as np
import uharfbuzz as hb
from PIL import Image, ImageDraw

from jname.bot.pictures.drawing.colours import CREAM, Colour
from jname.bot.pictures.drawing.fonts import EM
from jname.bot.pictures.drawing.shaping import Line
from jname.bot.pictures.drawing.surfaces import Box, CardSurface, Point

_OVERSAMPLING = 4  # Pillow's shapes have hard edges, so they are drawn large and reduced
_BAND = 64  # rows of a disc that are worked out at once; all of a seal's would take 9 MiB


class Canvas:
    """Both a CardSurface and a PenSurface."""

    def __init__(self, width: int, height: int, background: Colour = CREAM) -> None:
        self.image = Image.new("RGB", (width, height), background)
        self._background = background

    def text(self, line: Line, start: Point, size: float, colour: Colour) -> None:
        raster = hb.RasterDraw()
        for glyph in line.glyphs(start, size):
            raster.transform = (size / EM, 0, 0, -size / EM, *glyph.origin)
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
        right, bottom = ceil(max(xs) + width / 2), ceil(max(ys) + width / 2)
        mask = Image.new("L", ((right - left) * _OVERSAMPLING, (bottom - top) * _OVERSAMPLING))
        path = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in points]
        draw = ImageDraw.Draw(mask)
        # Close dots make a smoother edge than Pillow's wide lines.
        for (x1, y1), (x2, y2) in pairwise(path):
            dots = int(dist((x1, y1), (x2, y2))) // 2 + 1
            for dot in range(dots):
                centre = (x1 + (x2 - x1) * dot / dots, y1 + (y2 - y1) * dot / dots)
                draw.circle(centre, width * _OVERSAMPLING / 2, 255)
        self.image.paste(colour, (left, top), mask.reduce(_OVERSAMPLING))

    def fill(self, box: Box, colour: Colour) -> None:
        left, top = round(box.x), round(box.y)
        self.image.paste(colour, (left, top, left + ceil(box.width), top + ceil(box.height)))

    def disc(self, centre: Point, radius: float, colour: Colour, hole: float = 0) -> None:
        left, top = floor(centre[0] - radius), floor(centre[1] - radius)
        middles = np.arange(ceil(2 * radius) + 1, dtype=np.float32) + 0.5  # of the pixels
        across, down = middles + left - centre[0], middles + top - centre[1]
        for row in range(0, len(down), _BAND):
            distance = np.sqrt(across**2 + down[row : row + _BAND, None] ** 2)
            # How far a pixel's middle is inside an edge says how much of the pixel is covered.
            inside = radius - distance
            if hole:
                inside = np.minimum(inside, distance - hole)
            mask = (np.clip(inside + 0.5, 0, 1) * 255).astype(np.uint8)
            self.image.paste(colour, (left, top + row), Image.fromarray(mask))

    def pattern(self, draw: Callable[[CardSurface, Box], None], box: Box) -> None:
        image = _pattern_image(draw, ceil(box.width), ceil(box.height), self._background)
        self.image.paste(image, (round(box.x), round(box.y)))

    def file(self, title: str) -> bytes:
        return self.png()

    def png(self) -> bytes:
        out = BytesIO()
        self.image.save(out, "PNG", compress_level=3)
        return out.getvalue()


@cache
def _pattern_image(
    draw: Callable[[CardSurface, Box], None], width: int, height: int, background: Colour
) -> Image.Image:
    canvas = Canvas(width, height, background)
    draw(canvas, Box(0, 0, width, height))
    return canvas.image
