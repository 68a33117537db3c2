"""Name cards: the name in large type, above a band of waves."""

from functools import cache

from PIL import Image, ImageDraw

from jname.bot.pictures.canvas import Canvas
from jname.bot.pictures.fonts import SERIF, printable, shape
from jname.bot.pictures.label import Label
from jname.bot.pictures.surface import GREY, INK, PAPER, RED, Box
from jname.bot.pictures.text import Style, write
from jname.core.japanese.ateji import CREDIT, NOTICE, KanjiName

_LONG, _SHORT = 1200, 750
_MARGIN = 60
_GAP = 22
_WAVE = 48  # the radius of one
_SEA = 96  # the height of their band
_ORDER = "Read downwards, starting with the column on the right."
_SUN = (246, 220, 200)


def card(label: Label, *, vertical: bool = False, kanji: KanjiName | None = None) -> bytes:
    """A PNG of the katakana, or of `kanji` with each character's meaning."""
    width, height = (_SHORT, _LONG) if vertical else (_LONG, _SHORT)
    canvas = Canvas(width, height)
    for x in range(0, width, 2 * _WAVE):
        canvas.image.paste(_waves(), (x, height - _SEA))

    captions = _captions(label, kanji)
    y = height - _SEA - _GAP - sum(depth for _, depth, _ in captions)
    main = Box(_MARGIN, _MARGIN, width - 2 * _MARGIN, y - _MARGIN - _GAP)
    _sun(canvas, main)
    large = Style(230, INK, SERIF, vertical, spacing=0.03, unbroken=76)
    lines = write(canvas, kanji.text if kanji else label.katakana, main, large)
    if vertical and lines > 1:  # someone may copy this without being able to read it
        write(canvas, _ORDER, main._replace(y=20, height=28), Style(20, GREY))
    for text, depth, style in captions:
        write(canvas, text, main._replace(y=y, height=depth), style)
        y += depth
    return canvas.png()


def _captions(label: Label, kanji: KanjiName | None) -> list[tuple[str, float, Style]]:
    """The lines under the large one, each with the height that it may take."""
    name = printable(label.name)
    if kanji is None:
        return [(label.romaji, 72, Style(42, RED, spacing=0.08)), (name, 84, Style(54))]
    glosses = dict.fromkeys(f"{k.character} {k.reading}: {k.meaning}" for k in kanji.kanji)
    return [
        ("     ".join(gloss.replace(" ", "\xa0") for gloss in glosses), 96, Style(28)),
        (f"{label.katakana}  {label.romaji}", 52, Style(32, RED, spacing=0.06)),
        (name, 64, Style(44)),
        (NOTICE, 24, Style(17, GREY)),
        (CREDIT, 20, Style(14, GREY)),
    ]


def _sun(canvas: Canvas, box: Box) -> None:
    """A pale disc behind the name."""
    size = min(box.width, box.height, 520) / 0.9  # the share of its em that the glyph covers
    disc = shape("●", SERIF)
    canvas.text(disc, (box.x + (box.width - size) / 2, box.y + box.height / 2), size, _SUN)


@cache
def _waves() -> Image.Image:
    """One repeat of the seigaiha pattern, drawn large and reduced for smooth edges."""
    scale = 4
    radius = _WAVE * scale
    tile = Image.new("RGB", (2 * radius, _SEA * scale), PAPER)
    draw = ImageDraw.Draw(tile)
    for row, y in enumerate(range(radius, tile.height + radius, radius // 2)):
        for x in (radius,) if row % 2 else (0, 2 * radius):
            for ring in range(4, 0, -1):
                draw.circle((x, y), radius * ring / 4, INK, PAPER, 2 * scale)
    return tile.reduce(scale)
