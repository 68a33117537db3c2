import pytest


@pytest.mark.parametrize(
    ("katakana", "hiragana", "half_width", "bank"),
    [
        ("ジョーンズ", "じょーんず", "ｼﾞｮｰﾝｽﾞ", "ｼﾞﾖ-ﾝｽﾞ"),
        ("ヴィッキー・パーク", "ゔぃっきー・ぱーく", "ｳﾞｨｯｷｰ･ﾊﾟｰｸ", "ｳﾞｲﾂｷ- ﾊﾟ-ｸ"),
        ("アン＝マリ", "あん＝まり", "ｱﾝ=ﾏﾘ", "ｱﾝ ﾏﾘ"),
        ("ヱヲヸ", "えをゔぃ", "ｴｦｳﾞｨ", "ｴｵｳﾞｲ"),
    ],
)
def test_forms(converter, katakana, hiragana, half_width, bank):
    assert converter.forms(katakana)[:3] == (hiragana, half_width, bank)


def test_the_guide_has_one_item_for_each_beat(converter):
    guide = converter.forms("ジョーン・ギッブ").guide
    assert guide == "JOH-(hold)-n / GHEE-(pause)-boo"


def test_the_guide_has_the_accent_in_capitals(converter):
    assert converter.forms("アマンダ").guide == "ah-MAH-n-dah"
