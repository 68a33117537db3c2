import shutil

import pytest

from jname.core import RulesError
from jname.core.choosing.tact import harmless_first
from jname.core.datafiles.documents import RULES, read_yaml
from jname.core.japanese.kana import Kana
from jname.core.japanese.rude_words import RUDE_WORDS, RudeWords
from jname.core.result import Reading, Source


@pytest.fixture(scope="module")
def rude_words():
    return RudeWords(RULES, Kana())


@pytest.mark.parametrize(
    ("katakana", "warning"),
    [
        ("オレナ・マンコ", ("マンコ", "マンコ", "obscene", "マンコー")),
        ("シマンコフ", ("シマンコフ", "マンコ", "obscene", "シマンコーフ")),
        ("マン・コ", ("マン・コ", "マンコ", "obscene", "マンコー")),
        ("エスコ・アホ", ("アホ", "アホ", "insulting", "アーホ")),
        ("アン＝ゲリ", ("ゲリ", "ゲリ", "comical", "ゲリー")),
        ("ジジー・ジジー", ("ジジー", "ジジー", "insulting", "ジジ")),
        ("スベタ", ("スベタ", "スベタ", "insulting", "スベター")),  # from JMdict
    ],
)
def test_a_rude_part_is_found_with_its_way_round(rude_words, katakana, warning):
    assert rude_words.warnings(katakana) == (warning,)


@pytest.mark.parametrize(
    "katakana",
    ["マンコー", "ノーマン・コリンズ", "アホネン", "ゲリー", "デル", "マラ", "チョン", "イ", ""],
)
def test_ordinary_names_pass(rude_words, katakana):
    assert rude_words.warnings(katakana) == ()


def test_every_way_round_is_harmless_and_well_formed(rude_words):
    lists = read_yaml(RULES / "japanese/warnings.yaml").mapping()["words"].mapping().values()
    words = [word.text() for listed in lists for word in listed.items()]
    rows = (RULES / RUDE_WORDS).read_text().splitlines()
    words += [row.split()[0] for row in rows if row[0] != "#"]
    offers = [warning.instead for word in words for warning in rude_words.warnings(word)]
    assert len(offers) > 300
    assert [offer for offer in offers if rude_words.warnings(offer)] == []
    assert [o for o in offers if any(bad in o for bad in ["ーー", "ンー", "ッー", "ーッ"])] == []


def test_a_result_warns_whatever_its_source(converter):
    result = converter.convert("Olena Manko", overrides={converter.key("Manko"): "マンコ"})
    assert result.warnings == converter.warnings("マンコ")
    assert result.warnings[0].message == (
        "In Japanese, マンコ sounds like a vulgar word. Writing マンコー avoids that."
    )
    assert converter.convert("げり").warnings[0].instead == "ゲリー"
    assert converter.convert("Michael").warnings == ()


@pytest.mark.parametrize(("chance", "first"), [(0.35, "ゲリー"), (0.1, "ゲリ")])
def test_a_harmless_reading_wins_only_a_close_call(rude_words, chance, first):
    readings = (
        Reading("ゲリ", Source.UNSURE, probability=0.4),
        Reading("ゲリー", Source.UNSURE, probability=chance),
    )
    ordered = harmless_first(readings, rude_words)
    assert ordered[0].katakana == first
    assert set(ordered) == set(readings)


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        (RUDE_WORDS, "アホ\tsilly\n", "rude_words.tsv, line 1"),
        ("japanese/warnings.yaml", "anywhere: [ネコ]\n", "line 1: list ネコ under 'words' too"),
    ],
)
def test_a_faulty_list_names_its_line(tmp_path, name, text, complaint):
    shutil.copytree(RULES / "japanese", tmp_path / "japanese")
    (tmp_path / "generated").mkdir()
    shutil.copy(RULES / RUDE_WORDS, tmp_path / RUDE_WORDS)
    (tmp_path / name).write_text(text)
    with pytest.raises(RulesError, match=complaint):
        RudeWords(tmp_path, Kana())
