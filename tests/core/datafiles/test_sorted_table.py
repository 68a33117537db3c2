import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core.datafiles.documents import RulesError
from jname.core.datafiles.sorted_table import SortedTable, write_table


@given(
    st.dictionaries(st.text("abé", min_size=1), st.text("アx", min_size=1).map(lambda s: s * 99))
)
def test_a_sorted_table_finds_its_rows_and_no_others(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "table.tsv"
    write_table(path, "A header\nof two lines", rows.items())
    table = SortedTable.read(path)
    assert table.check(".+", "text") == len(rows)
    for key in [*rows, "a", "ab", "z", "#"]:
        assert table.get(key) == rows.get(key, "")


def test_an_unsorted_table_is_refused(tmp_path):
    (path := tmp_path / "table.tsv").write_text("# header\nb\t1\na\t2\n")
    with pytest.raises(RulesError, match="line 3: rows must be in sorted order"):
        SortedTable.read(path).check(".+", "text")
