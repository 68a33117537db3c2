import re

import pytest

from jname.core import RulesError
from jname.core.datafiles.tsv import read_tsv


@pytest.fixture
def rows(tmp_path):
    path = tmp_path / "names.tsv"
    path.write_bytes('\ufeff# note\r\nann\tアン\t\t\r\n\t \r\n"# a, b"\r\n"O""Neil"\t7'.encode())
    return list(read_tsv(path))


def test_a_file_as_a_spreadsheet_saves_it(rows):
    assert [(row.line, row.cells()) for row in rows] == [
        (2, ["ann", "アン"]),
        (5, ['"O""Neil"', "7"]),
    ]
    assert rows[1].unquoted_cells() == ['O"Neil', "7"]


def test_a_row_that_does_not_match_names_its_line(rows):
    numbered = re.compile(r".+\t(\d)")
    assert rows[1].match(numbered, "a number")[1] == "7"
    with pytest.raises(RulesError, match=r"names\.tsv, line 2: expected a number"):
        rows[0].match(numbered, "a number")


@pytest.mark.parametrize(("cause", "said"), [("", "invalid literal"), ("no number", "no number")])
def test_a_value_error_is_blamed_on_its_row(rows, cause, said):
    with pytest.raises(RulesError, match=f"line 2: {said}"), rows[0].blamed(cause):
        int(rows[0].cells()[1])
