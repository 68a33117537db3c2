"""Files as real programs lay them out. tests/cases/rosters/README.md describes each."""

import io
from pathlib import Path

import pytest
from openpyxl import load_workbook

from jname.bot.lists import ColumnNeeded, read_roster, to_csv, to_xlsx
from tests.bot.lists.rosters import WORDS, converted_from, names, records

FOLDER = Path(__file__).parents[2] / "cases/rosters"
TWO = ["Emma Baker", "Martin Hale"]
THREE = ["Emma Smith", "Liam Jones", "Noah Brown"]
PEOPLE = {
    "canvas.csv": ["Emma Baker", "Martin Hale Jr"],
    "classroom.csv": TWO,
    "zoom.csv": TWO,
    "zoom_simple.csv": TWO,
    "teams_utf16.csv": TWO,
    "sjis.csv": TWO,
    "cp1252.csv": ["Søren Bråten", "Zoë Müller"],
    "commas.csv": [
        *("Martin Hale Jr", "Martin Hale Jr", "MARTIN G HALE JR", "Daniel Ma", "Peter W. Holt V"),
        *("Peter Holt", "Peter Holt", "Peter Holt", "Peter Holt", "Peter Holt Jr"),
        *("Anna van den Berg", "Susan Lane", "Robert Lane", "Martin Hale Jr"),
    ],
    "twohead.xlsx": THREE,
    "mergedhead.xlsx": THREE,
    "merged.xlsx": ["Emma Smith", "Liam Smith", "Noah Jones"],
    "hidden.xlsx": ["Emma", "Olivia"],
    "tall.csv": ["Emma", "Liam"],
}


@pytest.fixture
def convert(converter):
    return lambda file, **options: converted_from(
        (FOLDER / file).read_bytes(), converter, **options
    )


@pytest.mark.parametrize("file", PEOPLE)
def test_the_people_are_found_in_the_file_and_in_its_output(convert, file):
    converted = convert(file)
    assert names(converted.roster) == PEOPLE[file]
    assert len(converted.people) == len(PEOPLE[file])
    for write in (to_csv, to_xlsx):
        assert names(read_roster(write(converted).data, "output", WORDS)) == PEOPLE[file]


def test_rows_with_no_person_keep_their_place(convert):
    rows = records(convert("canvas.csv"))
    assert [row["flag"] == "skipped" for row in rows] == [True, True, False, False, True]
    assert [bool(row["katakana"]) for row in rows] == [False, False, True, True, False]


def test_unknown_headings_bring_a_question(convert):
    with pytest.raises(ColumnNeeded, match="“Ism” and B “Familiya”"):
        convert("uzbek.csv")
    assert names(convert("uzbek.csv", column="Ism,Familiya").roster)[0] == "Aziza Rahimova"


def test_what_was_hidden_stays_hidden(convert):
    converted = convert("hidden.xlsx")
    text = to_csv(converted).data.decode()
    assert not any(secret in text for secret in ("Liam", "Medical", "asthma"))
    book = load_workbook(io.BytesIO(to_xlsx(converted).data))
    sheet = book.active
    assert [each.sheet_state for each in book] == ["visible", "visible", "hidden"]
    assert sheet.row_dimensions[3].hidden and sheet.column_dimensions["C"].hidden
    assert not sheet.column_dimensions["D"].hidden
    assert [cell.value for cell in sheet["C"]] == ["Medical", "asthma", "none", "y"]
    assert sheet["B2"].hyperlink and any(cell.comment for row in sheet for cell in row)


def test_csv_shows_numbers_as_excel_does(convert):
    [row] = records(convert("formats.xlsx"))
    assert [*row.values()][1:6] == ["060-0001", "S0042", "30:00", "0.67", "$1,200.50"]
    assert (row["Z"], row["T"]) == ("00501", "9:05:00")
