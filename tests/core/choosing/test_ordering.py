"""Roles and order by each language's custom, given names alone, and ヴ or ブ."""

import pytest

from jname.core import Converter, Fields, Order, Query, VAs


@pytest.mark.parametrize(
    ("query", "katakana"),
    [
        (Query("Smith, John"), "ジョン・スミス"),
        (Query("Kim, Min-jun"), "キム・ミンジュン"),
        (Query("Wang, Xiaoming"), "ワン・シャオミン"),
        (Query("Nguyễn, An"), "グエン・アン"),
        (Query("Watanabe, Takeshi"), "ワタナベ・タケシ"),
        (Query(Fields("민준", "", "김")), "キム・ミンジュン"),
        (Query("Takeshi Watanabe"), "タケシ・ワタナベ"),  # Nothing states its parts.
        (Query("Watanabe, Michael"), "マイケル・ワタナベ"),
        (Query("Kim, Min-jun", order=Order.GIVEN_FIRST), "ミンジュン・キム"),
        (Query("Kim Min-jun", order=Order.GIVEN_FIRST), "ミンジュン・キム"),
        (Query("Dr John Smith Jr", order=Order.FAMILY_FIRST), "ドクター・スミス・ジョン・ジュニア"),
        (Query("John Paul Smith", given_only=True), "ジョン"),
        (Query("Kim Min Jun", given_only=True), "ミンジュン"),
        (Query("Takeshi Watanabe", given_only=True), "タケシ"),
        (Query("Watanabe Takeshi", given_only=True), "タケシ"),
        (Query("Nguyễn Văn An", given_only=True), "アン"),
        (Query("Dr Smith", given_only=True), "ドクター・スミス"),
        (Query("John Smith", sounds="jon smith", given_only=True), "ジョン"),
    ],
    ids=lambda value: str(value[0]) if isinstance(value, Query) else "",
)
def test_order(converter, query, katakana):
    assert converter.convert(query).katakana == katakana


@pytest.mark.parametrize(
    ("name", "roles"),
    [
        ("Dr Mary-Jane Paul Smith Jr", "title given given middle family suffix"),
        ("Kim Min-jun", "family given"),
        ("Nguyễn Văn An", "family middle given"),
        ("Ana García Ruiz", "given family family"),
        ("Ana María Ruiz", "given middle family"),
    ],
)
def test_roles_follow_the_language(converter, name, roles):
    assert [part.role for part in converter.convert(name).parts] == roles.split()


@pytest.mark.parametrize(
    ("query", "katakana"),
    [
        (Query("Smith, Emma"), "エンマ・スミッス"),
        (Query("Emma Smith (Guest)"), "エンマ・スミッス"),
        (Query(Fields("Emma", "", "Smith")), "エンマ・スミッス"),
        (Query("Emma Smith", given_only=True), "エンマ"),
        (Query("Emma Smith", order=Order.FAMILY_FIRST), "スミッス・エンマ"),
    ],
)
def test_a_correction_holds_however_its_name_is_written(converter, query, katakana):
    overrides = {"emma smith": "エンマ・スミッス"}
    assert converter.convert(query, overrides=overrides).katakana == katakana


@pytest.mark.parametrize(
    ("name", "katakana", "sei", "mei"),
    [
        ("John Paul Smith", "ジョン・ポール・スミス", "スミス", "ジョン\u3000ポール"),
        ("John Paul Smith", "スミッス・ジャン・パウル", "スミッス", "ジャン\u3000パウル"),
        ("Dr John Smith Jr", "ドクター・ヨン・スミス・ジュニア", "スミス\u3000ジュニア", "ヨン"),
        ("Kim Min-jun", "キム・ミンジュン", "キム", "ミンジュン"),
        ("Emma", "エマ", "", "エマ"),
    ],
)
def test_any_spelling_is_divided_into_sei_and_mei(converter, name, katakana, sei, mei):
    forms = converter.forms(katakana, converter.convert(name))
    assert (forms.sei, forms.mei) == (sei, mei)
    assert forms.full_width == katakana.replace("・", "\u3000")


def test_v_is_written_one_way_but_for_peoples_own_spellings():
    converter = Converter(v_as=VAs.B)
    assert converter.convert("Olivia V. Evans").katakana == "オリビア・ヴィー・エバンス"
    assert converter.convert(Query("Olivia", v_as=VAs.V)).katakana == "オリヴィア"
    assert converter.convert("Olivia (オリヴィア)").katakana == "オリヴィア"
    assert converter.convert("Eva", overrides={"eva": "エヴァ"}).katakana == "エヴァ"
