import numpy as np
import pytest
from PIL import ImageSequence

from jname.bot.pictures import SpelledName, stroke_animation, stroke_sheet
from jname.bot.pictures.drawing.colours import CREAM, FAINT, INK
from jname.bot.pictures.squares import CREDIT
from jname.bot.strokes import Strokes
from tests.bot.pictures.pixels import bounds, near, opened

STROKES = Strokes()
STROKE_COUNTS = {
    1: "ノフヘレー",
    2: "アイカクコスセソトナニヌハヒマムメヤユラリルワンプペァィャュ",
    3: "ウエオキケサシタチツテミモヨロヲブベパピゥェォッョ",
    4: "ネホガグゴズゼゾドバビ",
    5: "ギゲザジダヂヅデポヴ",
    6: "ボ",
}


@pytest.mark.parametrize("count", STROKE_COUNTS)
def test_kana_have_their_textbook_stroke_counts(count):
    assert {len(STROKES.of(kana)) for kana in STROKE_COUNTS[count]} == {count}


@pytest.mark.parametrize(("character", "rises"), [*zip("シンツソ", [1, 1, 0, 0], strict=True)])
def test_look_alikes_differ_in_the_direction_of_their_last_stroke(character, rises):
    points = STROKES.of(character)[-1].points
    assert (points[-1][1] < points[0][1]) == rises


def test_every_kana_and_its_numbers_fit_their_square():
    for code in range(ord("ァ"), ord("ー") + 1):
        for stroke in STROKES.of(chr(code)):
            assert all(
                0.04 < v < 0.96 for point in (stroke.number_at, *stroke.points) for v in point
            )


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
