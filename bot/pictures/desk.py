"""Fold-over desk cards for a class: the name faces the room, a tracing line its owner."""

from collections.abc import Sequence
from math import ceil

from jname.bot.pictures.fonts import SERIF, printable
from jname.bot.pictures.label import Label
from jname.bot.pictures.pdf import Pdf
from jname.bot.pictures.squares import CREDIT, Square
from jname.bot.pictures.surface import FAINT, GREY, INK, RED, Box
from jname.bot.pictures.text import Style, write

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points

_PER_PAGE = 2
_MARGIN = 36  # wider than the edge that printers leave blank
_LARGEST_SQUARE = 60
_SMALLEST_NUMBERED = 36


def desk_cards(labels: Sequence[Label], paper: str) -> bytes:
    """A PDF with two cards to a page of one of PAPERS."""
    width, height = PAPERS[paper]
    face = height / _PER_PAGE / 2
    pdf = Pdf(width, height, "Desk cards")
    for first in range(0, len(labels), _PER_PAGE):
        with pdf.page():
            _guide(pdf, "cut", 2 * face, width, dash=None)
            for slot, label in enumerate(labels[first : first + _PER_PAGE]):
                fold = (2 * slot + 1) * face
                _guide(pdf, "fold", fold, width, dash=4)
                back = Box(_MARGIN, fold - face, width - 2 * _MARGIN, face)
                with pdf.upside_down(back):
                    _back(pdf, label, back)
                _front(pdf, label, back._replace(y=fold))
    return pdf.finish()


def _guide(pdf: Pdf, word: str, y: float, width: float, dash: int | None) -> None:
    start, end = _MARGIN + 20, int(width - _MARGIN)
    write(pdf, word, Box(_MARGIN - 6, y - 6, 24, 12), Style(7, GREY))
    for x in range(start, end, 2 * dash if dash else end):
        pdf.fill(Box(x, y - 0.25, dash or end - start, 0.5), FAINT)


def _front(pdf: Pdf, label: Label, face: Box) -> None:
    write(pdf, label.katakana, _band(face, 0.08, 0.6), Style(80, INK, SERIF, unbroken=36))
    write(pdf, label.romaji, _band(face, 0.6, 0.71), Style(14, RED, spacing=0.08))
    write(pdf, printable(label.name), _band(face, 0.71, 0.88), Style(22))


def _back(pdf: Pdf, label: Label, face: Box) -> None:
    write(pdf, label.byline, _band(face, 0.06, 0.18), Style(13))
    _tracing(pdf, label.katakana, _band(face, 0.2, 0.82))
    note = f"Trace your name, starting each stroke at its dot.   {CREDIT}"
    write(pdf, note, _band(face, 0.84, 0.89), Style(7, GREY))


def _tracing(pdf: Pdf, katakana: str, box: Box) -> None:
    """Pale kana to trace and, where there is room, empty squares to write them again."""
    count = len(katakana)

    def side_for(columns: int) -> float:
        return min(box.width / columns, box.height / ceil(count / columns), _LARGEST_SQUARE)

    fewest_rows = ceil(count / max(range(count, 0, -1), key=side_for))
    columns = ceil(count / fewest_rows)
    side = side_for(columns)
    rows = max(fewest_rows, 2)
    left, top = box.x + (box.width - columns * side) / 2, box.y + (box.height - rows * side) / 2
    for index, kana in enumerate(katakana * (rows // fewest_rows)):
        row, column = divmod(index, columns)
        square = Square(kana, left + column * side + 1.5, top + row * side + 1.5, side - 3)
        square.rule(pdf, 0.6)
        if index < count:
            square.write(pdf, FAINT, numbered=side >= _SMALLEST_NUMBERED)


def _band(face: Box, top: float, bottom: float) -> Box:
    return face._replace(y=face.y + top * face.height, height=(bottom - top) * face.height)
