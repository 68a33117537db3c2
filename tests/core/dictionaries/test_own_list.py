import re
import shutil

import pytest

from jname.core import Converter, RulesError, Source
from jname.core.datafiles.documents import RULES
from jname.core.dictionaries.own_list import OWN_TITLE, read_rows
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics

OWN_LISTS = sorted(RULES.glob("dictionaries/*/*.tsv"))


def test_the_own_list_comes_before_the_public_ones(converter):
    [first, *_] = converter.convert("Michael").parts[0].readings
    assert (first.katakana, first.dictionary) == ("マイケル", OWN_TITLE)
    assert converter.convert("television").parts[0].readings[0].dictionary == "UniDic"


@pytest.mark.parametrize(
    ("name", "slip"), [("Sean", "ション"), ("James", "ゼームス"), ("Chloe", "クロオエ")]
)
def test_a_sources_slips_are_not_offered(converter, name, slip):
    assert slip not in [spelling.katakana for spelling in converter.convert(name).spellings]


def test_own_spellings_need_no_clean_up():
    kana = Kana()
    spell = Phonotactics(RULES, kana).spell
    rows = [row for path in OWN_LISTS for row in read_rows(RULES, path.parent.name, path.stem)]
    words = {word for row in rows for word in re.split("[|・＝]", row.spellings)}
    # Clean-up never writes these, but Nkechi and Tezuka have them.
    words = {word.removeprefix("ン").replace("ヅ", "ズ") for word in words}
    assert len(rows) > 35_000
    assert [word for word in words if spell(kana.sounds(word)) != word] == []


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
    "name",
    [
        "public.tsv",
        "pronunciations.tsv",
        "learned.yaml",
        "kana.yaml",
        "phonotactics.yaml",
        "weights.yaml",
        "alternatives.npz",
        "origin.npz",
        "countries.tsv",
        "fi.tsv",
        "ranker_paths.onnx",
    ],
)
def test_a_damaged_file_is_named_before_it_serves(tmp_path, name):
    folder = shutil.copytree(RULES, tmp_path / "rules")
    next(folder.rglob(name)).write_text("not: [what it was\n")
    with pytest.raises(RulesError, match=name):
        Converter(folder).check()
