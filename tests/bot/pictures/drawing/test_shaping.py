import pytest

from jname.bot.pictures.drawing.fonts import SANS, SERIF
from jname.bot.pictures.drawing.shaping import shape
from jname.core.datafiles.documents import RULES


def glyph_ids(text, family=SANS, vertical=False):
    return [glyph.id for glyph in shape(text, family, vertical=vertical).glyphs((0, 0), 1)]


def texts(text):
    return [cluster.text for cluster, _ in shape(text, SANS).clusters]


def test_kana_and_allowed_kanji_all_come_from_the_serif_font(kana):
    rows = (RULES / "generated/kanji.tsv").read_text(encoding="utf-8").splitlines()
    text = "".join([*kana.spelling.values(), "・＝", *(row[0] for row in rows)])
    assert {cluster.font for cluster, _ in shape(text, SERIF).clusters} == {SERIF[0]}


def test_hebrew_runs_from_right_to_left():
    assert "".join(texts("דן כהן · dan")) == "ןהכ ןד · dan"


def test_arabic_letters_are_joined():
    assert glyph_ids("ب")[-1] not in glyph_ids("ببب")


def test_a_letter_and_its_marks_are_one_cluster():
    assert texts("प्रिया น้ำฝน") == ["प्रि", "या", " ", "น้ำ", "ฝ", "น"]


@pytest.mark.parametrize("character", "ー＝ァッョ")
def test_vertical_text_takes_the_fonts_own_forms(character):
    assert glyph_ids(character, SERIF) != glyph_ids(character, SERIF, vertical=True)
