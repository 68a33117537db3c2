"""Nationalities, the two sides of a name, and the names that pupils go by."""

from pathlib import Path

import pytest

from jname.bot.lists import to_csv
from jname.core import Order
from tests.bot.lists.rosters import converted_from, records

OFFICE = Path(__file__).parents[2] / "cases/rosters/office.csv"


@pytest.fixture
def convert(converter):
    return lambda text, **options: converted_from(text.encode(), converter, **options)


def column(converted, heading="katakana"):
    return [row[heading].replace("\u3000", " ") for row in records(converted)]


def test_a_passport_list(convert):
    converted = convert(OFFICE.read_text("utf-8"), split=True)
    sides = zip(
        column(converted, "family_katakana"), column(converted, "given_katakana"), strict=True
    )
    assert [" / ".join(pair) for pair in sides] == [
        *("パク / ヨンジェ", "スン / ロン", "ドー / ヴァン ズン", "ベルナール / ジャン"),
        *("アルメイダ / ジョルジェ", "スミス / ジーン マリー"),
    ]
    assert column(converted)[:4:3] == ["パク・ヨンジェ", "ジャン・ベルナール"]
    assert column(converted, "学籍番号")[0] == "0001"
    once = to_csv(converted).data
    assert to_csv(convert(once.decode())).data == once


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Name,Nationality\nJean,French\nJean,US", {}),
        ("Name,Country,Citizenship\nJean,Japan,France / Canada\nJean,Japan,USA", {}),
        ("Name,Home language\nJean,fr\nJean,English", {}),
        ("氏名,国籍・地域\nJean,フランス\nJean,アメリカ", {}),
        ("Name,From\nJean,FRA\nJean,English", {"country_column": "From"}),
        ("Name,Country\nJean,\nJean,US", {"country": "FR"}),
    ],
)
def test_each_row_is_read_in_its_own_language(convert, text, options):
    assert column(convert(text, **options)) == ["ジャン", "ジーン"]


def test_the_language_of_the_lesson_is_not_that_of_the_names(convert):
    assert column(convert("Name,Language\nMike,Japanese\nKate,Japanese")) == ["マイク", "ケイト"]


def test_an_unknown_country_is_flagged_and_the_name_still_spelt(convert):
    [row] = records(convert("Name,Country\nEmma,Atlantis"))
    assert (row["katakana"], row["flag"], "country" in row["note"]) == ("エマ", "check", True)


def test_one_column_in_capitals_is_divided_only_as_surely_as_it_can_be(convert):
    rows = records(convert('Name\nSMITH JOHN\n"SMITH, JOHN"\nKIM MINJUN', split=True))
    assert ["for the family name" in row["note"] for row in rows] == [True, False, False]
    assert [row["family_katakana"] for row in rows[1:]] == ["スミス", "キム"]


@pytest.mark.parametrize("option", ["split", "given_only"])
@pytest.mark.parametrize(
    ("names", "flagged"),
    [
        (["Smith John", "Garcia Maria", "Zorbla Quexil"], [True, True, True]),
        (["John Smith", "Maria Garcia", "Zorbla Quexil"], [False, False, False]),
        (["John Smith", "Emma Jones", "Garcia Maria"], [False, False, True]),
        (["Smith John", "Jones Emma", "Maria Garcia"], [True, True, False]),
        (['"Smith, John"', "SMITH John", "Kim Minjun"], [False, False, False]),
    ],
)
def test_a_family_name_that_seems_to_stand_first_is_flagged(convert, names, flagged, option):
    rows = records(convert("\n".join(["Name", *names]), **{option: True}))
    assert ["for the family name" in row["note"] for row in rows] == flagged


def test_the_order_of_a_name_that_is_not_divided_raises_no_doubt(convert):
    assert column(convert("Name\nSmith John"), "flag") == [""]


def test_order_comes_from_the_option_or_from_the_columns_asked_for(convert):
    text = "First,Last\nJohn,Smith"
    assert column(convert(text, order=Order.FAMILY_FIRST)) == ["スミス・ジョン"]
    assert column(convert(text, column="Last,First")) == ["スミス・ジョン"]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (("エンマ・スミス", "スミス", "エマ"), ("エンマ・スミス", "スミス", "エンマ", "")),
        (("エマ・スミス", "スミス", "エンマ"), ("エンマ・スミス", "スミス", "エンマ", "")),
        (("", "スミッス", ""), ("エマ・スミッス", "スミッス", "エマ", "")),
        (("エンマ・スミス", "スミス", "エイマ"), ("エンマ・スミス", "スミス", "エイマ", "check")),
    ],
)
def test_whichever_cell_is_corrected_the_others_follow(convert, edit, expected):
    header = "First,Last,katakana,family_katakana,given_katakana,romaji"
    [row] = records(convert(f"{header}\nEmma,Smith,{','.join(edit)},ema sumisu"))
    keys = ("katakana", "family_katakana", "given_katakana", "flag")
    assert tuple(row[key] for key in keys) == expected


PREFERRED = "First name,Last name,Preferred name\nMichael,Smith,Mike\nEmma,Jones,"


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (PREFERRED, {"column": "Preferred name"}, ["マイク", "エマ"]),
        (PREFERRED, {"given_only": True}, ["マイク", "エマ"]),
        (PREFERRED, {"column": "C,B"}, ["マイク・スミス", "エマ・ジョーンズ"]),
        (PREFERRED, {}, ["マイケル・スミス", "エマ・ジョーンズ"]),
        (
            "Name,Nickname\nKim Min-jun,\nMichael Smith,Mike",
            {"column": "B"},
            ["ミンジュン", "マイク"],
        ),
    ],
)
def test_a_preferred_name_falls_back_to_the_given_name(convert, text, options, expected):
    assert column(convert(text, **options)) == expected


@pytest.mark.parametrize(
    ("first", "card"), [({}, ("Michael", "マイケル")), ({"given_only": True}, ("Mike", "マイク"))]
)
def test_a_kept_spelling_is_printed_with_the_name_that_it_spells(convert, first, card):
    output = to_csv(convert(PREFERRED, **first)).data.decode()
    again = convert(output, given_only=True)
    assert again.people[0] == card
    assert to_csv(again).data.decode() == to_csv(convert(output)).data.decode() == output


def test_cards_take_the_given_name_out_of_a_corrected_spelling(convert):
    converted = convert("Name,katakana\nEmma Paul Smith,エンマ・ポール・スミス", given_only=True)
    assert converted.people == [("Emma", "エンマ")]
    assert column(converted) == ["エンマ・ポール・スミス"]


def test_a_card_names_its_pupil_in_the_order_of_the_kana(convert):
    converted = convert('Name\n"Kim, Min-jun"\n"Smith, John (Guest)"')
    assert [name for name, _ in converted.people] == ["Kim Min-jun", "John Smith"]
