from pathlib import Path

import pytest

from jname.core import UnreadableName
from jname.core.datafiles.documents import RULES
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.languages.catalogue import Languages
from jname.core.rewriting.engine import RuleList, Word
from jname.core.rewriting.speller import Speller

CASES = (Path(__file__).parents[1] / "cases/language_rules.tsv").read_text("utf-8").splitlines()[1:]


@pytest.fixture(scope="module")
def languages():
    kana = Kana()
    return Languages(RULES, kana, Speller(Phonotactics(RULES, kana), RuleList([])))


@pytest.mark.parametrize("row", CASES)
def test_rules(languages, row):
    code, word, katakana = row.split("\t")
    language = languages.by_code[code]
    assert language.fits(word)
    assert language.read(Word(language.letters(word)))[0].katakana == katakana


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("zh", "xiaoming zhiwei qiang yuxuan jianguo zihan zhāng"),
        ("ko", "seo-yeon ji-woo minjun taehyung jungkook eunji hyejin 민준"),
        ("ja", "daisuke takeshi watanabe kobayashi haruka yusuke homma inoue"),
        ("vi", "nguyễn huynh phuong đặng hoàng"),
        ("pl", "łukasz wałęsa"),
        ("uk", "сергій олександр зеленська"),
        ("ru", "михаил"),
        (None, "mike kate jake jane dane shane simone monroe jo-ann mary-jane quinn zhukov xavier"),
    ],
)
def test_recognition(languages, code, words):
    found = {word: getattr(languages.likely(word), "code", None) for word in words.split()}
    assert found == dict.fromkeys(words.split(), code)


@pytest.mark.parametrize("text", ["fr", "FR", " French ", "français", "fr-CA", "fr_FR"])
def test_a_language_has_many_names(converter, text):
    assert converter.language(text) == "fr"


def test_an_unknown_language_lists_the_known_ones(converter):
    with pytest.raises(UnreadableName, match=r"Did you mean French\?.*ko \(Korean\)"):
        converter.language("frensh")
