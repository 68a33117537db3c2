import pytest

from jname.core import Converter, Source, UnreadableName


@pytest.mark.parametrize(
    ("sounds", "katakana"),
    [
        ("shi-VAWN", "シヴォーン"),
        ("shi - vawn", "シヴォーン"),
        ("“shi–VAWN”", "シヴォーン"),
        ("SEER-sha", "シアーシャ"),
        ("NEEV", "ニーヴ"),
        ("her-MY-oh-nee", "ハーマイオニー"),
        ("wah-KEEN", "ワキーン"),
        ("ahn-DRAY-ah", "アンドレイア"),
        ("AN-dree-uh", "アンドリア"),
        ("MAIR-ee", "メアリー"),
        ("BEK-ee", "ベッキー"),
        ("JAK", "ジャック"),
        ("KYLE", "カイル"),
        ("ə-LEE-sə", "アリーサ"),
        ("shi VAWN", "シヴォーン"),
        ("DAN-yul", "ダニエル"),
        ("JOH-ul", "ジョーエル"),
        ("KY-ul", "カイル"),
        ("LOR-uh", "ローラ"),
        ("TAY-oh", "テイオ"),
        ("I-luh", "アイラ"),
        ("BETS", "ベッツ"),
    ],
)
def test_respellings(converter, sounds, katakana):
    result = converter.convert("Emma", sounds=sounds)
    assert (result.katakana, result.source, result.language) == (katakana, Source.RULES, "")


@pytest.mark.parametrize(
    ("name", "katakana"), [("Mary Jane", "メアリー・ジェイン"), ("Mary-Jane", "メアリー＝ジェイン")]
)
def test_each_word_respells_a_part(converter, name, katakana):
    assert converter.convert(name, sounds="MAIR-ee JAYN").katakana == katakana


def test_the_dictionary_settles_a_weak_vowel(converter):
    assert converter.convert("Michael", sounds="MY-kul").katakana == "マイケル"


def test_a_respelling_beats_an_override_and_needs_no_readable_name(converter):
    assert (
        converter.convert("Jean", sounds="JEEN", overrides={"jean": "ジャン"}).katakana == "ジーン"
    )
    assert converter.convert("علي", sounds="ah-LEE").katakana == "アリー"


def test_words_without_a_respelling_are_reported(converter):
    assert "left out" in converter.convert("Siobhan Smith", sounds="shi-VAWN").notes[0]


@pytest.mark.parametrize("sounds", ["123", "---", "シヴォーン", "shi-V4WN", "rhymes with Dawn"])
def test_other_text_is_refused(converter, sounds):
    with pytest.raises(UnreadableName, match="English letters"):
        converter.convert("Emma", sounds=sounds)


def test_the_file_tells_a_description_from_a_respelling(converter, edited_rules):
    edited = Converter(edited_rules("input/respelling.yaml", "rhymes|", "rhymes|say|"))
    assert converter.convert("Sei Jo", sounds="say JOH").source is Source.RULES
    with pytest.raises(UnreadableName, match="how it sounds"):
        edited.convert("Sei Jo", sounds="say JOH")
