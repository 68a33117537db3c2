import numpy as np
from PIL import ImageSequence

from jname.bot.pictures import SpelledName, stroke_animation, stroke_sheet
from jname.bot.pictures.drawing.colours import CREAM, FAINT, INK
from jname.bot.pictures.squares import CREDIT
from jname.bot.strokes import Strokes
from tests.bot.pictures.pixels import bounds, near, opened

STROKES = Strokes()


def test_a_sheet_numbers_each_stroke_and_gives_each_sound(kana, written):
    stroke_sheet(SpelledName("ジョッパー", "joppaa", "Jopper"), kana, STROKES)
    assert "".join(filter(str.isdigit, written)) == "12345" + "123" + "123" + "123" + "1"
    captions = {
        "ji",
        "シ + two ticks",
        "small yo",
        "ジョ = jo",
        "a short pause",
        "ハ + circle",
        "long",
    }
    assert captions <= set(written)
    assert any(CREDIT in line for line in written)


def test_a_sheet_has_every_kana_and_clips_nothing(name, kana, written):
    image = opened(stroke_sheet(name, kana, STROKES))
    left, top, right, bottom = bounds(~near(image, CREAM, 0))
    assert min(left, top, image.width - right, image.height - bottom) >= 25
    squares = name.katakana if len(name.katakana) <= 40 else set(name.katakana)
    assert written.count("1") == sum(character != "・" for character in squares)


def test_an_animation_adds_ink_until_the_name_is_written(kana):
    animation = opened(stroke_animation(SpelledName("ジョー", "joo", "Jo"), kana, STROKES))
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(animation)]
    ink = np.array([near(frame, INK).sum() for frame in frames])
    assert (np.diff(ink) > 30).sum() == 5 + 3 + 1
    assert near(frames[-1], FAINT, 4).sum() < near(frames[0], FAINT, 4).sum() / 5
    assert animation.info["loop"] == 0
    assert animation.info["duration"] >= 2000


def test_an_animation_stays_small(name, kana):
    data = stroke_animation(name, kana, STROKES)
    assert len(data) < 600_000
    assert 10 < opened(data).n_frames < 500
