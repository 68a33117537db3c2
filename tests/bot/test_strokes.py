import pytest

from jname.bot.strokes import Strokes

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
