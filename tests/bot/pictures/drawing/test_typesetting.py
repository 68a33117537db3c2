from hypothesis import given
from hypothesis import strategies as st

from jname.bot.pictures.drawing.canvas import Canvas
from jname.bot.pictures.drawing.colours import CREAM
from jname.bot.pictures.drawing.fonts import SERIF
from jname.bot.pictures.drawing.surfaces import Box
from jname.bot.pictures.drawing.typesetting import TextStyle, fit, wrap, write
from jname.bot.pictures.squares import rows_of
from tests.bot.pictures.pixels import bounds, near


def test_lines_break_between_words_and_are_even():
    assert wrap("アン・リー・ボブ・キム", 9, len) == ["アン・リー・", "ボブ・キム"]


def test_no_line_starts_with_a_small_kana_or_a_long_mark():
    assert wrap("ジョージョージョー", 4, len, split_words=True) == ["ジョー"] * 3


def test_a_word_shrinks_before_it_is_split():
    lines, size = fit("クリストファー", 400, 400, TextStyle(100))
    assert lines == ["クリストファー"]
    assert 50 < size < 58


@given(st.text("アジョッー・＝", min_size=1, max_size=120), st.booleans())
def test_any_text_stays_whole_and_inside_its_box(text, vertical):
    canvas, style = Canvas(400, 300), TextStyle(120, family=SERIF, vertical=vertical)
    write(canvas, text, Box(50, 50, 300, 200), style)
    left, top, right, bottom = bounds(~near(canvas.image, CREAM, 0))
    assert min(left, top) >= 50
    assert right <= 350
    assert bottom <= 250
    assert "".join(fit(text, 300, 200, style)[0]).replace("・", "") == text.replace("・", "")


@given(st.lists(st.sampled_from(["アン・", "メアリー＝", "クリストファーソン・"]), max_size=9))
def test_no_line_ends_in_a_joiner(words):
    name = "".join(words) + "リー"
    for lines in (fit(name, 300, 200, TextStyle(120))[0], rows_of(name, 7)):
        assert [line for line in lines if line[-1] in "・＝"] == []
        assert "".join(lines).count("＝") == name.count("＝")
