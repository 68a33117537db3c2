import re

import pytest

from jname.core import Document, RulesError
from jname.core.datafiles.tsv import read_groups, read_tsv


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "names.tsv"
    path.write_bytes('\ufeff# note\r\nann\tアン\t\t\r\n\t \r\n"# a, b"\r\n"O""Neil"\t7'.encode())
    return path


@pytest.fixture
def rows(path):
    return list(read_tsv(path))


def test_a_file_as_a_spreadsheet_saves_it(rows):
    assert [(row.line, row.cells()) for row in rows] == [
        (2, ["ann", "アン"]),
        (5, ['"O""Neil"', "7"]),
    ]
    assert rows[1].unquoted_cells() == ['O"Neil', "7"]


def test_rows_are_matched_whole_and_one_that_fails_names_its_line(path):
    assert read_groups(path, re.compile(r".+\t(.+)"), "two cells") == [("アン",), ("7",)]
    titled = Document.read(path, "given/names.tsv")
    with pytest.raises(RulesError, match=r"given/names\.tsv, line 5: expected small letters"):
        read_groups(titled, re.compile(r"[a-z]+\t.+"), "small letters")


@pytest.mark.parametrize(("cause", "said"), [("", "invalid literal"), ("no number", "no number")])
def test_a_value_error_is_blamed_on_its_row(rows, cause, said):
    with pytest.raises(RulesError, match=f"line 2: {said}"), rows[0].blamed(cause):
        int(rows[0].cells()[1])
