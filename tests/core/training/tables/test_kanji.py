import shutil

import pytest

from jname.core.datafiles.documents import RULES, RulesError

pytest.importorskip("jamdict_data", reason="needs the train extra")
from jname.core.training.edrdg import database
from jname.core.training.tables.kanji import build_kanji


@pytest.fixture
def folder(tmp_path):
    for name in ("japanese", "kanji"):
        shutil.copytree(RULES / name, tmp_path / name)
    (tmp_path / "generated").mkdir()
    return tmp_path


def allow(folder, entries):
    path = folder / "kanji/kanji.yaml"
    text = path.read_text(encoding="utf-8").replace("\nkanji:\n", f"\nkanji:\n  9: {{{entries}}}\n")
    path.write_text(text, encoding="utf-8")


def test_the_shipped_tables_are_what_the_allow_list_builds(folder):
    build_kanji(folder, database(None, folder))
    for name in ("generated/kanji.tsv", "generated/kanji_avoided.tsv"):
        assert (folder / name).read_bytes() == (RULES / name).read_bytes()


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("埋: [mai, embedded]", "埋 can mean 'bury'"),
        ("痢: [ri, diarrhea]", "痢 can mean 'diarrhea'"),
        ("死: [shi, death]", "死 can mean 'death'"),
        ("猫: [inu, cat]", "reads 猫 only as"),
        ("猫: [neko, dog]", "gives 猫 only as: cat"),
    ],
)
def test_a_grim_or_misdescribed_kanji_is_refused(folder, entry, cause):
    allow(folder, entry)
    with pytest.raises(RulesError, match=rf"kanji\.yaml, line \d+: .*{cause}"):
        build_kanji(folder, database(None, folder))


def test_words_that_a_new_kanji_makes_are_avoided(folder):
    allow(folder, "鹿: [ka, deer], 中: [chuu, center]")
    build_kanji(folder, database(None, folder))
    words = set((folder / "generated/kanji_avoided.tsv").read_text(encoding="utf-8").split())
    assert {"馬鹿", "心中"} <= words  # fool; double suicide
    assert "真珠" not in words  # pearl


def test_a_reading_that_given_names_lack_costs_more(folder):
    allow(folder, "猫: [neko, cat], 子: [ko, child]")
    build_kanji(folder, database(None, folder))
    rows = (folder / "generated/kanji.tsv").read_text(encoding="utf-8").splitlines()
    costs = {row[0]: float(row.split("\t")[3]) for row in rows if row[0] != "#"}
    assert costs["子"] == 9 < costs["猫"] <= 9.5
