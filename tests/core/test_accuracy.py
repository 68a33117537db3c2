"""Floors for the shipped models, a little under what they score. They never saw these pairs."""

import pytest

from jname.core import Source
from jname.core.training.pairs import read_pairs
from tests.bench.accuracy import marked


@pytest.mark.parametrize(
    ("file", "hinted", "floor"),
    [("words", True, 0.68), ("words", False, 0.54), ("full_names", False, 0.47)],
)
def test_names_that_no_dictionary_answers(converter, shared, file, hinted, floor):
    marks = marked(converter, read_pairs(shared / f"data/europe/{file}.tsv"), hinted)
    rights = [first for first, _, result in marks if result.source is not Source.DICTIONARY]
    assert len(rights) > 500
    assert sum(rights) / len(rights) >= floor


def test_doubt_tells_right_answers_from_wrong_ones(converter, shared):
    marks = marked(converter, read_pairs(shared / "data/europe/words.tsv"), hinted=True)
    sure, doubted = ([m[0] for m in marks if m[2].doubtful is flag] for flag in (False, True))
    assert len(sure) > len(doubted) > 100
    assert sum(sure) / len(sure) > 0.82 > 0.65 > sum(doubted) / len(doubted)


def test_the_commonest_american_names_are_free_of_doubt(converter, shared):
    rows = (shared / "data/popularity/us_given_names.tsv").read_text().splitlines()[1:]
    commonest = sorted((row.split("\t") for row in rows), key=lambda row: -int(row[1]))[:300]
    assert sum(result.doubtful for result in converter.convert_many(r[0] for r in commonest)) <= 15
