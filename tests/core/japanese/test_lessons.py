import random

import pytest

from jname.core import Converter


def taught(converter, name, katakana):
    words, lessons = converter.teach(katakana, converter.convert(name))
    pieces = " ".join(f"{p.letters}:{p.kana}" for word in words for p in word.pieces)
    return pieces, {each.sentence: [p.kana for p in each.pieces] for each in lessons}


@pytest.mark.parametrize(
    ("name", "katakana", "pieces"),
    [
        ("Chris", "クリス", "ch:ク ri:リ s:ス"),
        ("Philip Knight", "フィリップ・ナイト", "phi:フィ li:リ p:ップ knigh:ナイ t:ト"),
        ("Alex", "アレックス", "a:ア le:レ x:ックス"),
        ("Hannah", "ハンナ", "ha:ハ n:ン nah:ナ"),
        ("Mary-Jane", "メアリー＝ジェーン", "ma:メア ry:リー ja:ジェー ne:ン"),
        ("Mary Jane", "メリージェーン", "ma:メ ry:リー ja:ジェー ne:ン"),
        ("Дмитрий", "ドミトリー", "d:ド mi:ミ t:ト riy:リー"),
        ("Michael", "ポッチー", ":ポ :ッチー"),  # no match is made up
        ("マイク", "マイク", ":マ :イ :ク"),
    ],
)
def test_a_name_is_cut_into_pieces(converter, name, katakana, pieces):
    assert taught(converter, name, katakana)[0] == pieces


@pytest.mark.parametrize(
    ("name", "katakana", "lessons"),
    [
        ("Chris", "クリス", {"lone consonants": ["ク", "ス"]}),
        ("Laura", "ローラ", {"no L": ["ロー"], "Vowels are": ["ロー"], "ー holds": ["ロー"]}),
        ("Beth", "ベス", {"lone consonants": ["ス"], "no TH": ["ス"]}),
        ("Eva", "エバ", {"no V": ["バ"]}),
        ("Eva", "エヴァ", {"ヴ was": ["ヴァ"], "small vowel": ["ヴァ"]}),
        ("Mike", "マイク", {"lone": ["ク"], "Vowels are": ["マイ"], "not heard": ["ク"]}),
        ("José", "ホセ", {"own language": ["ホ"]}),
        ("Villar", "ビジャル", {"no V": ["ビ"], "own language": ["ジャ"], "small ャ": ["ジャ"],
                            "lone consonants": ["ル"]}),
        ("Emma", "エマ", {}),
    ],
)  # fmt: skip
def test_each_change_gets_its_sentence_and_no_other(converter, name, katakana, lessons):
    found = taught(converter, name, katakana)[1]
    assert len(found) == len(lessons), found
    for words, kana in lessons.items():
        assert [shown for sentence, shown in found.items() if words in sentence] == [kana]


def test_pieces_always_make_up_the_name_and_the_spelling(converter):
    generator, beats = random.Random(1), [*converter.kana.spelling.values(), *"ッーン" * 9]
    for _ in range(200):
        name = "".join(generator.choices("aeiouklmnrstxh", k=generator.randint(2, 8)))
        result = converter.convert(name)
        for katakana in (result.katakana, "".join(generator.choices(beats, k=4))):
            words, _lessons = converter.teach(katakana, result)
            pieces = [piece for word in words for piece in word.pieces]
            assert "".join(piece.kana for piece in pieces) == katakana.replace("・", "")
            assert "".join(piece.letters for piece in pieces) in (result.written, "")


def test_the_file_tells_which_pairs_of_letters_are_one_sound(converter, edited_rules):
    edited = Converter(edited_rules("japanese/lessons.yaml", "  Q: []", "  Q: []\n  ky: [z]"))
    assert taught(converter, "Za", "キャ")[0] == ":キャ"
    assert taught(edited, "Za", "キャ")[0] == "za:キャ"
