import codecs
import csv
import io
import shutil

import pytest

from jname.bot.lists import ListError, Vocabulary, convert_table, read_converted, read_table
from jname.core import Converter
from jname.core.datafiles.documents import RULES

WORDS = Vocabulary()


@pytest.fixture
def convert(converter):
    return lambda text, **options: convert_table(
        read_table(text.encode(), "class.csv", WORDS), converter, **options
    )


def records(converted, delimiter=","):
    text = io.StringIO(converted.to_csv().decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=delimiter))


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
    [("Smith, John,9", "more cells"), ("Total,30", "may not be a name")],
)
def test_doubtful_rows_are_flagged(convert, row, reason):
    _, doubtful, _ = records(convert(f"Name,Age\nEmma,9\n{row}\nNolan,9"))
    assert doubtful["flag"] == "check"
    assert reason in doubtful["note"]


@pytest.mark.parametrize(("bar", "flag"), [(0, ""), (2, "check")])
def test_a_guess_is_flagged_only_if_unsure(tmp_path, bar, flag):
    rules = shutil.copytree(RULES, tmp_path / "rules")
    (rules / "generated/confidence.yaml").write_text(f"ranker: {bar}\ntbl: {bar}")
    table = read_table(b"Name\nZorblatina", "class.csv", WORDS)
    [row] = records(convert_table(table, Converter(rules)))
    assert (row["flag"], "unsure" in row["note"]) == (flag, bool(flag))


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=A1"])
def test_formulas_stay_text(convert, cell):
    (row,) = records(convert(f'Name,=B1\nEmma,"{cell}"'))
    assert row["'=B1"] == f"'{cell}"


def test_excel_gets_its_mark_and_its_own_delimiter(convert):
    converted = convert("Name;Note\nEmma;1,5")
    assert converted.to_csv().startswith(codecs.BOM_UTF8)
    assert records(converted, ";")[0]["Note"] == "1,5"


def test_a_list_with_no_header_gets_one(convert):
    assert [*records(convert("1,Emma\n2,Nolan"))[0]][:3] == ["column A", "name", "katakana"]


def test_converting_again_keeps_the_old_columns(convert):
    (row,) = records(convert("Name,katakana\nEmma,エンマ"))
    assert (row["katakana"], row["katakana 2"]) == ("エンマ", "エマ")


def test_overrides_and_progress(convert, converter):
    ticks = []
    overrides = {converter.key("Emma"): "エンマ"}
    converted = convert("Emma\nNolan", overrides=overrides, progress=lambda: ticks.append(1))
    assert [result.katakana for result in converted.results] == ["エンマ", "ノーラン"]
    assert len(ticks) == 2


@pytest.mark.parametrize("write", ["to_csv", "to_xlsx"])
def test_names_and_spellings_can_be_read_back(convert, write):
    converted = convert("Last;First;katakana\nSmith;John;x\n;;y\n;@Emma")
    data = getattr(converted, write)()
    assert read_converted(data, converted.table.name_columns, WORDS) == [
        ("John Smith", "ジョン・スミス"),
        ("@Emma", "エマ"),
    ]


def test_another_file_is_not_read_back():
    with pytest.raises(ListError, match="not a list that I converted"):
        read_converted(b"Name,a,b,c,d,e\nEmma,1,2,3,4,5", [0], WORDS)
