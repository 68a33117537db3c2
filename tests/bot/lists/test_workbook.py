import io
from datetime import datetime, time, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table

from jname.bot.lists import Choices, ListError, read_roster, to_csv, to_xlsx
from jname.bot.lists.workbook.highlights import COLOUR
from jname.bot.lists.workbook.number_formats import shown
from tests.bot.lists import rosters
from tests.bot.lists.rosters import WORDS, converted_from, records


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book, old=b"", new=b""):
    """The file's bytes, with an edit to its XML that openpyxl itself would not write."""
    book.save(plain := io.BytesIO())
    with ZipFile(plain) as source, ZipFile(edited := io.BytesIO(), "w", ZIP_DEFLATED) as target:
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return edited.getvalue()


def names(data, **options):
    return rosters.names(read_roster(data, "class.xlsx", WORDS, Choices(**options)))


def cells(data):
    return [row.cells for row in read_roster(data, "class.xlsx", WORDS).tables[0].rows]


def output(data, converter, **options):
    return to_xlsx(converted_from(data, converter, **options)).data


def written(data, converter):
    return load_workbook(io.BytesIO(output(data, converter))).active


def values(sheet, columns=None):
    return [list(row[:columns]) for row in sheet.values]


def test_numbers_and_dates_read_as_shown_and_keep_their_type(converter):
    typed = ["Emma", 7, "007", datetime(2015, 3, 1), 0.85, 0.1 + 0.2, True]
    book = workbook(A=[["Name"], typed])
    book["A"]["B2"].number_format, book["A"]["E2"].number_format = "0000", "0%"
    assert cells(saved(book))[0] == ["Emma", "0007", "007", "2015-03-01", "85%", "0.3", "TRUE"]
    row = written(saved(book), converter)[2]
    assert [cell.value for cell in row[:5]] == typed[:5]
    assert (row[1].number_format, row[7].value) == ("0000", "エマ")


def test_formulas_and_control_characters_are_written_as_text(converter):
    text = b"Name,=A1,Note,More\nEmma,=1+1,#N/A,a\x0bb" + b"\nNolan" * 30
    sheet = written(text, converter)
    assert [cell.value for cell in sheet[2][:4]] == ["Emma", "=1+1", "#N/A", "a b"]
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}


def test_a_formula_gives_its_saved_value_or_else_its_text():
    book = workbook(A=[["Name", "Sum"], ["Emma", "=1+1"], ["Nolan", "=2+2"]])
    data = saved(book, b"<f>1+1</f>", b"<f>1+1</f><v>2</v>")
    assert [row[1] for row in cells(data)] == ["2", "=2+2"]


def test_a_table_may_start_anywhere_and_record_a_wrong_size():
    book = workbook(A=[[None, "Class 3B"], [], [None, None, "Name"], [None, None, "Emma"]])
    assert names(saved(book, b'ref="A1:C4"', b'ref="A1"')) == ["Emma"]


def test_the_first_visible_sheet_with_names_is_read_and_named():
    book = workbook(
        Blank=[],
        Old=[["Name"], ["John"]],
        Help=[["Fill this in"]],
        Summary=[
            ["Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"],
            ["Red", "Pupils", "Red"],
        ],
        Red=[["Name"], ["Emma"]],
        Blue=[["Name"], ["Nolan"]],
    )
    book["Old"].sheet_state = "hidden"
    data = saved(book)
    assert read_roster(data, "class.xlsx", WORDS).notes == (
        "Of the sheets “Help”, “Summary”, “Red”, “Blue”, I read “Red”.",
    )
    assert (names(data), names(data, sheet="blue")) == (["Emma"], ["Nolan"])
    with pytest.raises(ListError, match=r"no sheet “Green”.*“Red”"):
        names(data, sheet="Green")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * (9 << 20), "unpacks to more than 8 MB"),
        (b'<row r="2"', b'<row r="9000000000"', "too many cells"),
        (b'r="A2"', b'r="XFD2"', "more than 500 columns"),
        (b"</sheetData>", b"", "damaged"),
    ],
    ids=["unpacked", "gap", "wide", "damaged"],
)
def test_a_small_file_cannot_cause_heavy_work_in_chat(old, new, cause):
    with pytest.raises(ListError, match=cause):
        names(saved(workbook(A=[["Name"], ["Emma"]]), old, new), max_rows=1000)


def test_an_empty_workbook_says_so():
    with pytest.raises(ListError, match="empty"):
        names(saved(workbook(A=[])))


@pytest.mark.parametrize(
    ("raw", "number_format", "text"),
    [
        (600001, "000\\-0000", "060-0001"),
        (9012345678, "000-0000-0000", "090-1234-5678"),
        (42, '"S"0000', "S0042"),
        (2.5, "0", "3"),
        (0.125, "0.0%", "12.5%"),
        (1200.5, "[$€-407]#,##0.00_);(0)", "€1,200.50"),
        (timedelta(hours=30), "[h]:mm", "30:00"),
        (time(9, 5), "hh:mm:ss;@", "09:05:00"),
    ],
)
def test_number_formats(raw, number_format, text):
    value = shown(raw, number_format)
    assert (value, value.is_exact) == (text, True)


def test_csv_says_which_format_it_cannot_copy(converter):
    book = workbook(A=[["Name", "Share"], ["Emma", 0.5]])
    book["A"]["B2"].number_format = "# ?/?"
    [note] = to_csv(converted_from(saved(book), converter)).notes
    assert "format of column B “Share”" in note


def test_all_but_the_sheet_and_its_styles_comes_back_byte_for_byte(converter):
    book = workbook(A=[["3B"], ["Name", "Mark"], ["Emma", "=1+1"]], Notes=[["keep", "me"]])
    book["A"]["A3"].font = Font(name="Courier")
    chart = BarChart()
    chart.add_data(Reference(book["A"], 2, 2, 2, 3))
    book["A"].add_chart(chart, "K1")
    data = saved(book, b"<f>1+1</f>", b"<f>1+1</f><v>2</v>")
    after = output(data, converter)
    with ZipFile(io.BytesIO(data)) as old, ZipFile(io.BytesIO(after)) as new:
        changed = [name for name in old.namelist() if old.read(name) != new.read(name)]
    assert sorted(changed) == ["xl/styles.xml", "xl/worksheets/sheet1.xml"]
    sheet = load_workbook(io.BytesIO(after))["A"]
    assert values(sheet, 3) == [
        ["3B", None, None],
        ["Name", "Mark", "katakana"],
        ["Emma", "=1+1", "エマ"],
    ]
    assert sheet["C3"].font.name == "Courier"
    assert cells(after)[0][1] == "2"


@pytest.mark.parametrize("source", ["csv", "xlsx"])
def test_a_doubtful_cell_is_lit_until_it_is_corrected(converter, source):
    rows = [["Name"], ["Nolan"], ["Jean (Guest)"]]
    data = saved(workbook(A=rows)) if source == "xlsx" else b"Name\nNolan\nJean (Guest)"
    sheet = written(output(data, converter), converter)
    assert [cell.fill.fgColor.rgb == COLOUR for cell in sheet["B"]] == [False, False, True]
    [rule] = [rule for rule in sheet.data_validations.dataValidation if "B3" in rule]
    assert {"ジーン", "ジャン"} <= set(rule.formula1.strip('"').split(","))
    assert not rule.showErrorMessage
    sheet["B3"] = "ジョン"
    again = written(saved(sheet.parent), converter)
    assert (again.max_column, again["C3"].value) == (6, "jon")
    assert again["B3"].fill.fgColor.rgb != COLOUR


def test_the_users_own_drop_down_stays(converter):
    book = workbook(A=[["Name", "Here"], ["Jean", "yes"]])
    book["A"].add_data_validation(DataValidation("list", formula1='"yes,no"', sqref="B2"))
    rules = written(saved(book), converter).data_validations.dataValidation
    assert [str(rule.sqref) for rule in rules] == ["B2", "C2"]


def test_tables_and_filters_take_in_the_new_columns(converter):
    book = workbook(A=[["Name", "Note"], ["Emma", "a"]], B=[["Name"], ["Nolan"]])
    book["A"].add_table(Table(displayName="Pupils", ref="A1:B2"))
    book["B"].auto_filter.ref = "A1:A2"
    after = load_workbook(io.BytesIO(output(saved(book), converter, sheet="all")))
    table = after["A"].tables["Pupils"]
    assert (table.ref, table.autoFilter.ref, after["B"].auto_filter.ref) == (
        "A1:G2",
        "A1:G2",
        "A1:F2",
    )
    assert table.column_names == values(after["A"])[0]
    assert table.column_names[-1] == "note 2"


def test_every_class_goes_into_one_csv(converter):
    book = workbook(A=[["Name", "Age"], ["Emma", 9]], Help=[["Fill in"]], B=[["Name"], ["Nolan"]])
    rows = records(converted_from(saved(book), converter, sheet="all"))
    assert [(row["sheet"], row["Age"], row["katakana"]) for row in rows] == [
        ("A", "9", "エマ"),
        ("B", "", "ノーラン"),
    ]


@pytest.mark.parametrize("above", [[], [[]], [["Class 3B"]]])
def test_a_sheet_with_no_header_gets_headings_that_are_found_again(converter, above):
    once = output(saved(workbook(A=[*above, ["Emma"], ["Nolan"]])), converter)
    sheet = written(once, converter)
    assert [row[1] for row in values(sheet)] == ["katakana", "エマ", "ノーラン"]
    assert (sheet.max_column, sheet["A2"].value) == (6, "Emma")


def test_rows_that_a_formula_refers_to_are_never_moved(converter):
    data = saved(workbook(A=[["Emma"], ["Nolan"]], Sums=[["=COUNTA(A!A1:A2)"]]))
    after = to_xlsx(converted_from(data, converter))
    assert "no headings" in after.notes[0]
    assert values(load_workbook(io.BytesIO(after.data))["A"], 2)[0] == ["Emma", "エマ"]


def test_a_repeated_header_is_no_pupil_the_second_time_either(converter):
    book = workbook(A=[["Name", "Age"], ["Emma", 9], ["Name", "Age"], ["Nolan", 9]])
    assert names(output(saved(book), converter)) == ["Emma", "Nolan"]
