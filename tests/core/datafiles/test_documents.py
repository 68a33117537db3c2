import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core.datafiles.documents import Document, RulesError
from jname.core.datafiles.sorted_table import SortedTable, write_table
from jname.core.training.pairs import Pair, read_pairs


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("names:\n  Ann: アン\n  Ann: アーン\n", "line 3: 'Ann' is listed twice"),
        ("names:\n\tAnn: アン\n", "line 2: indent with spaces, not tabs"),
        ("names:\n  Ann: 'アン\n  Bob: ボブ\n", "line 2: .*quoted"),
        ("\nname:\n", "line 2: unknown key 'name'; did you mean 'names'"),
        ("names:\n  - Ann\n", "line 2: expected 'key: value'"),
        ("names:\n  Ann: \x00\n", "line 2: control characters"),
    ],
)
def test_a_fault_names_the_file_line_and_cause(text, message):
    with pytest.raises(RulesError, match=f"custom.yaml, {message}"):
        Document("custom.yaml", text).yaml().sections("names")["names"].texts()


def test_yaml_keywords_stay_names():
    assert Document("", "No: no\nNull: on").yaml().texts() == {"No": "no", "Null": "on"}


def test_another_encoding_is_refused_with_the_cure():
    with pytest.raises(RulesError, match=r"line 2: .*save it as UTF-8"):
        Document.decode("custom.yaml", "names:\n  Ann: アン".encode("shift_jis"))


def test_pairs_as_a_spreadsheet_saves_them(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_bytes("\ufeff# note\r\nann\tア ン\t3\r\n\t\t\r\nlee\tリー|リ\t\r\n".encode())
    assert read_pairs(path) == [Pair("ann", ("アン",), 3), Pair("lee", ("リー", "リ"), 1)]


def test_a_bad_pair_names_its_line(tmp_path):
    (path := tmp_path / "pairs.tsv").write_text("ann\tan\nlee,rii\n")
    with pytest.raises(RulesError, match="line 2: expected a name, a tab"):
        read_pairs(path)


@given(
    st.dictionaries(st.text("abé", min_size=1), st.text("アx", min_size=1).map(lambda s: s * 99))
)
def test_a_sorted_table_finds_its_rows_and_no_others(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "table.tsv"
    write_table(path, "A header\nof two lines", rows.items())
    table = SortedTable(path)
    assert table.check(".+", "text") == len(rows)
    for key in [*rows, "a", "ab", "z", "#"]:
        assert table.get(key) == rows.get(key, "")


def test_an_unsorted_table_is_refused(tmp_path):
    (path := tmp_path / "table.tsv").write_text("# header\nb\t1\na\t2\n")
    with pytest.raises(RulesError, match="line 3: rows must be in sorted order"):
        SortedTable(path).check(".+", "text")
