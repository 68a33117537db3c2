import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.bot.design import SEAL_ADVICE, Design, Look
from jname.bot.pictures import SpelledName, card
from jname.bot.pictures.drawing.canvas import Canvas
from jname.bot.pictures.drawing.colours import RED
from jname.bot.pictures.seal import draw_seal, seal_columns
from tests.bot.pictures.pixels import near


def stamped(text):
    canvas = Canvas(400, 400)
    draw_seal(canvas, text, (200, 200), 200)
    return near(canvas.image, RED), np.hypot(*(np.indices((400, 400)) - 199.5))


@pytest.mark.parametrize(
    "columns", ["スミス", "マイ ケル", "ジョー ンズ", "クリスト ファー", "恵真"], ids=str
)
def test_a_long_word_is_split_evenly(columns):
    assert seal_columns(columns.replace(" ", "")) == columns.split()


def test_each_name_has_its_own_column():
    assert seal_columns("メアリー＝ジェーン・スミス") == ["メアリー", "ジェーン", "スミス"]


@given(
    st.lists(st.from_regex("[アキト][アキトャッー]{0,15}", fullmatch=True), min_size=1, max_size=4)
)
def test_no_letter_is_lost_and_no_column_starts_with_a_small_one(words):
    columns = seal_columns("・".join(words))
    assert "".join(columns) == "".join(words)
    assert all(column[0] in "アキト" for column in columns)


@pytest.mark.parametrize("text", ["国", "大美努", "国国国国", "リー", "ウォルフシュレーゲル" * 9])
def test_the_name_stays_clear_of_a_whole_ring(text):
    red, away = stamped(text)
    assert red[(away > 193) & (away < 198)].all()
    assert not red[(away > 184) & (away < 189)].any()
    assert red[away < 184].any()


def test_the_first_column_is_on_the_right():
    red, away = stamped("鬱鬱・ーー")
    letters = red & (away < 184)
    assert letters[:, 200:].sum() > 2 * letters[:, :200].sum()


def test_a_seal_says_what_to_carve_and_how_to_read_it(written):
    card(SpelledName("マイケル", "maikeru", "Michael"), Design(Look.SEAL))
    assert SEAL_ADVICE in " ".join(written) and "column on the right" in " ".join(written)
