import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core.datafiles.documents import RULES
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import SOUND_SYMBOLS, Phonotactics

KANA = Kana()
PHONOTACTICS = Phonotactics(RULES, KANA)
SOUNDS = st.text(sorted(SOUND_SYMBOLS), min_size=1, max_size=30)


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
