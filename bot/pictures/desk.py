"""Draws fold-over desk cards for a class: the name faces the room, a tracing line its owner."""

from collections.abc import Sequence
from math import ceil, sqrt

from jname.bot.pictures.drawing.colours import FAINT, GREY, RED
from jname.bot.pictures.drawing.pdf import MARGIN, PAPERS, Pdf
from jname.bot.pictures.drawing.printable import printable
from jname.bot.pictures.drawing.surfaces import Box
from jname.bot.pictures.drawing.typesetting import TextStyle, write
from jname.bot.pictures.spelled_name import SpelledName
from jname.bot.pictures.squares import CREDIT, PRINTED_SIDE, draw_printed_square, rows_of
from jname.bot.strokes import Strokes
from jname.core.translation import _

_PER_PAGE = 2
_ONE_ROW = 11  # kana that fit across a card
_SMALLEST_NUMBERED = 36  # a smaller square's stroke numbers could not be read
_SOLID, _DASHED = 0, 4  # the gaps in a guide line


def desk_cards(names: Sequence[SpelledName], paper: str, strokes: Strokes) -> bytes:
    """Return a PDF with two cards to a page of "a4" or "letter" paper."""
    width, height = PAPERS[paper]
    face = Box(MARGIN, 0, width - 2 * MARGIN, height / _PER_PAGE / 2)
    pdf = Pdf(width, height, _("Desk cards"))
    for first in range(0, len(names), _PER_PAGE):
        with pdf.page():
            pdf.stamp((MARGIN, height / 2), 1, _draw_guide, _("cut"), face.width, _SOLID)
            for slot, name in enumerate(names[first : first + _PER_PAGE]):
                fold = (2 * slot + 1) * face.height
                pdf.stamp((MARGIN, fold), 1, _draw_guide, _("fold"), face.width, _DASHED)
                _draw_front(pdf, name, face._replace(y=fold))
                back = face._replace(y=fold - face.height)
                with pdf.upside_down(back):
                    _draw_back(pdf, name, strokes, back)
    return pdf.finish()


def _draw_guide(pdf: Pdf, word: str, length: float, gap: int) -> None:
    """Draw a line to cut or fold along, after the word that says which."""
    write(pdf, word, Box(0, -6, 32, 12), TextStyle(7, GREY))
    for x in range(36, int(length), 8):
        pdf.fill(Box(x, -0.25, 8 - gap, 0.5), FAINT)


def _draw_front(pdf: Pdf, name: SpelledName, face: Box) -> None:
    # Not the serif face of other cards: a beginner would copy its brush marks as strokes.
    write(pdf, name.katakana, _band(face, 0.08, 0.6), TextStyle(80, one_line_down_to=36))
    write(pdf, name.romaji, _band(face, 0.6, 0.71), TextStyle(14, RED, spacing=0.08))
    write(pdf, printable(name.typed), _band(face, 0.71, 0.88), TextStyle(22))


def _draw_back(pdf: Pdf, name: SpelledName, strokes: Strokes, face: Box) -> None:
    write(pdf, name.byline, _band(face, 0.06, 0.18), TextStyle(13))
    _draw_tracing(pdf, name.katakana, strokes, _band(face, 0.2, 0.82))
    pdf.stamp((0, 0), 1, _draw_note, _band(face, 0.84, 0.89))


def _draw_note(pdf: Pdf, box: Box) -> None:
    write(pdf, _("Trace your name in katakana.") + "  " + _(CREDIT), box, TextStyle(7, GREY))


def _draw_tracing(pdf: Pdf, katakana: str, strokes: Strokes, box: Box) -> None:
    """Draw pale kana to trace and, under a name of one row, empty squares to write it again."""
    rows = rows_of(katakana, max(_ONE_ROW, 2 * ceil(sqrt(len(katakana)))))
    if len(rows) == 1:
        rows.append(" " * len(katakana))
    columns = max(map(len, rows))
    side = min(box.width / columns, box.height / len(rows), PRINTED_SIDE)
    left = box.x + (box.width - columns * side) / 2
    top = box.y + (box.height - len(rows) * side) / 2
    numbered = side >= _SMALLEST_NUMBERED
    for number, row in enumerate(rows):
        for column, kana in enumerate(row):
            at = (left + column * side, top + number * side)
            pdf.stamp(at, side / PRINTED_SIDE, draw_printed_square, kana, strokes, FAINT, numbered)


def _band(face: Box, top: float, bottom: float) -> Box:
    """Return the part of a face between two shares of its height."""
    return Box(face.x, face.y + top * face.height, face.width, (bottom - top) * face.height)
