"""What the transcriber knows of a script comes from that script's file."""

from jname.core import Converter
from jname.core.datafiles.documents import RULES
from jname.core.scripts.script_file import Script


def words(converter, name):
    return [part.text for part in converter.convert(name).parts]


def test_the_file_joins_the_syllables_of_pinyin(converter, edited_rules):
    run_together = Converter(edited_rules("scripts/han.yaml", "'-(?![aeo])'", "'-'"))
    zhi_an = ("ワン・チーアン", "ワン・ジーアン")  # as newspapers and textbooks write zh
    assert converter.convert("王志安").katakana in zhi_an
    assert run_together.convert("王志安").katakana not in zhi_an


def test_the_file_lists_the_signs_that_make_a_name_japanese(converter, edited_rules):
    edited = Converter(edited_rules("scripts/han.yaml", "only_japanese: 々", "only_japanese: 小"))
    assert converter.convert("王小明").language == "zh"
    assert edited.convert("王小明").language == "ja"


def test_the_file_tells_when_two_scripts_say_the_same(converter, edited_rules):
    edited = Converter(edited_rules("input/two_scripts.yaml", "[aeiouwy ]", "[ ]"))
    assert words(converter, "Eesa عيسى") == ["Eesa"]
    assert words(edited, "Eesa عيسى") == ["Eesa", "عيسى"]


def test_the_file_gives_training_its_vowel_letters(edited_rules):
    folder = edited_rules("scripts/hebrew.yaml", "vowel_letters: אהויע", "vowel_letters: וי")
    assert Script(RULES, "hebrew").vowel_letters == "אהויע"
    assert Script(folder, "hebrew").vowel_letters == "וי"
