"""Fold-over desk cards for a class: the name faces the room, a tracing line its owner."""

from collections.abc import Sequence
from math import ceil, sqrt

from jname.bot.pictures.fonts import printable
from jname.bot.pictures.label import Label
from jname.bot.pictures.pdf import MARGIN, PAPERS, Pdf
from jname.bot.pictures.squares import CREDIT, SIDE, printed_square, rows_of
from jname.bot.pictures.surface import FAINT, GREY, RED, Box
from jname.bot.pictures.text import Style, write
from jname.bot.strokes import Strokes
from jname.core.translation import _

_PER_PAGE = 2
_SMALLEST_NUMBERED = 36


def desk_cards(labels: Sequence[Label], paper: str, strokes: Strokes) -> bytes:
    """A PDF with two cards to a page of "a4" or "letter" paper."""
    width, height = PAPERS[paper]
    face = Box(MARGIN, 0, width - 2 * MARGIN, height / _PER_PAGE / 2)
    pdf = Pdf(width, height, _("Desk cards"))
    for first in range(0, len(labels), _PER_PAGE):
        with pdf.page():
            pdf.stamp((MARGIN, height / 2), 1, _guide, _("cut"), face.width, 0)
            for slot, label in enumerate(labels[first : first + _PER_PAGE]):
                fold = (2 * slot + 1) * face.height
                pdf.stamp((MARGIN, fold), 1, _guide, _("fold"), face.width, 4)
                _front(pdf, label, face._replace(y=fold))
                with pdf.upside_down(back := face._replace(y=fold - face.height)):
                    _back(pdf, label, strokes, back)
    return pdf.finish()


def _guide(pdf: Pdf, word: str, length: float, gap: int) -> None:
    write(pdf, word, Box(0, -6, 32, 12), Style(7, GREY))
    for x in range(36, int(length), 8):
        pdf.fill(Box(x, -0.25, 8 - gap, 0.5), FAINT)


def _front(pdf: Pdf, label: Label, face: Box) -> None:
    # Not the serif face of other cards: a beginner would copy its brush marks as strokes.
    write(pdf, label.katakana, _band(face, 0.08, 0.6), Style(80, unbroken=36))
    write(pdf, label.romaji, _band(face, 0.6, 0.71), Style(14, RED, spacing=0.08))
    write(pdf, printable(label.name), _band(face, 0.71, 0.88), Style(22))


def _back(pdf: Pdf, label: Label, strokes: Strokes, face: Box) -> None:
    write(pdf, label.byline, _band(face, 0.06, 0.18), Style(13))
    _tracing(pdf, label.katakana, strokes, _band(face, 0.2, 0.82))
    pdf.stamp((0, 0), 1, _note, _band(face, 0.84, 0.89))


def _note(pdf: Pdf, box: Box) -> None:
    write(pdf, _("Trace your name in katakana.") + "  " + _(CREDIT), box, Style(7, GREY))


def _tracing(pdf: Pdf, katakana: str, strokes: Strokes, box: Box) -> None:
    """Pale kana to trace and, under a name of one row, empty squares to write it again."""
    rows = rows_of(katakana, max(11, 2 * ceil(sqrt(len(katakana)))))
    if len(rows) == 1:
        rows.append(" " * len(katakana))
    columns = max(map(len, rows))
    side = min(box.width / columns, box.height / len(rows), SIDE)
    left = box.x + (box.width - columns * side) / 2
    top = box.y + (box.height - len(rows) * side) / 2
    numbered = side >= _SMALLEST_NUMBERED
    for number, row in enumerate(rows):
        for column, kana in enumerate(row):
            at = (left + column * side, top + number * side)
            pdf.stamp(at, side / SIDE, printed_square, kana, strokes, FAINT, numbered)


def _band(face: Box, top: float, bottom: float) -> Box:
    return face._replace(y=face.y + top * face.height, height=(bottom - top) * face.height)
