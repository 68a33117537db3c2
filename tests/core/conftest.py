import shutil

import pytest

from jname.core.datafiles.documents import RULES


@pytest.fixture
def edited_rules(tmp_path):
    """Copy the rules folder, with one text in one file replaced."""

    def edit(file, old, new):
        folder = shutil.copytree(RULES, tmp_path / "edited")
        text = (folder / file).read_text(encoding="utf-8")
        assert text.count(old) == 1
        (folder / file).write_text(text.replace(old, new), encoding="utf-8")
        return folder

    return edit
