"""Handwriting worksheets: a page for each pupil, to trace a name and then write it unaided."""

from collections.abc import Sequence
from math import ceil, sqrt

from jname.bot.pictures.captions import captions
from jname.bot.pictures.fonts import printable
from jname.bot.pictures.label import Label
from jname.bot.pictures.pdf import MARGIN, PAPERS, Pdf
from jname.bot.pictures.squares import CREDIT, SIDE, printed_square, rows_of
from jname.bot.pictures.surface import FAINT, GREY, INK, RED, Box, Colour
from jname.bot.pictures.text import Style, write
from jname.bot.strokes import Strokes
from jname.core.japanese.kana import Kana
from jname.core.translation import _

_TOP = 150  # where the heading ends
_FOOT = 20
_STEP = 24  # the height of an instruction
_CAPTION = 0.24  # of a square's side
_GAP = 0.1  # between two copies of the name
_LARGEST = 84
_FEWEST_COLUMNS = 6
_ONE_ROW = 10  # kana that fit across the page at a size that a child can write


def worksheets(labels: Sequence[Label], paper: str, kana: Kana, strokes: Strokes) -> bytes:
    """A PDF on "a4" or "letter" paper."""
    width, height = PAPERS[paper]
    pdf = Pdf(width, height, _("Katakana worksheets"))
    body = Box(MARGIN, _TOP, width - 2 * MARGIN, height - _TOP - MARGIN - _FOOT)
    for label in labels:
        with pdf.page():
            write(pdf, label.katakana, body._replace(y=MARGIN, height=66), Style(44, unbroken=20))
            write(pdf, label.romaji, body._replace(y=102, height=20), Style(12, RED, spacing=0.08))
            write(pdf, printable(label.name), body._replace(y=122, height=26), Style(16))
            _Exercises(pdf, label.katakana, strokes, body).draw(kana)
            pdf.stamp((0, body.y + body.height + 8), 1, _small, _(CREDIT), body.width, 7)
    return pdf.finish()


class _Exercises:
    """Three steps down the page, in as many copies of the name as there is room for."""

    def __init__(self, pdf: Pdf, katakana: str, strokes: Strokes, box: Box) -> None:
        self._pdf, self._strokes, self._box, self._y = pdf, strokes, box, box.y
        self._rows = rows_of(katakana, max(_ONE_ROW, ceil(sqrt(3 * len(katakana)))))
        longest, depth = max(map(len, self._rows)), len(self._rows)
        room = box.height - 3 * _STEP
        across = box.width / max(longest, _FEWEST_COLUMNS)
        self._side = min(across, room / (depth * (3 + _CAPTION) + 3 * _GAP), _LARGEST)
        self._columns = int(box.width / self._side + 0.01)
        spare = room / self._side - depth * (1 + _CAPTION) - _GAP
        self._copies = max(2, int(spare / (depth + _GAP)))

    def draw(self, kana: Kana) -> None:
        self._step(_("1. Look. Start each stroke at its red dot."))
        for row in self._rows:
            self._squares(row, INK, numbered=True)
            self._sounds(
                [sound for beat in kana.beats(row) for sound, _note in captions(beat, kana)]
            )
        self._y += _GAP * self._side
        self._step(_("2. Trace."))
        for copy in range(self._copies // 2):
            self._copy([self._repeated(row) for row in self._rows], numbered=copy == 0)
        self._step(_("3. Write it yourself."))
        for _copy in range(self._copies - self._copies // 2):
            self._copy([" " * self._columns] * len(self._rows), numbered=False)

    def _repeated(self, row: str) -> str:
        """A short name is traced several times in a row."""
        times = 1 if self._rows[1:] else self._columns // len(row)
        return (row * times).ljust(self._columns)

    def _step(self, text: str) -> None:
        self._pdf.stamp((0, self._y + 5), 1, _small, text, self._box.width, 11)
        self._y += _STEP

    def _copy(self, rows: Sequence[str], *, numbered: bool) -> None:
        for row in rows:
            self._squares(row, FAINT, numbered=numbered)
        self._y += _GAP * self._side

    def _squares(self, row: str, colour: Colour, *, numbered: bool) -> None:
        for column, kana in enumerate(row):
            at, scale = (self._left(column), self._y), self._side / SIDE
            self._pdf.stamp(at, scale, printed_square, kana, self._strokes, colour, numbered)
        self._y += self._side

    def _sounds(self, sounds: Sequence[str]) -> None:
        depth = _CAPTION * self._side
        for column, sound in enumerate(sounds):
            box = Box(self._left(column), self._y, self._side, depth)
            write(self._pdf, sound, box, Style(0.7 * depth, GREY))
        self._y += depth

    def _left(self, column: int) -> float:
        spare = self._box.width - self._columns * self._side
        return self._box.x + spare / 2 + column * self._side


def _small(pdf: Pdf, text: str, width: float, size: float) -> None:
    write(pdf, text, Box(MARGIN, 0, width, 1.5 * size), Style(size, GREY))
