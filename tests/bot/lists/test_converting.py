import codecs

import pytest

from jname.bot.lists import Wishes, convert_roster, read_roster, to_csv
from tests.bot.lists.rosters import WORDS, converted_from, records


@pytest.fixture
def convert(converter):
    return lambda text, **options: converted_from(text.encode(), converter, **options)


def test_order_duplicates_and_other_columns_are_kept(convert):
    rows = records(convert('ID,Name,Note\n007,Michael,"a,\nb"\n8,Emma\n9,Michael,-5\n'))
    assert [(r["ID"], r["Name"], r["Note"], r["katakana"], r["romaji"]) for r in rows] == [
        ("007", "Michael", "a,\nb", "マイケル", "maikeru"),
        ("8", "Emma", "", "エマ", "ema"),
        ("9", "Michael", "-5", "マイケル", "maikeru"),
    ]
    assert [row["flag"] for row in rows] == ["", "", ""]


def test_alternatives_are_the_converters(convert, converter):
    others = [spelling.katakana for spelling in converter.convert("Andrea").alternatives]
    assert others
    assert records(convert("Andrea"))[0]["alternatives"].split(" / ") == others


def test_a_bad_row_spoils_nothing_else(convert):
    rows = records(convert(f"Name,Age\n12345,9\n,9\n{'a' * 200_000},9\nEmma,9\n"))
    assert [row["flag"] for row in rows] == ["error", "error", "error", ""]
    assert rows[1]["note"] == "This row has no name."
    assert rows[0]["note"] and rows[2]["note"]
    assert rows[3]["katakana"] == "エマ"


@pytest.mark.parametrize(
    ("row", "reason"),
    [("Smith, John,9", "more cells"), ("Class score,30", "may not be a name")],
)
def test_doubtful_rows_are_flagged(convert, row, reason):
    _, doubtful, _ = records(convert(f"Name,Age\nEmma,9\n{row}\nNolan,9"))
    assert doubtful["flag"] == "check"
    assert reason in doubtful["note"]


def test_a_rude_word_is_flagged_until_the_flag_is_cleared(convert):
    [row] = records(convert("Name\nオレナ・マンコ"))
    assert row["flag"] == "check" and "マンコー" in row["note"]
    assert row["alternatives"] == "オレナ・マンコー"
    again = "Name,katakana,romaji,alternatives,flag,note\nEmma,ゲリ,,,{},"
    flags = [records(convert(again.format(flag)))[0]["flag"] for flag in ["check", ""]]
    assert flags == ["check", ""]


def test_a_doubtful_row_is_flagged_with_the_word_in_doubt(convert):
    sure, doubtful = records(convert("Name\nEmma Smith\nEmma Xhoughzcew"))
    assert (sure["flag"], doubtful["flag"]) == ("", "check")
    assert "Not sure of Xhoughzcew" in doubtful["note"]


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=A1"])
def test_formulas_stay_text(convert, cell):
    (row,) = records(convert(f'Name,=B1\nEmma,"{cell}"'))
    assert row["'=B1"] == f"'{cell}"


def test_excel_gets_its_mark_and_its_own_delimiter(convert):
    converted = convert("Name;Note\nEmma;1,5")
    assert to_csv(converted).data.startswith(codecs.BOM_UTF8)
    assert records(converted, ";")[0]["Note"] == "1,5"


def test_a_list_with_no_header_gets_one(convert):
    assert [*records(convert("1,Emma\n2,Nolan"))[0]][:3] == ["column A", "name", "katakana"]


def test_notes_say_what_was_chosen_and_left_out(convert):
    converted = convert("Class 3B\nID,Name\n1,Emma")
    assert converted.notes == ["The names are from column B “Name”."]
    assert to_csv(converted).notes == ["I left out the title row “Class 3B”."]


@pytest.mark.parametrize(
    "text",
    [
        "Name,note\nEmma,late\nZorblatina Qux,\n123,\nTotal,3\nMartin Hale (Guest),",
        "Emma,Jones\nJohn,Smith",
        "Name;katakana\nEmma;\nNolan;ノラン",
    ],
)
def test_converting_the_output_changes_nothing(convert, text):
    once = to_csv(convert(text, forms=True)).data
    assert to_csv(convert(once.decode())).data == once


@pytest.mark.parametrize("typed", ["エンマ", "えんま", "ｴﾝﾏ", "enma"])
def test_a_correction_is_kept_and_all_else_follows_it(convert, typed):
    output = to_csv(convert("Name\nEmma (Guest)", forms=True)).data.decode()
    converted = convert(output.replace(",エマ,", f",{typed},"))
    [row] = records(converted)
    assert [*row] == output[1:].splitlines()[0].split(",")
    assert (row["katakana"], row["romaji"], row["bank"], row["flag"]) == (
        "エンマ",
        "enma",
        "ｴﾝﾏ",
        "",
    )
    assert row["alternatives"].startswith("エマ")
    assert [katakana for _, katakana in converted.people] == ["エンマ"]


@pytest.mark.parametrize(
    "header",
    [
        "Name,KATAKANA,ROMAJI,ALTERNATIVES,FLAG,NOTE,Family Katakana,Given Katakana",
        "Name,romaji,alternatives,katakana,flag,note",
    ],
)
def test_our_columns_are_known_again_when_moved_or_restyled(convert, header):
    [row] = records(convert(f"{header}\nEmma Smith"))
    assert ",".join(row) == header and "ema sumisu" in row.values()


def test_clearing_a_flag_confirms_the_spelling(convert):
    output = to_csv(convert("Name\nEmma (Guest)")).data.decode()
    assert records(convert(output))[0]["flag"] == "check"
    assert records(convert(output.replace(",check,", ",,")))[0]["flag"] == ""


def test_a_spelling_that_is_not_kana_stays_but_is_not_printed(convert):
    converted = convert("Name,katakana\nEmma,ask her\n山田,ヤマダ")
    assert [(row["katakana"], row["flag"]) for row in records(converted)] == [
        ("ask her", "error"),
        ("ヤマダ", ""),
    ]
    assert converted.people == [("山田", "ヤマダ")]


def test_a_teachers_own_words_are_never_written_over(convert):
    [row] = records(convert("Name,katakana,note,bank,flag\nEmma,,late,Mizuho,red", forms=True))
    assert (row["note"], row["bank"], row["flag"], row["bank 2"]) == ("late", "Mizuho", "red", "ｴﾏ")
    output = to_csv(convert("Name\nEmma")).data.decode()
    assert records(convert(f"{output.rstrip()}sits in front"))[0]["note"] == "sits in front"


@pytest.mark.parametrize(
    ("text", "katakana"),
    [
        ("Name\nEmma = エンマ", "エンマ"),
        ("Name\nEmma=えんま", "エンマ"),
        ("Name\nEmma Smith = enma sumisu", "エンマ・スミス"),
        ("First,Last\nEmma = enma,Smith", "エンマ・スミス"),
        ("Name\nメアリー＝ジェーン", "メアリー＝ジェーン"),
        ("氏名,フリガナ\nEmma Smith,ｴﾝﾏ ｽﾐｽ", "エンマ・スミス"),
        ("姓,名,セイ,メイ\n山田,太郎,ヤマダ,タロウ", "ヤマダ・タロウ"),
    ],
)
def test_a_row_may_give_its_own_spelling(convert, text, katakana):
    assert records(convert(text))[0]["katakana"] == katakana


def test_a_header_in_unknown_words_is_flagged_not_dropped(convert):
    rows = records(convert("Ism;Familiya\nAziza;Rahimova", column="A,B"), ";")
    assert "header" in rows[0]["note"] and "header" not in rows[1]["note"]


def test_overrides_and_progress(converter):
    ticks = []
    overrides = {converter.key("Emma"): "エンマ"}
    roster, wishes = read_roster(b"Emma\nNolan", "a.csv", WORDS), Wishes(overrides=overrides)
    converted = convert_roster(roster, converter, wishes, progress=lambda: ticks.append(1))
    assert [entry.katakana for entry in converted.entries] == ["エンマ", "ノーラン"]
    assert len(ticks) == 2


def test_a_repeated_row_is_converted_once_but_keeps_its_own_chosen_spelling(converter):
    roster = read_roster(b"Name,Age\nEmma,9\nLiam,9\nEmma,8\nEmma,7", "class", WORDS)
    sizes, ticks = [], []

    def counting(function, batches):
        sizes.extend(map(len, batches))
        return map(function, batches)

    options = {"batch": 8, "map_batches": counting, "progress": lambda: ticks.append(1)}
    converted = convert_roster(roster, converter, Wishes(chosen={3: "enma"}), **options)
    assert [entry.katakana for entry in converted.entries] == ["エマ", "リアム", "エマ", "エンマ"]
    assert (sizes, len(ticks)) == ([2, 1], 4)
