import pytest

from jname.core.files import RULES

pytest.importorskip("svg.path", reason="needs the train extra")
from jname.core.training.strokes import build_strokes


def test_the_shipped_table_is_what_kanjivg_builds(tmp_path):
    build_strokes(tmp_path)
    assert (tmp_path / "strokes.tsv").read_bytes() == (RULES / "strokes.tsv").read_bytes()
