import pytest

from jname.core.datafiles.documents import RULES

pytest.importorskip("svg.path", reason="needs the train extra")
from jname.core.training.tables.strokes import build_strokes


def test_the_shipped_table_is_what_kanjivg_builds(tmp_path):
    (tmp_path / "generated").mkdir()
    build_strokes(tmp_path)
    assert (tmp_path / "generated/strokes.tsv").read_bytes() == (
        RULES / "generated/strokes.tsv"
    ).read_bytes()
