import pytest

from jname.core import Converter, RulesError, VAs


@pytest.mark.parametrize(
    ("letters", "before", "after"),
    [
        ("beverly", "ビバリー", "ビヴァリー"),
        ("stephen", "スティーブン", "スティーヴン"),
        ("barbara", "バーバラ", "バーバラ"),
        ("siobhan", "シヴォーン", "シヴォーン"),
        ("wonpil", "ウォンビル", "ウォンビル"),
    ],
)
def test_only_a_v_becomes_vu(converter, letters, before, after):
    assert converter.kana.twins.with_v(before, letters) == after


def test_the_file_gives_each_twin(edited_rules):
    folder = edited_rules("japanese/kana.yaml", "ヴィ: ビ", "ヴィ: ウィ")
    assert Converter(v_as=VAs.B).convert("Sylvie").katakana == "シルビー"
    assert Converter(folder, v_as=VAs.B).convert("Sylvie").katakana == "シルウィー"


def test_the_file_tells_which_other_letters_say_v(edited_rules):
    folder = edited_rules("japanese/kana.yaml", "(?:[vw]|ph)", "[vw]")
    assert Converter(v_as=VAs.V).convert("Stephen").katakana == "スティーヴン"
    assert Converter(folder, v_as=VAs.V).convert("Stephen").katakana == "スティーブン"


def test_a_table_of_no_twins_is_refused(edited_rules):
    with pytest.raises(RulesError, match=r"kana\.yaml, line \d+: 'twins' needs"):
        Converter(edited_rules("japanese/kana.yaml", "with_b: {", "with_b: #"))
