"""Shows how to write a name: as a sheet of numbered strokes, or as an animation of them."""

from collections.abc import Iterator
from math import ceil, sqrt

from jname.bot.pictures.drawing.canvas import Canvas
from jname.bot.pictures.drawing.colours import FAINT, GREY, INK, RED
from jname.bot.pictures.drawing.fonts import SERIF
from jname.bot.pictures.drawing.gif import Frame, gif
from jname.bot.pictures.drawing.surfaces import Box
from jname.bot.pictures.drawing.typesetting import TextStyle, wrap, write
from jname.bot.pictures.kana_sounds import kana_sounds
from jname.bot.pictures.spelled_name import SpelledName
from jname.bot.pictures.squares import CREDIT, Square
from jname.bot.strokes import Strokes
from jname.core.japanese.kana import Kana
from jname.core.translation import _

_SHEET_WIDTH, _ANIMATION_WIDTH = 1200, 900
_MOST_SQUARES = 40  # a longer name shows each of its kana once
_ROW_HEIGHT = 1.48  # in squares, with the sounds beneath them
_MOST_FRAMES = 240
_TICK, _PAUSE, _HOLD = 40, 200, 2500  # milliseconds


def stroke_sheet(name: SpelledName, kana: Kana, strokes: Strokes) -> bytes:
    """Return a PNG of numbered strokes in practice squares."""
    canvas, squares = _empty_sheet(name, kana, strokes, _SHEET_WIDTH)
    for square in squares:
        square.draw_kana(canvas, INK, numbered=True)
    return canvas.png()


def stroke_animation(name: SpelledName, kana: Kana, strokes: Strokes) -> bytes:
    """Return a GIF that writes the sheet stroke by stroke."""
    canvas, squares = _empty_sheet(name, kana, strokes, _ANIMATION_WIDTH)
    for square in squares:
        square.draw_kana(canvas, FAINT, numbered=False)
    return gif(canvas.image, _frames(canvas, squares))


def _frames(canvas: Canvas, squares: list[Square]) -> Iterator[Frame]:
    """Write the strokes on the canvas bit by bit, and yield a frame after each bit."""
    points = sum(len(stroke.points) for square in squares for stroke in square.strokes)
    points_a_frame = max(4, points / _MOST_FRAMES)  # a long name is written faster
    yield Frame((0, 0, *canvas.image.size), 3 * _PAUSE)
    for square in squares:
        left, top, side = int(square.x), int(square.y), int(square.side)
        area = (left, top, left + side, top + side)
        for index, stroke in enumerate(square.strokes):
            before = canvas.image.crop(area)
            steps = ceil(len(stroke.points) / points_a_frame)
            for step in range(1, steps + 1):
                square.draw_stroke(canvas, stroke, RED, step / steps)
                square.draw_number(canvas, index)
                yield Frame(area, _TICK if step < steps else _PAUSE)
                canvas.image.paste(before, area)
            square.draw_stroke(canvas, stroke, INK)
            square.draw_number(canvas, index)
        yield Frame(area, _HOLD if square is squares[-1] else _TICK)


def _empty_sheet(
    name: SpelledName, kana: Kana, strokes: Strokes, width: int
) -> tuple[Canvas, list[Square]]:
    """Draw the heading, the credit, and empty squares with each one's sound beneath."""
    shown, hint = name.katakana, _("Start each stroke at its red dot.")
    sounds = kana_sounds(shown, kana)
    if len(shown) > _MOST_SQUARES:
        shown = "".join(dict.fromkeys(shown))
        hint = _("Each kana is shown once.") + " " + hint
        sounds = [kana_sounds(character, kana)[0] for character in shown]

    unit = width / 100
    squares = _grid(shown, strokes, 5 * unit, 19 * unit, 90 * unit)
    foot = squares[-1].y + squares[-1].side * _ROW_HEIGHT
    canvas = Canvas(width, 2 * round(foot / 2 + 3 * unit))  # video encoders need an even height
    for text, top, height, style in [
        (name.katakana, 3 * unit, 8.5 * unit, TextStyle(6 * unit, INK, SERIF)),
        (name.byline, 11.5 * unit, 5 * unit, TextStyle(2.6 * unit, GREY)),
        (f"{hint}  {_(CREDIT)}", foot, 4 * unit, TextStyle(2.4 * unit, GREY)),
    ]:
        write(canvas, text, Box(5 * unit, top, 90 * unit, height), style)
    for square, (sound, note) in zip(squares, sounds, strict=True):
        x, y, side = square.x, square.y, square.side
        square.draw_frame(canvas, 2)
        write(canvas, sound, Box(x, y + side * 1.03, side, side * 0.21), TextStyle(side * 0.15))
        note_style = TextStyle(side * 0.11, GREY)
        write(canvas, note, Box(x, y + side * 1.23, side, side * 0.15), note_style)
    return canvas, squares


def _grid(katakana: str, strokes: Strokes, left: float, top: float, width: float) -> list[Square]:
    """Place a square for each kana, in rows that end between words where they can."""
    limit = max(7, ceil(sqrt(2 * len(katakana))))
    rows = wrap(katakana, limit, len) or wrap(katakana, limit + 2, len, split_words=True)
    columns = max(map(len, rows))
    pitch = width / max(columns, 3.5)
    side = int(pitch * 0.92)
    left += (width - pitch * (columns - 1) - side) / 2
    squares = []
    for number, row in enumerate(rows):
        y = round(top + number * side * _ROW_HEIGHT)
        for column, kana in enumerate(row):
            squares.append(Square(kana, strokes.of(kana), round(left + column * pitch), y, side))
    return squares
