import pytest

from jname.core import Fields, Query, UnreadableName

JAPANESE = """
    田中 金子 高橋 林健太 林心愛 馬場 白石麻衣 武田鉄矢 康介 唐沢 黄金崎 纐纈
    羽生結弦 東方仗助 周防正行 賀津代 朱樹子"""


def test_a_chinese_name_offers_its_on_reading(converter):
    alternatives = converter.convert("王小明").alternatives
    assert "オウ・ショウメイ" in [each.katakana for each in alternatives]


@pytest.mark.parametrize("text", JAPANESE.split())
def test_a_japanese_name_is_read_as_japanese_or_refused(converter, text):
    [outcome] = converter.convert_many([text])
    if isinstance(outcome, UnreadableName):
        assert "kana" in str(outcome)
    else:
        assert {each.language for each in outcome.spellings} == {"ja"}


def test_a_name_that_could_be_either_asks(converter):
    with pytest.raises(UnreadableName, match=r"kana.*zh"):
        converter.convert("林志玲")
    assert converter.convert("林志玲", lang="zh").katakana.startswith("リン・")


@pytest.mark.parametrize("text", ["陈丽", Fields(given="丽", family="陈")])
def test_characters_tell_the_family_name(converter, text):
    sides = converter.split(converter.convert(Query(text)))
    assert (sides.family, sides.given) == ("チェン", "リー")
