import shutil

import pytest

from jname.core import Converter, RulesError
from jname.core.datafiles.documents import RULES


@pytest.mark.parametrize(
    "name",
    [
        "public.tsv",
        "pronunciations.tsv",
        "learned.yaml",
        "kana.yaml",
        "phonotactics.yaml",
        "weights.yaml",
        "alternatives.npz",
        "origin.npz",
        "countries.tsv",
        "fi.tsv",
        "ranker_paths.onnx",
    ],
)
def test_a_damaged_file_is_named_before_it_serves(tmp_path, name):
    folder = shutil.copytree(RULES, tmp_path / "rules")
    next(folder.rglob(name)).write_text("not: [what it was\n")
    with pytest.raises(RulesError, match=name):
        Converter(folder).check()
