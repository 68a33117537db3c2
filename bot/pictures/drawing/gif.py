"""Writes a GIF one changed area at a time. Pillow's own writer holds every whole frame."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from PIL import GifImagePlugin, Image

from jname.bot.pictures.drawing.colours import CREAM, FAINT, GREY, GRID, INK, RED, WHITE

_SHADES = 12  # between each two colours, for smooth edges
_END_OF_FILE = b";"


class Frame(NamedTuple):
    area: tuple[int, int, int, int]  # left, top, right and bottom of what changed
    milliseconds: int


def gif(image: Image.Image, frames: Iterable[Frame]) -> bytes:
    """Return a looping GIF of an image that changes while `frames` is iterated.

    The first frame's area must be the whole image.
    """
    palette = _palette(image.size)
    parts, _ = GifImagePlugin.getheader(palette.copy(), info={"loop": 0, "optimize": False})
    for area, milliseconds in frames:
        patch = image.crop(area).quantize(palette=palette, dither=Image.Dither.NONE)
        parts += GifImagePlugin.getdata(patch, area[:2], duration=milliseconds, disposal=1)
    return b"".join([*parts, _END_OF_FILE])


def _palette(size: tuple[int, int]) -> Image.Image:
    """Return a blank image whose palette blends each two colours that meet on a stroke sheet."""
    pairs = [*combinations([WHITE, FAINT, RED, INK, GRID], 2), (CREAM, INK), (CREAM, GREY)]
    channels = []
    for first, second in pairs:
        for shade in range(_SHADES):
            for a, b in zip(first, second, strict=True):
                channels.append(round(a + (b - a) * shade / (_SHADES - 1)))
    image = Image.new("P", size)
    image.putpalette(channels)
    return image
