"""Name cards: the name above a band of waves, in plain black, or as a seal."""

from collections.abc import Callable

from jname.bot.design import SEAL_ADVICE, Design, Format, Look
from jname.bot.pictures.canvas import Canvas
from jname.bot.pictures.fonts import SERIF, printable
from jname.bot.pictures.label import Label
from jname.bot.pictures.outlines import OutlinePdf, Svg
from jname.bot.pictures.seal import arrange, seal
from jname.bot.pictures.surface import BLACK, GREY, INK, PAPER, RED, WHITE, Box, Colour, Sheet
from jname.bot.pictures.text import Style, write
from jname.core.japanese.ateji import CREDIT, NOTICE, KanjiName
from jname.core.translation import N_, _

Caption = tuple[str, float, Style]  # with the height that it may take

_SHEETS: dict[Format, Callable[[int, int, Colour], Sheet]] = {
    Format.PNG: Canvas,
    Format.SVG: Svg,
    Format.PDF: OutlinePdf,
}
_LONG, _SHORT = 1200, 750
_SEAL_CARD = (900, 1200)
_MARGIN = 60
_GAP = 22
_WAVE = 48  # the radius of one
_SEA = 96  # the height of their band
_ORDER = N_("Read downwards, starting with the column on the right.")
_SUN = (246, 220, 200)


def card(label: Label, design: Design = Design(), kanji: KanjiName | None = None) -> bytes:
    """The katakana, or `kanji` with each character's meaning."""
    draw = {Look.WAVES: _waves_card, Look.PLAIN: _plain_card, Look.SEAL: _seal_card}[design.look]
    text = kanji.text if kanji else label.katakana
    return draw(text, _captions(label, kanji), design).file(f"{text} {label.byline}")


def _waves_card(text: str, captions: list[Caption], design: Design) -> Sheet:
    width, height = _size(design)
    sheet = _SHEETS[design.format](width, height, PAPER)
    sheet.pattern(_waves, Box(0, height - _SEA, width, _SEA))
    main = _write_captions(sheet, captions, width, height - _SEA - _GAP)
    sheet.disc(main.centre, min(main.width, main.height, 520) / 2, _SUN)
    _write_name(sheet, text, main, design, INK, GREY)
    return sheet


def _plain_card(text: str, captions: list[Caption], design: Design) -> Sheet:
    width, height = _size(design)
    sheet = _SHEETS[design.format](width, height, WHITE)
    black = [(words, depth, style._replace(colour=BLACK)) for words, depth, style in captions]
    main = _write_captions(sheet, black, width, height - _MARGIN)
    _write_name(sheet, text, main, design, BLACK, BLACK)
    return sheet


def _seal_card(text: str, captions: list[Caption], design: Design) -> Sheet:
    width, height = _SEAL_CARD
    sheet = _SHEETS[design.format](width, height, WHITE)
    notes: list[Caption] = [(SEAL_ADVICE, 130, Style(29, GREY))]
    if len(arrange(text)) > 1:
        notes.insert(0, (_(_ORDER), 48, Style(29)))
    main = _write_captions(sheet, captions + notes, width, height - 2 * _GAP)
    seal(sheet, text, main.centre, min(main.width, main.height) / 2)
    return sheet


def _size(design: Design) -> tuple[int, int]:
    return (_SHORT, _LONG) if design.vertical else (_LONG, _SHORT)


def _write_name(
    sheet: Sheet, text: str, box: Box, design: Design, colour: Colour, note_colour: Colour
) -> None:
    large = Style(230, colour, SERIF, design.vertical, spacing=0.03, unbroken=76)
    lines = write(sheet, text, box, large)
    if design.vertical and lines > 1:  # someone may copy this without being able to read it
        write(sheet, _(_ORDER), box._replace(y=18, height=34), Style(24, note_colour))


def _write_captions(sheet: Sheet, captions: list[Caption], width: int, bottom: float) -> Box:
    """Stack them down to `bottom`, and return the room that is left above."""
    y = bottom - sum(depth for _text, depth, _style in captions)
    main = Box(_MARGIN, _MARGIN, width - 2 * _MARGIN, y - _MARGIN - _GAP)
    for text, depth, style in captions:
        write(sheet, text, main._replace(y=y, height=depth), style)
        y += depth
    return main


def _captions(label: Label, kanji: KanjiName | None) -> list[Caption]:
    """The lines under the large one."""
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


def _waves(sheet: Sheet, box: Box) -> None:
    """The seigaiha pattern. It runs over the box's sides and bottom."""
    for row, down in enumerate(range(_WAVE, int(box.height) + _WAVE, _WAVE // 2)):
        for along in range(row % 2 * _WAVE, int(box.width) + _WAVE, 2 * _WAVE):
            centre = (box.x + along, box.y + down)
            sheet.disc(centre, _WAVE - 1, INK)
            for ring in range(4, 0, -1):
                sheet.disc(centre, _WAVE * ring / 4, PAPER, hole=_WAVE * ring / 4 - 2)
