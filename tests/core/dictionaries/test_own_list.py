import re

import pytest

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
