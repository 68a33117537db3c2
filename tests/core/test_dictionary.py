import shutil

import pytest

from jname.core import Converter, RulesError, Source
from jname.core.datafiles.documents import RULES
from jname.core.dictionaries.name_lists import OWN_LISTS, OWN_TITLE, Dictionaries
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.training.pairs import read_pairs


def test_the_own_list_comes_before_the_public_ones():
    first, *others = Dictionaries(RULES, Kana()).lookup("michael")
    assert (first.katakana, first.dictionary) == ("マイケル", OWN_TITLE)
    assert ("ミヒャエル", "UniDic") in [(r.katakana, r.dictionary) for r in others]


def test_a_stored_guess_follows_the_spellings_and_a_leading_one_is_made_afresh(tmp_path):
    folder = shutil.copytree(RULES, tmp_path / "rules")
    rows = "brandlewick\tブランE ブランデル?\nzorvath\tア? ゾルE\n"
    (folder / "generated/public.tsv").write_text(rows, encoding="utf-8")
    converter = Converter(folder)
    spellings = [(s.katakana, s.source) for s in converter.convert("Brandlewick").spellings]
    assert spellings == [("ブラン", Source.DICTIONARY), ("ブランデル", Source.UNSURE)]
    german = converter.convert("Brandlewick", lang="de")
    assert "ブランデル" not in [spelling.katakana for spelling in german.spellings]
    guess = converter.convert("Zorvath", dictionary=False).katakana
    assert [s.katakana for s in converter.convert("Zorvath").spellings] == [guess, "ゾル"]


@pytest.mark.parametrize(
    ("name", "slip"), [("Sean", "ション"), ("James", "ゼームス"), ("Chloe", "クロオエ")]
)
def test_a_sources_slips_are_not_offered(converter, name, slip):
    assert slip not in [spelling.katakana for spelling in converter.convert(name).spellings]


@pytest.mark.parametrize("name", OWN_LISTS)
def test_own_spellings_need_no_clean_up(name):
    kana = Kana()
    spell = Phonotactics(RULES, kana).spell
    spellings = [s for pair in read_pairs(RULES / "dictionaries" / name) for s in pair.spellings]
    words = [word for s in spellings for word in s.replace("＝", "・").split("・")]
    assert [word for word in words if spell(kana.sounds(word)) != word] == []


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
        "confidence.yaml",
        "alternatives.npz",
        "popularity.npz",
        "ranker_paths.onnx",
    ],
)
def test_a_damaged_file_is_named_before_it_serves(tmp_path, name):
    folder = shutil.copytree(RULES, tmp_path / "rules")
    next(folder.rglob(name)).write_text("not: [what it was\n")
    with pytest.raises(RulesError, match=name):
        Converter(folder).check()
