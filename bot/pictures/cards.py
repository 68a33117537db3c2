"""Draws name cards: the name above a band of waves, in plain black, or as a seal."""

from collections.abc import Callable
from typing import NamedTuple

from jname.bot.design import SEAL_ADVICE, Design, Format, Look
from jname.bot.pictures.drawing.canvas import Canvas
from jname.bot.pictures.drawing.colours import BLACK, CREAM, GREY, INK, PEACH, RED, WHITE, Colour
from jname.bot.pictures.drawing.fonts import SERIF
from jname.bot.pictures.drawing.outlines import OutlinePdf, OutlineSvg
from jname.bot.pictures.drawing.printable import printable
from jname.bot.pictures.drawing.surfaces import Box, CardSurface
from jname.bot.pictures.drawing.typesetting import TextStyle, write
from jname.bot.pictures.seal import draw_seal, seal_columns
from jname.bot.pictures.spelled_name import SpelledName
from jname.core.japanese.ateji import CREDIT, NOTICE, KanjiName
from jname.core.translation import N_, _

_SURFACES: dict[Format, Callable[[int, int, Colour], CardSurface]] = {
    Format.PNG: Canvas,
    Format.SVG: OutlineSvg,
    Format.PDF: OutlinePdf,
}
_READING_ORDER = N_("Read downwards, starting with the column on the right.")

# Sizes, in pixels.
_LONG_SIDE, _SHORT_SIDE = 1200, 750
_SEAL_CARD = (900, 1200)
_MARGIN = 60
_GAP = 22
_WAVE_RADIUS = 48
_SEA_HEIGHT = 96
_LARGEST_SUN = 520
_SMALL_PRINT = 30  # A phone shows a card at about a third of its size.


class _Caption(NamedTuple):
    """Text under the large name."""

    text: str
    height: float  # of the band that it has to fit
    style: TextStyle


def card(name: SpelledName, design: Design = Design(), kanji: KanjiName | None = None) -> bytes:
    """Return a card that shows the katakana, or else `kanji` with each character's meaning."""
    if kanji is None:
        text, captions = name.katakana, _katakana_captions(name)
    else:
        text, captions = kanji.text, _kanji_captions(name, kanji, design)
    draw = {Look.WAVES: _waves_card, Look.PLAIN: _plain_card, Look.SEAL: _seal_card}[design.look]
    return draw(text, captions, design).file(title=f"{text} {name.byline}")


def _katakana_captions(name: SpelledName) -> list[_Caption]:
    return [
        _Caption(name.romaji, 72, TextStyle(42, RED, spacing=0.08)),
        _Caption(printable(name.typed), 84, TextStyle(54)),
    ]


def _kanji_captions(name: SpelledName, kanji: KanjiName, design: Design) -> list[_Caption]:
    meanings = dict.fromkeys(f"{k.character} {k.reading}: {k.meaning}" for k in kanji.kanji)
    unbreakable = [meaning.replace(" ", "\xa0") for meaning in meanings]
    meanings_height = 84
    if design.vertical or design.look is Look.SEAL:  # These are narrow, and so need more lines.
        meanings_height = 140
    small_print = TextStyle(_SMALL_PRINT, GREY)
    return [
        _Caption("     ".join(unbreakable), meanings_height, TextStyle(36)),
        _Caption(f"{name.katakana}  {name.romaji}", 50, TextStyle(36, RED, spacing=0.06)),
        _Caption(printable(name.typed), 62, TextStyle(44)),
        _Caption(_(NOTICE), 40, small_print),
        _Caption(_(CREDIT), 40, small_print),
    ]


def _waves_card(text: str, captions: list[_Caption], design: Design) -> CardSurface:
    width, height = _size(design)
    surface = _SURFACES[design.format](width, height, CREAM)
    surface.pattern(_draw_waves, Box(0, height - _SEA_HEIGHT, width, _SEA_HEIGHT))
    room = _write_captions(surface, captions, width, height - _SEA_HEIGHT - _GAP)
    surface.disc(room.centre, min(room.width, room.height, _LARGEST_SUN) / 2, PEACH)
    _write_name(surface, text, room, design, INK, GREY)
    return surface


def _plain_card(text: str, captions: list[_Caption], design: Design) -> CardSurface:
    width, height = _size(design)
    surface = _SURFACES[design.format](width, height, WHITE)
    in_black = [each._replace(style=each.style._replace(colour=BLACK)) for each in captions]
    room = _write_captions(surface, in_black, width, height - _MARGIN)
    _write_name(surface, text, room, design, BLACK, BLACK)
    return surface


def _seal_card(text: str, captions: list[_Caption], design: Design) -> CardSurface:
    width, height = _SEAL_CARD
    surface = _SURFACES[design.format](width, height, WHITE)
    notes = [_Caption(_(SEAL_ADVICE), 130, TextStyle(29, GREY))]
    if len(seal_columns(text)) > 1:
        notes.insert(0, _Caption(_(_READING_ORDER), 48, TextStyle(29)))
    room = _write_captions(surface, captions + notes, width, height - 2 * _GAP)
    draw_seal(surface, text, room.centre, min(room.width, room.height) / 2)
    return surface


def _size(design: Design) -> tuple[int, int]:
    if design.vertical:
        return _SHORT_SIDE, _LONG_SIDE
    return _LONG_SIDE, _SHORT_SIDE


def _write_name(
    surface: CardSurface, text: str, box: Box, design: Design, colour: Colour, note_colour: Colour
) -> None:
    large = TextStyle(230, colour, SERIF, design.vertical, spacing=0.03, one_line_down_to=76)
    lines = write(surface, text, box, large)
    if design.vertical and lines > 1:  # someone may copy this without being able to read it
        note = box._replace(y=18, height=34)
        write(surface, _(_READING_ORDER), note, TextStyle(24, note_colour))


def _write_captions(
    surface: CardSurface, captions: list[_Caption], width: int, bottom: float
) -> Box:
    """Write the captions in a stack that ends at `bottom`, and return the room left above it."""
    y = bottom - sum(caption.height for caption in captions)
    room = Box(_MARGIN, _MARGIN, width - 2 * _MARGIN, y - _MARGIN - _GAP)
    for caption in captions:
        write(surface, caption.text, room._replace(y=y, height=caption.height), caption.style)
        y += caption.height
    return room


def _draw_waves(surface: CardSurface, box: Box) -> None:
    """Fill the box with the seigaiha pattern, which runs over its sides and bottom."""
    radius = _WAVE_RADIUS
    for row, down in enumerate(range(radius, int(box.height) + radius, radius // 2)):
        for along in range(row % 2 * radius, int(box.width) + radius, 2 * radius):
            centre = (box.x + along, box.y + down)
            surface.disc(centre, radius - 1, INK)
            for ring in range(4, 0, -1):
                surface.disc(centre, radius * ring / 4, CREAM, hole=radius * ring / 4 - 2)
