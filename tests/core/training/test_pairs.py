import pytest

from jname.core.datafiles.documents import RulesError
from jname.core.training.pairs import Pair, read_pairs


def test_pairs_as_a_spreadsheet_saves_them(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_bytes("\ufeff# note\r\nann\tア ン\t3\r\n\t\t\r\nlee\tリー|リ\t\r\n".encode())
    assert read_pairs(path) == [Pair("ann", ("アン",), 3), Pair("lee", ("リー", "リ"), 1)]


def test_a_bad_pair_names_its_line(tmp_path):
    (path := tmp_path / "pairs.tsv").write_text("ann\tan\nlee,rii\n")
    with pytest.raises(RulesError, match="line 2: expected a name, a tab"):
        read_pairs(path)
