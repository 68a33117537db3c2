from pathlib import Path

import pytest

from jname.core.japanese.kana import Kana

KANA = Kana()
LINES = (Path(__file__).parents[2] / "cases" / "romaji.tsv").read_text("utf-8").splitlines()


@pytest.mark.parametrize(("katakana", "doubled", "macrons"), [x.split("\t") for x in LINES[1:]])
def test_romaji_both_ways(katakana, doubled, macrons):
    assert KANA.romaji(katakana) == doubled
    assert Kana(macrons=True).romaji(katakana) == macrons
    assert KANA.from_romaji(doubled) == KANA.from_romaji(macrons) == katakana


@pytest.mark.parametrize(
    ("typed", "katakana"),
    [
        ("Homma", "ホンマ"),
        ("Ohno", "オーノ"),
        ("Ohara", "オハラ"),
        ("mitcheru", "ミッチェル"),
        ("anna", "アンナ"),
        ("jon sumisu", "ジョン・スミス"),
        ("mearii-jeen", "メアリー＝ジェーン"),
    ],
)
def test_typed_romaji(typed, katakana):
    assert KANA.from_romaji(typed) == katakana


def test_english_is_not_romaji():
    with pytest.raises(ValueError, match="not a Japanese syllable"):
        KANA.from_romaji("smith")
