import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.bot.pictures.drawing.fonts import SANS
from jname.bot.pictures.drawing.printable import printable
from jname.bot.pictures.drawing.shaping import shape

SCRIPTS = {
    "Latin": [(0x41, 0x24F)],
    "Vietnamese and other accents": [(0x1E00, 0x1EFF)],
    "Greek": [(0x386, 0x3CE), (0x1F00, 0x1FFC)],
    "Cyrillic": [(0x400, 0x52F)],
    "hangul": [(0xAC00, 0xD7A3)],
    "kana": [(0x3041, 0x3096), (0x30A1, 0x30FC)],
}


def missing(text, family):
    return [glyph for glyph in shape(text, family).glyphs((0, 0), 1) if glyph.id == 0]


@pytest.mark.parametrize("script", SCRIPTS)
def test_every_letter_of_an_accepted_script_is_shown_as_itself(script):
    codes = [code for first, last in SCRIPTS[script] for code in range(first, last + 1)]
    letters = unicodedata.normalize("NFKC", "".join(filter(str.isalpha, map(chr, codes))))
    assert printable(letters) == letters
    assert not missing(letters, SANS)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("🔥 Emma 👨‍👩‍👧", "Emma"),
        ("Ann🌸Lee", "Ann Lee"),
        ("山田 太郎", "山田 太郎"),
        ("Wei 王伟", "Wei"),
        ("𝓜𝓲𝓴𝓮 Ｊｏ", "Mike Jo"),
        ("Em\u200bm\u00ada\u202e\u3164\ufe0f", "Emma"),
        ("Ann\n\tLee", "Ann Lee"),
        ("O´Brien", "O´Brien"),
        ("ｼﾞｮｰ", "ジョー"),
        (unicodedata.normalize("NFD", "Nguyễn 민준"), "Nguyễn 민준"),
        ("Ọ̀ṣun", "Ọ̀ṣun"),
        ("x" + "\u0301" * 30, "x\u0301\u0301"),
    ],
)
def test_typed_names_are_made_printable(typed, shown):
    assert printable(typed) == shown


@pytest.mark.parametrize(
    "name", ["عبد الله", "حسن\u200cزاده", "بھٹو", "ג'ורג בן-דוד", "प्रिया सिंह", "ज़ोंग", "น้ำฝน"]
)
def test_other_scripts_are_shown_as_typed(name):
    assert printable(name) == name
    assert not missing(name, SANS)


@pytest.mark.parametrize("name", ["কমল", "கார்த்திக்", "Արամ", "გიორგი", "张伟"])
def test_a_word_that_no_font_has_is_left_out_whole(name):
    assert printable(f"{name} Lee") == "Lee"


@given(st.text(max_size=100) | st.text("اب' -אבिकน้\u200c\u200d", max_size=12))
def test_no_text_shows_a_missing_glyph(text):
    assert not missing(printable(text), SANS)
