"""Writes a GIF one changed area at a time. Pillow's own writer holds every whole frame."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from PIL import GifImagePlugin, Image

from jname.bot.pictures.surface import FAINT, GREY, GRID, INK, PAPER, RED, WHITE

_SHADES = 12  # between each two colours, for smooth edges


class Frame(NamedTuple):
    area: tuple[int, int, int, int]  # left, top, right and bottom of what changed
    milliseconds: int


def gif(image: Image.Image, frames: Iterable[Frame]) -> bytes:
    """Film an image that changes as `frames` is iterated. The first frame must cover it."""
    palette = _palette(image.size)
    parts, _ = GifImagePlugin.getheader(palette.copy(), info={"loop": 0, "optimize": False})
    for area, milliseconds in frames:
        patch = image.crop(area).quantize(palette=palette, dither=Image.Dither.NONE)
        parts += GifImagePlugin.getdata(patch, area[:2], duration=milliseconds, disposal=1)
    return b"".join([*parts, b";"])


def _palette(size: tuple[int, int]) -> Image.Image:
    pairs = [*combinations([WHITE, FAINT, RED, INK, GRID], 2), (PAPER, INK), (PAPER, GREY)]
    image = Image.new("P", size)
    image.putpalette(
        [
            round(a + (b - a) * shade / (_SHADES - 1))
            for pair in pairs
            for shade in range(_SHADES)
            for a, b in zip(*pair, strict=True)
        ]
    )
    return image
