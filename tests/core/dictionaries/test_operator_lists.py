import pytest

from jname.core import Converter, RulesError, Source


@pytest.mark.parametrize(
    ("listed", "typed"),
    [
        ("Mary Jane", "MARY  JANE"),
        ("St. John", "St John"),
        ("J.R.", "J.R."),
        ("TJ", "TJ"),
        ("İpek", "İPEK"),
        ('"O\'Neil, Jr"', "O’Neil Jr"),
    ],
)
def test_an_operators_list_matches_any_name_that_can_be_typed(tmp_path, listed, typed):
    (path := tmp_path / "class.tsv").write_text(f'{listed}\t"ポチ"\n', encoding="utf-8")
    assert Converter(dictionaries=[path]).convert(typed).katakana == "ポチ"


@pytest.mark.parametrize(
    "text",
    [
        "Michael\tミカエル\n",
        "\ufeffMICHAEL \t ミカエル \t\r\n\t\t\r\n",
        "# Our class\nmichael\tmikaeru|maikeru",
        "Michael\tﾐｶｴﾙ\tまいける\n",
    ],
)
def test_an_operators_list_wins_however_it_was_saved(tmp_path, text):
    (path := tmp_path / "class.tsv").write_bytes(text.encode())
    result = Converter(dictionaries=[path]).convert("Michael")
    assert (result.katakana, result.source) == ("ミカエル", Source.DICTIONARY)
    assert result.parts[0].readings[0].dictionary == "class.tsv"


@pytest.mark.parametrize(
    ("row", "cause"),
    [("Ann,アン", "expected a name, a tab"), ("Ann\t杏", "'杏'"), ("Ann\tーアン", "'ーアン'")],
)
def test_a_bad_row_names_its_line(tmp_path, row, cause):
    (path := tmp_path / "class.tsv").write_text(f"Bob\tボブ\n{row}\n", encoding="utf-8")
    with pytest.raises(RulesError, match=f"class.tsv, line 2: .*{cause}"):
        Converter(dictionaries=[path])


@pytest.mark.parametrize(
    ("spelling", "katakana"),
    [
        ("じょん すみす", "ジョン・スミス"),
        ("アン=マリー", "アン＝マリー"),
        ("an-marii", "アン＝マリー"),
        ("Jon Sumisu", "ジョン・スミス"),
        ("ヨハンー", "ヨハンー"),
    ],
)
def test_a_spelling_is_read_like_one_typed_in_chat(tmp_path, spelling, katakana):
    (path := tmp_path / "class.tsv").write_text(f"Ann\t{spelling}\n", encoding="utf-8")
    assert Converter(dictionaries=[path]).convert("Ann").katakana == katakana
