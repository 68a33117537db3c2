import csv
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jname.core import UnreadableName
from jname.core.datafiles.documents import RULES, RulesError
from jname.core.japanese.ateji import Ateji, Kanji
from jname.core.japanese.kana import Kana

KANA = Kana()
ATEJI = Ateji(KANA)
BEATS = sorted(KANA.spelling.values())


def lines(name):
    rows = (RULES / "generated" / name).read_text(encoding="utf-8").splitlines()
    return [row for row in rows if row[0] != "#"]


ALLOWED = {row[0] for row in lines("kanji.tsv")}
AVOIDED = lines("kanji_avoided.tsv")


@pytest.mark.parametrize("katakana", ["マイケル", "エマ", "クリス", "サラ", "キム・リン"])
def test_the_first_spelling_keeps_the_sound_where_kanji_can(katakana):
    names = ATEJI.spellings(katakana)
    assert names[0].romaji == KANA.romaji(katakana)
    assert len({name.text for name in names}) == 3


@pytest.mark.parametrize(
    ("katakana", "romaji"), [("エヴァ", "eba"), ("ジョー", "jou"), ("リック", "riku")]
)
def test_sounds_without_kanji_take_the_nearest(katakana, romaji):
    assert ATEJI.spellings(katakana)[0].romaji == romaji


@pytest.mark.parametrize(
    ("katakana", "dull"),
    [
        ("デイビッド", "出衣"),  # come out, garment
        ("エリザベス", "座辺"),  # seat, vicinity
        ("アンバー", "安馬"),  # together, a cheap horse
        ("マディソン", "地"),  # ground
        ("チャールズ", "茶"),  # tea
        ("ミゲル", "夏"),  # hardly ever read as ge
    ],
)
def test_dull_kanji_are_not_offered_first(katakana, dull):
    assert not set(dull) & set(ATEJI.spellings(katakana)[0].text)


@pytest.mark.parametrize("katakana", ["デイビッド", "ブランドン", "キャサリン"])
def test_a_near_reading_is_better_than_a_longer_name(katakana):
    assert len(ATEJI.spellings(katakana)[0].kanji) == 3


def test_dull_kanji_can_still_be_asked_for():
    assert ATEJI.read("デイビッド", "出衣美努").romaji == "deibido"


def test_each_character_has_its_reading_and_meaning():
    name = ATEJI.read("マイ・アン", " 舞・杏")
    assert name.text == "舞・杏"
    assert name.kanji == (Kanji("舞", "mai", "dance"), Kanji("杏", "an", "apricot"))


@pytest.mark.parametrize(
    ("katakana", "text"),
    [
        ("マイケル", "埋希瑠"),  # bury
        ("シーラ", "死良"),  # death
        ("ツナミ", "津波"),  # two allowed kanji that make a grim word
        ("マイケル", "舞希"),
        ("マイケル", "舞希瑠瑠瑠瑠"),
        ("マイケル", "恵真"),
        ("マイケル", ""),
    ],
)
def test_only_allowed_kanji_with_the_right_sound_are_read(katakana, text):
    with pytest.raises(UnreadableName, match=katakana):
        ATEJI.read(katakana, text)


def test_a_swap_changes_one_character():
    name = ATEJI.read("ケン・サラ", "健・咲良")
    swaps = ATEJI.swaps("ケン・サラ", name, 1)
    assert "健・彩良" in [swap.text for swap in swaps]
    assert all(s.text[:2] == "健・" and s.text[2] != "咲" and s.text[3:] == "良" for s in swaps)


def test_every_syllable_has_kanji():
    assert [beat for beat in BEATS if beat != "ー" and not ATEJI.spellings(beat)] == []


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*BEATS, "・"]), min_size=1, max_size=8).map("".join))
def test_whatever_is_offered_is_allowed_and_can_be_read_back(katakana):
    names = ATEJI.spellings(katakana)
    swaps = ATEJI.swaps(katakana, names[0], 0) if names else []
    for name in names + swaps:
        assert set(name.text) <= ALLOWED | {"・"}
        assert not any(word in name.text for word in AVOIDED)
        assert ATEJI.read(katakana, name.text) == name


@pytest.mark.parametrize(
    ("name", "text"), [("kanji.yaml", "near:\n  - [v, b, cheap]"), ("kanji.tsv", "# note\nx\ty")]
)
def test_a_broken_file_names_its_line(tmp_path, name, text):
    shutil.copytree(RULES, tmp_path, dirs_exist_ok=True)
    next(tmp_path.rglob(name)).write_text(text)
    with pytest.raises(RulesError, match=f"{name}, line 2"):
        Ateji(KANA, tmp_path)


def test_95_percent_of_the_commonest_given_names_get_kanji(converter, shared):
    with (shared / "data/popularity/us_given_names.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rows.sort(key=lambda row: -int(row["births_1980_2017"]))
    spellings = [converter.convert(row["name"]).katakana for row in rows[:1000]]
    assert sum(bool(ATEJI.spellings(katakana)) for katakana in spellings) >= 950
