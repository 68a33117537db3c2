import io
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from jname.bot.lists import ListError, Vocabulary, convert_table, read_table

WORDS = Vocabulary()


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
    return [row.name for row in read_table(data, "class.xlsx", WORDS, **options).rows]


def written(table, converter):
    return load_workbook(io.BytesIO(convert_table(table, converter).to_xlsx())).active


def test_numbers_and_dates_read_as_shown_and_keep_their_type(converter):
    values = ["Emma", 7, "007", datetime(2015, 3, 1), 0.85, 0.1 + 0.2, True]
    book = workbook(A=[["Name"], values])
    book["A"]["B2"].number_format, book["A"]["E2"].number_format = "0000", "0%"
    table = read_table(saved(book), "class.xlsx", WORDS)
    assert table.rows[0].cells == ["Emma", "0007", "007", "2015-03-01", "85%", "0.3", "TRUE"]
    row = written(table, converter)[2]
    assert [cell.value for cell in row[:5]] == values[:5]
    assert (row[1].number_format, row[7].value) == ("0000", "エマ")


def test_formulas_and_control_characters_are_written_as_text(converter):
    table = read_table(b"Name,=A1,Note,More\nEmma,=1+1,#N/A,a\x0bb", "class.csv", WORDS)
    sheet = written(table, converter)
    assert [cell.value for cell in sheet[2][:4]] == ["Emma", "=1+1", "#N/A", "a b"]
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}


def test_a_formula_gives_its_saved_value_or_else_its_text():
    book = workbook(A=[["Name", "Sum"], ["Emma", "=1+1"], ["Nolan", "=2+2"]])
    data = saved(book, b"<f>1+1</f>", b"<f>1+1</f><v>2</v>")
    assert [row.cells[1] for row in read_table(data, "class.xlsx", WORDS).rows] == ["2", "=2+2"]


def test_a_table_may_start_anywhere_and_record_a_wrong_size():
    book = workbook(A=[[None, "Class 3B"], [], [None, None, "Name"], [None, None, "Emma"]])
    assert names(saved(book, b'ref="A1:C4"', b'ref="A1"')) == ["Emma"]


def test_the_first_visible_sheet_with_a_header_is_read_and_named():
    book = workbook(
        Blank=[],
        Old=[["Name"], ["John"]],
        Help=[["Fill this in"]],
        Red=[["Name"], ["Emma"]],
        Blue=[["Name"], ["Nolan"]],
    )
    book["Old"].sheet_state = "hidden"
    data = saved(book)
    assert read_table(data, "class.xlsx", WORDS).notes == (
        "Of the sheets “Help”, “Red”, “Blue”, I read “Red”.",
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
