import re
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core import Converter, Document, Source
from jname.core.guessing.lattice import PATHS, SPREAD, best_paths
from jname.core.japanese.kana import Kana
from jname.core.training.evaluation import score
from jname.core.training.pairs import Pair, read_pairs

CASES = Path(__file__).parents[2] / "cases"
WELL_FORMED = re.compile("(?![ーッンァィゥェォャュョ])[ァ-ヴー・]*[^ッ]")
UNKNOWN = ["Brandlewick", "Zorvath", "Quillamore", "Teverin", "Mordlock", "Oszwaldski", "Pell"]


@pytest.fixture(scope="module")
def tbl_alone():
    return Converter(ranker=False)


@pytest.mark.parametrize(
    "pair",
    [
        p
        for name in ("article", "common_names", "more_names")
        for p in read_pairs(CASES / f"{name}.tsv")
    ],
    ids=lambda pair: pair.name,
)
def test_known_names(converter, pair):
    assert converter.convert(pair.name).katakana in pair.spellings


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("Kowalczyk", "コ[ワヴバ]"),
        ("Giuseppe", "ジュゼッペ"),
        ("Janet", "ジャネット"),
        ("Walker", "ウォーカー"),
        ("Zach", "ザック"),
    ],
)
def test_a_guess_reads_a_name_as_its_bearers_do(converter, name, start):
    assert re.match(start, converter.convert(name, dictionary=False).katakana)


def test_english_can_be_forced_on_a_name_that_cmudict_lacks(converter):
    assert converter.convert("Waldenbrucker", lang="en").katakana.startswith("ウォ")


@given(st.text(ascii_lowercase + "éłßøǆ", min_size=1, max_size=40))
def test_any_letters_get_well_formed_katakana(converter, tbl_alone, letters):
    for each in (converter, tbl_alone):
        for spelling in each.convert(letters, dictionary=False).spellings:
            assert WELL_FORMED.fullmatch(spelling.katakana)
            assert spelling.romaji == each.kana.romaji(spelling.katakana)


@pytest.mark.parametrize("letter", ascii_lowercase)
def test_a_run_of_one_letter_gets_an_answer(tbl_alone, letter):
    assert WELL_FORMED.fullmatch(tbl_alone.convert(letter * 7, dictionary=False).katakana)


def test_a_name_gets_the_same_answer_alone_and_in_a_batch(converter):
    names = [name + end for name in UNKNOWN for end in ("", "a", "o", "y")]
    fresh = Converter()
    alone = [fresh.convert(name).spellings for name in names]
    assert [result.spellings for result in converter.convert_many(names)] == alone


@pytest.mark.parametrize("name", UNKNOWN)
def test_without_the_ranker_the_rules_have_the_last_word(tbl_alone, name):
    [(part, _, derivation)] = tbl_alone.explain(name, lang="en", dictionary=False)
    assert derivation.chosen == derivation.proposed
    assert derivation.katakana == part.readings[0].katakana


def test_the_admins_rules_overrule_the_ranker():
    converter = Converter(custom=[Document("custom.yaml", "rules:\n  - b -> pu / ^ _\n")])
    spellings = converter.convert("Brandlewick").spellings
    assert len(spellings) > 1
    assert {spelling.katakana[0] for spelling in spellings} == {"プ"}


def test_confidence_tells_plain_names_from_odd_ones(converter):
    assert converter.convert("Bramston", dictionary=False).source is Source.GUESS
    assert converter.convert("Xhoughzcew", dictionary=False).source is Source.UNSURE


@given(st.integers(0, 1000))
def test_best_paths_are_the_likeliest(seed):
    scores = np.random.default_rng(seed).uniform(-9, 0, (2, 4, 4)).astype(np.float32)
    found = best_paths(np.tile(np.arange(4, dtype=np.uint8), (2, 4, 1)), scores)
    for paths, odds in zip(found, scores, strict=True):
        every = {path: odds[range(4), path].sum() for path in product(range(4), repeat=4)}
        near = [path for path in every if every[path] > max(every.values()) - SPREAD]
        likeliest = sorted(near, key=every.get, reverse=True)[:PATHS]
        assert [path for _, path in paths] == likeliest
        assert [score for score, _ in paths] == pytest.approx([*map(every.get, likeliest)], 1e-4)


def test_the_lattices_worked_example():
    choices = np.array([[[0, 0, 0], [1, 2, 3], [4, 4, 4], [1, 2, 2]]], np.uint8)
    losses = np.array([[[0, 9, 9], [0, 1.2, 3], [0, 9, 9], [0, 2.5, 4]]], np.float32)
    [paths] = best_paths(choices, -losses)
    spelt = ["".join(["r", "a", "a-", "e-", "n"][sound] for sound in path) for _, path in paths]
    assert spelt == ["rana", "ra-na", "rana-", "re-na", "ra-na-"]
    assert [-score for score, _ in paths] == pytest.approx([0, 1.2, 2.5, 3, 3.7])


def test_scoring():
    answered = [
        (Pair("ann", ("アン",), 6), ["アン"]),
        (Pair("eva", ("エヴァ",), 1), ["エバ", "イーバ", "エヴァ"]),
        (Pair("dave", ("deebu",), 2), ["デイヴ"]),
        (Pair("x", ("エックス",), 1), []),
    ]
    total = score(answered, Kana())
    assert (total.first, total.top_three, total.first_weight, total.weight) == (2, 3, 8, 10)
    assert total.edits == 2 + 4
