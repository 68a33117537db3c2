import shutil

import pytest

from jname.core import Converter, RulesError
from jname.core.datafiles.documents import RULES, Document, File
from jname.core.datafiles.sharing import shared


class Thing:
    pass


def test_only_equal_files_share_what_is_read(tmp_path):
    path = tmp_path / "a.tsv"
    path.write_text("one")
    first = shared(Thing, File.read(path), Document("b.yaml", "x"))
    assert shared(Thing, File.read(path), Document("b.yaml", "x")) is first
    assert shared(Thing, File.read(path), Document("b.yaml", "y")) is not first
    path.write_text("two")
    assert shared(Thing, File.read(path), Document("b.yaml", "x")) is not first


def test_an_edit_to_a_language_reaches_the_next_converter_alone(tmp_path):
    rules = shutil.copytree(RULES, tmp_path / "rules")
    before = Converter(rules)
    spelling = before.convert("Zorbla", lang="de").katakana
    with (rules / "dictionaries/given/de.tsv").open("a", encoding="utf-8") as file:
        file.write("Zorbla\tゾゾゾ\n")
    assert Converter(rules).convert("Zorbla", lang="de").katakana == "ゾゾゾ"
    assert before.convert("Zorbla", lang="de").katakana == spelling != "ゾゾゾ"

    german = rules / "languages/de.yaml"
    german.write_text(
        german.read_text("utf-8").replace("\nrules:\n", "\nrules:\n  - ?!\n"), "utf-8"
    )
    with pytest.raises(RulesError, match=r"de\.yaml"):
        Converter(rules).check()
