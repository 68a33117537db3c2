"""Draws handwriting worksheets: a page for each pupil, to trace a name and then write it."""

from collections.abc import Sequence
from math import ceil, sqrt

from jname.bot.pictures.drawing.colours import FAINT, GREY, INK, RED, Colour
from jname.bot.pictures.drawing.pdf import MARGIN, PAPERS, Pdf
from jname.bot.pictures.drawing.printable import printable
from jname.bot.pictures.drawing.surfaces import Box
from jname.bot.pictures.drawing.typesetting import TextStyle, write
from jname.bot.pictures.kana_sounds import kana_sounds
from jname.bot.pictures.spelled_name import SpelledName
from jname.bot.pictures.squares import CREDIT, PRINTED_SIDE, draw_printed_square, rows_of
from jname.bot.strokes import Strokes
from jname.core.japanese.kana import Kana
from jname.core.translation import _

# In points.
_HEADING_HEIGHT = 150
_CREDIT_HEIGHT = 20
_INSTRUCTION_HEIGHT = 24
_LARGEST_SIDE = 84
# As shares of a square's side.
_SOUND_HEIGHT = 0.24
_GAP = 0.1  # between two copies of the name

_FEWEST_COLUMNS = 6
_ONE_ROW = 10  # kana that fit across the page at a size that a child can write


def worksheets(names: Sequence[SpelledName], paper: str, kana: Kana, strokes: Strokes) -> bytes:
    """Return a PDF with a page of "a4" or "letter" paper for each name."""
    width, height = PAPERS[paper]
    pdf = Pdf(width, height, _("Katakana worksheets"))
    bottom = height - MARGIN - _CREDIT_HEIGHT
    body = Box(MARGIN, _HEADING_HEIGHT, width - 2 * MARGIN, bottom - _HEADING_HEIGHT)
    for name in names:
        with pdf.page():
            _draw_heading(pdf, name, body.width)
            _Exercises(pdf, name.katakana, strokes, body).draw(kana)
            pdf.stamp((0, bottom + 8), 1, _draw_note, _(CREDIT), body.width, 7)
    return pdf.finish()


def _draw_heading(pdf: Pdf, name: SpelledName, width: float) -> None:
    write(pdf, name.katakana, Box(MARGIN, MARGIN, width, 66), TextStyle(44, one_line_down_to=20))
    write(pdf, name.romaji, Box(MARGIN, 102, width, 20), TextStyle(12, RED, spacing=0.08))
    write(pdf, printable(name.typed), Box(MARGIN, 122, width, 26), TextStyle(16))


def _draw_note(pdf: Pdf, text: str, width: float, size: float) -> None:
    write(pdf, text, Box(MARGIN, 0, width, 1.5 * size), TextStyle(size, GREY))


class _Exercises:
    """Draws three steps down the page, with as many copies of the name as there is room for."""

    def __init__(self, pdf: Pdf, katakana: str, strokes: Strokes, box: Box) -> None:
        self._pdf, self._strokes, self._box = pdf, strokes, box
        self._y = box.y  # how far down the drawing has come
        self._rows = rows_of(katakana, max(_ONE_ROW, ceil(sqrt(3 * len(katakana)))))
        longest, row_count = max(map(len, self._rows)), len(self._rows)

        # The squares are as large as they can be while each step still gets one copy.
        room = box.height - 3 * _INSTRUCTION_HEIGHT
        copy_height = row_count + _GAP  # in squares
        model_height = copy_height + row_count * _SOUND_HEIGHT
        by_width = box.width / max(longest, _FEWEST_COLUMNS)
        by_height = room / (model_height + 2 * copy_height)
        self._side = min(by_width, by_height, _LARGEST_SIDE)
        self._columns = int(box.width / self._side + 0.01)
        self._copies = max(2, int((room / self._side - model_height) / copy_height))

    def draw(self, kana: Kana) -> None:
        self._draw_instruction(_("1. Look. Start each stroke at its red dot."))
        for row in self._rows:
            self._draw_squares(row, INK, numbered=True)
            self._draw_sounds([each.sound for each in kana_sounds(row, kana)])
        self._y += _GAP * self._side

        traced = self._copies // 2
        self._draw_instruction(_("2. Trace."))
        for copy in range(traced):
            self._draw_copy([self._filled(row) for row in self._rows], numbered=copy == 0)

        self._draw_instruction(_("3. Write it yourself."))
        for _copy in range(self._copies - traced):
            self._draw_copy([" " * self._columns] * len(self._rows), numbered=False)

    def _filled(self, row: str) -> str:
        """Fill a row to the page's width with empty squares. A short name is repeated first."""
        if len(self._rows) == 1:
            row *= self._columns // len(row)
        return row.ljust(self._columns)

    def _draw_instruction(self, text: str) -> None:
        self._pdf.stamp((0, self._y + 5), 1, _draw_note, text, self._box.width, 11)
        self._y += _INSTRUCTION_HEIGHT

    def _draw_copy(self, rows: Sequence[str], *, numbered: bool) -> None:
        for row in rows:
            self._draw_squares(row, FAINT, numbered=numbered)
        self._y += _GAP * self._side

    def _draw_squares(self, row: str, colour: Colour, *, numbered: bool) -> None:
        scale = self._side / PRINTED_SIDE
        for column, kana in enumerate(row):
            at = (self._left_of(column), self._y)
            self._pdf.stamp(at, scale, draw_printed_square, kana, self._strokes, colour, numbered)
        self._y += self._side

    def _draw_sounds(self, sounds: Sequence[str]) -> None:
        height = _SOUND_HEIGHT * self._side
        for column, sound in enumerate(sounds):
            box = Box(self._left_of(column), self._y, self._side, height)
            write(self._pdf, sound, box, TextStyle(0.7 * height, GREY))
        self._y += height

    def _left_of(self, column: int) -> float:
        spare = self._box.width - self._columns * self._side
        return self._box.x + spare / 2 + column * self._side
