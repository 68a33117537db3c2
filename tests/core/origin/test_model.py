from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core import Query, UnreadableName
from jname.core.datafiles.documents import RULES
from jname.core.japanese.kana import Kana
from jname.core.origin.countries import Countries
from jname.core.training.pairs import read_pairs

TWINS = Kana().twins
CASES = read_pairs(Path(__file__).parents[2] / "cases/whole_names.tsv")
# The words of each are commoner in another language, so only the bearer can say.
NEED_A_HINT = {"Bruno Mars": "en", "Lang Lang": "zh", "Lee Ann Kim": "en"}


def bare(katakana):
    return TWINS.with_b(katakana).replace("・", "").replace("＝", "")


@pytest.mark.parametrize("pair", CASES, ids=lambda pair: pair.name)
def test_whole_names(converter, pair):
    result = converter.convert(pair.name, lang=pair.language or NEED_A_HINT.get(pair.name))
    assert bare(result.katakana) in map(bare, pair.spellings)


@pytest.mark.parametrize("name", NEED_A_HINT)
def test_a_name_that_misleads_is_doubtful(converter, name):
    assert converter.convert(name).doubtful


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("zh", "xiaoming zhiwei qiang yuxuan jianguo zihan zhāng"),
        ("ko", "seo-yeon ji-woo minjun taehyung jungkook eunji hyejin 민준"),
        ("ja", "daisuke takeshi watanabe kobayashi haruka yusuke inoue"),
        ("vi", "nguyễn phuong đặng hoàng"),
        ("pl", "łukasz wałęsa szczepański"),
        ("uk", "сергій олександр зеленська"),
        ("ru", "михаил"),
        ("sr", "јован"),
        ("en", "mike kate jake jane dane shane monroe mary-jane quinn jean michael"),
    ],
)
def test_a_lone_words_language(converter, code, words):
    found = {word: converter.convert(word).language for word in words.split()}
    assert found == dict.fromkeys(words.split(), code)


@pytest.mark.parametrize(
    ("query", "katakana"),
    [
        (Query("Jorge", country="Brazil"), "ジョルジェ"),
        (Query("Jorge", country="MEX"), "ホルヘ"),
        (Query("Michael", country="ドイツ人"), "ミヒャエル"),
        (Query("Jean Smith", country="France"), "ジャン・スミス"),
        (Query("Park", country="韓国"), "パク"),
        (Query("Sun", country="Chinese"), "スン"),
        (Query("Jean", lang="en", country="FR"), "ジーン"),
        (Query("Takeshi Watanabe", country="BR"), "タケシ・ワタナベ"),
        (Query("Jorge", locale="pt-BR"), "ジョルジェ"),
        (Query("Jean", locale="fr"), "ジャン"),
        (Query("Michael Jackson", locale="de"), "マイケル・ジャクソン"),
        (Query("Mike", locale="ja"), "マイク"),
        (Query("Jean Dupont", locale="en-US"), "ジャン・デュポン"),
        (Query("Jean", locale="tlh"), "ジーン"),
    ],
    ids=str,
)
def test_the_callers_evidence(converter, query, katakana):
    assert converter.convert(query).katakana == katakana


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("NL", "nl|NLD|The Netherlands|Holland|dutch|オランダ|オランダ人|オランダ国籍|ｵﾗﾝﾀﾞ"),
        ("KR", "KOR|South Korea|Korea, Republic of|Korean|韓国|大韓民国|韓国籍"),
        ("TR", "Türkiye|Turkiye|TURKEY|Turkish"),
        ("US", "U.S.A.|usa|American|米国"),
    ],
)
def test_a_country_has_many_names(converter, code, names):
    assert {converter.country(name) for name in names.split("|")} == {code}


def test_an_unknown_country_is_refused_with_examples(converter):
    with pytest.raises(UnreadableName, match=r"'Narnia'.*Brazilian"):
        converter.convert("Lucy", country="Narnia")
    good, bad = converter.convert_many([Query("Lucy"), Query("Lucy", country="Narnia")])
    assert (good.katakana, type(bad)) == ("ルーシー", UnreadableName)


def test_countries_name_only_languages_that_exist(converter):
    rows = (RULES / "input/countries.tsv").read_text("utf-8").splitlines()
    named = Countries(RULES).named
    for code in [row[:2] for row in rows if row[0] != "#"]:
        shares = named(code).languages
        assert shares.keys() <= converter.languages.keys() and sum(shares.values()) <= 1.001


WORDS = st.sampled_from(
    ["Jean", "Dupont", "Smith", "van", "Jiří", "Xu", "Zorvath", "Михаил", "J.", "Min-jun", "エマ"]
)


@given(st.lists(WORDS, min_size=1, max_size=5), st.sampled_from([None, "FR", "GH", "AQ"]))
def test_a_name_is_as_sure_as_all_its_words_together(converter, words, country):
    result = converter.convert(" ".join(words), country=country)
    chance = 1
    for part in result.parts:
        assert 0 < part.confidence <= 1
        chance *= part.confidence
    assert result.confidence == pytest.approx(chance)
    assert result.doubtful == any(part.doubtful for part in result.parts)


def test_doubt_points_at_the_word(converter):
    parts = converter.convert("Emma Xhoughzcew").parts
    assert [part.doubtful for part in parts] == [False, True]


@pytest.mark.parametrize("name", ["John Smith", "Michael Jordan", "Jean Dupont", "Mary Ann Lee"])
def test_common_names_are_free_of_doubt(converter, name):
    assert not converter.convert(name).doubtful


def test_another_reading_is_offered_whole(converter):
    result = converter.convert("Michael Schumacher")
    others = {spelling.language: spelling.katakana for spelling in reversed(result.alternatives)}
    assert result.language == "de"
    assert others["en"].startswith("マイケル・シュー")
