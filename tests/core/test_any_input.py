"""Whatever is typed, the outcome is a valid result or a clear message."""

import csv
import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jname.core import Result, UnreadableName
from jname.core.datafiles.documents import RULES
from jname.core.parsing.characters import romanised
from jname.core.parsing.parser import MAX_LENGTH

WORD = "(?![ァィゥェォャュョッー])(?:[ァ-ヺ]|(?<![ーッン])ー)+"
WELL_FORMED = re.compile(f"{WORD}(?:[・＝]{WORD})*")
LANGS = st.sampled_from([None, *sorted(path.stem for path in RULES.glob("languages/*.yaml"))])
LATIN = "abcdefghijklmnopqrstuvwxyz"
TRICKY = "aeiouhnsMXx ._-'’=9\u0301\u3099éłßǐễøİьъйїЯςΐ김준ㅋアッャーンゞ゛ｼﾞ🎉"
SYLLABLES = [
    *(
        "Em",
        "ma",
        "MA",
        "Ди",
        "мон",
        "Ъ",
        "Ь",
        "Νί",
        "ΚΟΣ",
        "민",
        "トム",
        "とむ",
        "İ",
        "ǅ",
        "ẞ",
        "王",
    ),
    *(" ", ", ", "-", ".", "(", ")", " | ", '"', "Dr ", " Jr", " PhD", " van ", "\ud83d"),
]
MIXED = st.lists(st.sampled_from(SYLLABLES), max_size=8).map("".join)
TEXTS = st.text(max_size=40) | st.text(TRICKY, max_size=12) | st.text(LATIN, max_size=12) | MIXED


def assert_valid(converter, result):
    for spelling in result.spellings:
        assert WELL_FORMED.fullmatch(spelling.katakana), result
        assert spelling.romaji == converter.kana.romaji(spelling.katakana)
    assert all(converter.forms(result.katakana)[:4])
    assert result.input.encode()


@settings(max_examples=1500)
@given(TEXTS, LANGS, st.booleans())
def test_any_text(converter, text, lang, dictionary):
    try:
        result = converter.convert(text, lang=lang, dictionary=dictionary)
    except UnreadableName as error:
        assert re.fullmatch(r"[A-Z].{20,}\.", str(error))
        return
    assert_valid(converter, result)
    explained = converter.explain(text, lang=lang, dictionary=dictionary)
    assert tuple(part for part, _, _ in explained) == result.parts


@settings(max_examples=300)
@given(TEXTS)
def test_any_respelling(converter, sounds):
    try:
        assert_valid(converter, converter.convert("Emma", sounds=sounds))
    except UnreadableName as error:
        assert "shi-VAWN" in str(error)


@settings(max_examples=300)
@given(TEXTS)
def test_any_given_spelling(converter, text):
    try:
        katakana = converter.spelling(text).katakana
    except UnreadableName as error:
        assert "kana or romaji" in str(error)
        return
    assert WELL_FORMED.fullmatch(katakana)
    assert converter.spelling(katakana).katakana == katakana


@given(TEXTS)
def test_unicode_form_never_matters(converter, text):
    assert converter.key(unicodedata.normalize("NFD", text)) == converter.key(text)


@given(st.text(LATIN + "ÉéAB9 _-", max_size=20))
def test_no_letter_or_digit_is_dropped_silently(converter, text):
    (outcome,) = converter.convert_many([text])
    if isinstance(outcome, Result):
        kept = "".join(part.text for part in outcome.parts)
        assert outcome.notes or re.findall(r"[^\W_]", text) == re.findall(r"\w", kept)


@pytest.mark.parametrize("unit", ["a", "na", "ian", "ng", "a-", "a.", "aB", "a ", "xx_", "eo", "ﷺ"])
@pytest.mark.parametrize("lang", [None, "zh", "ko", "ja", "vi"])
def test_repeats_do_not_make_patterns_backtrack(converter, unit, lang):
    """With a pattern that backtracks, one of these would never end."""
    text = (unit * MAX_LENGTH)[: MAX_LENGTH - 1] + "q"
    assert_valid(converter, converter.convert(text, lang=lang))


def test_names_from_every_country(converter, shared):
    names = set()
    for path in (shared / "data/popularity").glob("*.csv"):
        for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
            names |= {row["Localized Name"], row["Romanized Name"]} - {""}
    assert len(names) > 4000
    names = sorted(names)
    for name, outcome in zip(names, converter.convert_many(names), strict=True):
        if isinstance(outcome, UnreadableName):
            assert "Latin letters" in str(outcome), name
        else:
            assert_valid(converter, outcome)
            kept = "".join(part.text for part in outcome.parts)
            assert outcome.notes or romanised(kept) == romanised(name)
