import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core.datafiles.documents import RULES, RulesError
from jname.core.japanese.kana import Kana
from jname.core.japanese.speech import Speech

KANA = Kana()
SPEECH = Speech(KANA)


@pytest.mark.parametrize(
    "marked",
    [
        "ジョ'ン",
        "エ'マ",
        "リ'ー",
        "マ'イケル",
        "ジェ'シカ",
        "アマ'ンダ",
        "メリ'ッサ",
        "スティ'ーブン",
        "ジェレマ'イア",
        "エ'リック",
        "パ'トリック",
        "レ'イモンド",
        "ウィ'リアム",
        "ダ'グラス",
        "カトリ'ーナ",
        "ジェ'ームズ",
        "ジョ'ン・ス'ミス",
        "メ'アリー＝ジェ'ーン",
    ],
)
def test_each_word_has_the_usual_accent(marked):
    words = SPEECH.words(marked.replace("'", ""))
    said = ["".join([*w.sounds[: w.accent + 1], "'", *w.sounds[w.accent + 1 :]]) for w in words]
    parts = marked.replace("＝", "・").split("・")
    assert said == ["'".join(map(KANA.sounds, part.split("'"))) for part in parts]


@pytest.mark.parametrize(
    ("katakana", "phonemes"),
    [
        ("ジョーン", "j o|o|N"),
        ("ニック", "n i|cl|k u"),
        ("ジャクソン", "j a|k U|s o|N"),
        ("キス", "k i|s u"),  # an accented vowel is voiced
        ("マックスター", "m a|cl|k U|s u|t a|a"),  # and so is one after a whispered one
        ("クォン", "k w o|N"),
        ("ーア", "cl|a"),
    ],
)
def test_phonemes(katakana, phonemes):
    [word] = SPEECH.words(katakana)
    assert "|".join(map(" ".join, SPEECH.phonemes(word))) == phonemes


@given(st.lists(st.sampled_from(sorted(KANA.spelling.values())), min_size=1, max_size=9))
def test_any_word_keeps_its_beats_and_is_accented_on_a_full_one(beats):
    [word] = SPEECH.words("".join(beats))
    assert len(SPEECH.phonemes(word)) == len(beats)
    assert word.accent == 0 or beats[word.accent] not in "ンッー"


def test_a_broken_rule_names_its_line(tmp_path):
    shutil.copytree(RULES / "japanese", tmp_path / "japanese")
    (tmp_path / "japanese/speech.yaml").write_text("syllable: .\naccent: ['H.$']")
    with pytest.raises(RulesError, match=r"speech\.yaml, line 2: put brackets"):
        Speech(KANA, tmp_path)
