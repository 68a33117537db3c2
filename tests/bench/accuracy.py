"""Accuracy and calibration on names that the models never saw, and the peers' accuracy."""

import re
from functools import partial
from hashlib import sha256
from pathlib import Path

from jname.core import Converter, Query, Result
from jname.core.japanese.kana import Kana
from jname.core.training.data import Data
from jname.core.training.evaluation import score
from jname.core.training.pairs import read_pairs

ARTICLE = Path(__file__).parents[1] / "cases" / "article_test_names.tsv"
KATAKANA = re.compile("[ァ-ー＝]*")
HEADER = "| System | Wikidata | English 500 | Article: right, edits |\n|---|--:|--:|--:|"


def main(data: Path, held_out: Path):
    converter = Converter(held_out)
    print(HEADER)
    for title, each in (("jname", converter), ("TBL alone", Converter(held_out, ranker=False))):
        _row(title, partial(_answers, each), Data(data))
    print("\n| European names | Half | First, top three | Not doubtful: share, right |")
    print("|---|---|--:|--:|")
    for file, hinted in (("words", True), ("full_names", False), ("full_names", True)):
        pairs = read_pairs(data / f"europe/{file}.tsv")
        marks = marked(converter, pairs, hinted)
        untouched = [m for m, pair in zip(marks, pairs, strict=True) if not is_development(pair)]
        for half, chosen in (("test", untouched), ("both", marks)):
            print(f"| {file}, {'hint' if hinted else 'no hint'} | {half} | {_summary(chosen)} |")
    marks = marked(converter, Data(data).test, False, dictionary=False)
    print("\n| Confidence, Wikidata | Names | Right |\n|---|--:|--:|")
    for band in range(5):
        inside = [first for first, _, result in marks if min(int(result.confidence * 5), 4) == band]
        print(f"| {band / 5:.1f}-{band / 5 + 0.2:.1f} | {len(inside):,} | {_mean(inside):.0%} |")
    rows = (data / "popularity/us_given_names.tsv").read_text().splitlines()[1:]
    commonest = sorted((row.split("\t") for row in rows), key=lambda row: -int(row[1]))[:300]
    doubted = [r.input for r in converter.convert_many(row[0] for row in commonest) if r.doubtful]
    print(f"\nDoubtful among the 300 commonest US given names: {', '.join(doubted) or 'none'}")


def peers(data: Path, held_out: Path):
    from tests.bench.peers import answer_each, neural_peers, trained_phonetisaurus

    splits = Data(data)
    systems = {name: partial(answer_each, peer) for name, peer in neural_peers().items()}
    systems["Phonetisaurus"] = trained_phonetisaurus(splits.train, held_out.with_name("peer.fst"))
    print(HEADER)
    for title, peer in systems.items():
        _row(title, lambda names, peer=peer, **_: peer(names), splits)


def is_development(pair):
    """Half of the European names guided the design. The other half was only measured."""
    return sha256(pair.name.encode()).digest()[0] % 2 == 0


def marked(converter, pairs, hinted, **options):
    """For each readable pair: right at once, right in three, and the result.

    Separators are ignored, and ヴ counts as ブ.
    """

    def bare(katakana):
        return re.sub("[・＝=]", "", converter.kana.twins.with_b(katakana))

    queries = (Query(pair.name, pair.language if hinted else None) for pair in pairs)
    marks = []
    for pair, result in zip(pairs, converter.convert_many(queries, **options), strict=True):
        if not isinstance(result, Result):
            result = Result(pair.name, "", "", None, (), (), confidence=0)
        right = [bare(each.katakana) in map(bare, pair.spellings) for each in result.spellings]
        marks.append((right[0], any(right[:3]), result))
    return marks


def _summary(marks):
    firsts, threes, _ = zip(*marks, strict=True)
    sure = [first for first, _, result in marks if not result.doubtful]
    share = len(sure) / len(marks)
    return f"{_mean(firsts):.1%} / {_mean(threes):.1%} | {share:.0%}, {_mean(sure):.1%}"


def _mean(values):
    return sum(values) / max(len(values), 1)


def _row(title, system, splits):
    tests = [
        (splits.test, {"dictionary": False}),
        (splits.english_test, {}),
        (read_pairs(ARTICLE), {"dictionary": False, "lang": "en"}),
    ]
    scores = []
    for pairs, options in tests:
        answers = system([pair.name for pair in pairs], **options)
        readable = ([*filter(KATAKANA.fullmatch, found)] for found in answers)
        scores.append(score(zip(pairs, readable, strict=True), Kana()))
    *ranked, article = scores
    cells = [f"{s.first / s.names:.1%} / {s.top_three / s.names:.1%}" for s in ranked]
    print(f"| {title} | {' | '.join(cells)} | {article.first}, {article.edits} |", flush=True)


def _answers(converter, names, **options):
    return [
        [spelling.katakana for spelling in outcome.spellings] if isinstance(outcome, Result) else []
        for outcome in converter.convert_many(names, **options)
    ]
