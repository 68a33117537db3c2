"""How to write a name: a sheet of numbered strokes, or an animation of them."""

from collections.abc import Iterator
from math import ceil, sqrt

from jname.bot.pictures.canvas import Canvas
from jname.bot.pictures.captions import captions
from jname.bot.pictures.fonts import SERIF
from jname.bot.pictures.gif import Frame, gif
from jname.bot.pictures.label import Label
from jname.bot.pictures.squares import CREDIT, Square
from jname.bot.pictures.surface import FAINT, GREY, INK, RED, Box
from jname.bot.pictures.text import Style, wrap, write
from jname.bot.strokes import Strokes
from jname.core.japanese.kana import Kana
from jname.core.translation import _

_MOST_SQUARES = 40  # a longer name shows each of its kana once
_ROW = 1.48  # a row's height, in squares
_MOST_FRAMES = 240
_TICK, _PAUSE, _HOLD = 40, 200, 2500  # milliseconds


def stroke_sheet(label: Label, kana: Kana, strokes: Strokes) -> bytes:
    """A PNG of numbered strokes in practice squares."""
    canvas, squares = _sheet(label, kana, strokes, 1200)
    for square in squares:
        square.write(canvas, INK, numbered=True)
    return canvas.png()


def stroke_animation(label: Label, kana: Kana, strokes: Strokes) -> bytes:
    """A GIF that writes the sheet stroke by stroke."""
    canvas, squares = _sheet(label, kana, strokes, 900)
    for square in squares:
        square.write(canvas, FAINT, numbered=False)
    return gif(canvas.image, _frames(canvas, squares))


def _frames(canvas: Canvas, squares: list[Square]) -> Iterator[Frame]:
    """Draw on the canvas, yielding each time it is worth showing."""
    points = sum(len(stroke.points) for square in squares for stroke in square.strokes)
    pace = max(4, points / _MOST_FRAMES)  # a long name is written faster
    yield Frame((0, 0, *canvas.image.size), 3 * _PAUSE)
    for square in squares:
        left, top, side = int(square.x), int(square.y), int(square.side)
        area = (left, top, left + side, top + side)
        for index, stroke in enumerate(square.strokes):
            before = canvas.image.crop(area)
            steps = ceil(len(stroke.points) / pace)
            for step in range(1, steps + 1):
                square.draw(canvas, stroke, RED, step / steps)
                square.start(canvas, index)
                yield Frame(area, _TICK if step < steps else _PAUSE)
                canvas.image.paste(before, area)
            square.draw(canvas, stroke, INK)
            square.start(canvas, index)
        yield Frame(area, _HOLD if square is squares[-1] else _TICK)


def _sheet(label: Label, kana: Kana, strokes: Strokes, width: int) -> tuple[Canvas, list[Square]]:
    """The heading, the credit, and empty squares with each one's sound beneath."""
    shown, hint = label.katakana, _("Start each stroke at its red dot.")
    sounds = [caption for beat in kana.beats(shown) for caption in captions(beat, kana)]
    if len(shown) > _MOST_SQUARES:
        shown, hint = "".join(dict.fromkeys(shown)), _("Each kana is shown once.") + " " + hint
        sounds = [captions(character, kana)[0] for character in shown]

    unit = width / 100
    squares = _grid(shown, strokes, 5 * unit, 19 * unit, 90 * unit)
    foot = squares[-1].y + squares[-1].side * _ROW
    canvas = Canvas(width, 2 * round(foot / 2 + 3 * unit))  # video encoders need an even height
    for text, top, depth, style in [
        (label.katakana, 3 * unit, 8.5 * unit, Style(6 * unit, INK, SERIF)),
        (label.byline, 11.5 * unit, 5 * unit, Style(2.6 * unit, GREY)),
        (f"{hint}  {_(CREDIT)}", foot, 4 * unit, Style(1.7 * unit, GREY)),
    ]:
        write(canvas, text, Box(5 * unit, top, 90 * unit, depth), style)
    for square, (sound, note) in zip(squares, sounds, strict=True):
        *_rest, x, y, side = square
        square.rule(canvas, 2)
        write(canvas, sound, Box(x, y + side * 1.03, side, side * 0.21), Style(side * 0.15))
        write(canvas, note, Box(x, y + side * 1.23, side, side * 0.15), Style(side * 0.11, GREY))
    return canvas, squares


def _grid(katakana: str, strokes: Strokes, left: float, top: float, width: float) -> list[Square]:
    """Squares in rows that end between words, where they can."""
    limit = max(7, ceil(sqrt(2 * len(katakana))))
    rows = wrap(katakana, limit, len) or wrap(katakana, limit + 2, len, split_words=True)
    columns = max(map(len, rows))
    pitch = width / max(columns, 3.5)
    side = int(pitch * 0.92)
    left += (width - pitch * (columns - 1) - side) / 2
    return [
        Square(kana, strokes.of(kana), round(left + x * pitch), round(top + y * side * _ROW), side)
        for y, row in enumerate(rows)
        for x, kana in enumerate(row)
    ]
