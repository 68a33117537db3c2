from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core.datafiles.documents import RULES
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import SOUND_SYMBOLS, Phonotactics

KANA = Kana()
PHONOTACTICS = Phonotactics(RULES, KANA)
LINES = (Path(__file__).parents[2] / "cases" / "romaji.tsv").read_text("utf-8").splitlines()
SOUNDS = st.text(sorted(SOUND_SYMBOLS), min_size=1, max_size=30)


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


@pytest.mark.parametrize(
    ("sounds", "katakana"),
    [
        ("strike", "ストリケ"),
        ("lamb", "ランブ"),
        ("matt", "マット"),
        ("rich", "リチ"),
        ("-Qa--NNQ", "アーン"),
        ("aQna", "アンナ"),
        ("Nko", "ヌコ"),
        ("hu", "フ"),
    ],
)
def test_clean_up(sounds, katakana):
    assert PHONOTACTICS.spell(sounds) == katakana


def test_clean_up_says_what_it_changed():
    assert PHONOTACTICS.changes("maikeru") == []
    assert [change[:2] for change in PHONOTACTICS.changes("maikel")] == [
        ("maikel", "maiker"),
        ("maiker", "maikeru"),
    ]


@given(SOUNDS)
def test_any_sounds_become_well_formed_katakana(sounds):
    katakana = PHONOTACTICS.spell(sounds)
    beats = KANA.beats(katakana)
    assert all(beat in KANA.spelling.values() for beat in beats)
    assert not katakana.startswith(("ー", "ッ", "ン"))
    assert not katakana.endswith("ッ")
    assert not any(
        bad in katakana for bad in ("ーー", "ンー", "ッー", "ッッ", "ッン", "ッア", "ンン")
    )
    assert katakana or not sounds.strip("Q-")


@given(SOUNDS)
def test_clean_up_is_final_and_romaji_says_the_same(sounds):
    katakana = PHONOTACTICS.spell(sounds)
    assert PHONOTACTICS.spell(KANA.sounds(katakana)) == katakana
    romaji = KANA.romaji(katakana)
    assert KANA.romaji(KANA.from_romaji(romaji)) == romaji
