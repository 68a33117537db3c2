"""Accuracy on names that the models never saw, beside the peers."""

import re
from functools import partial
from pathlib import Path

from jname.core import Converter, Result
from jname.core.japanese.kana import Kana
from jname.core.training.data import Data
from jname.core.training.evaluation import score
from jname.core.training.pairs import read_pairs
from tests.bench.peers import answer_each, neural_peers, trained_phonetisaurus

ARTICLE = Path(__file__).parents[1] / "cases" / "article_test_names.tsv"
KATAKANA = re.compile("[ァ-ー＝]*")


def main(data: Path, held_out: Path):
    splits, kana = Data(data), Kana()
    tests = [
        (splits.test, {"dictionary": False}),
        (splits.english_test, {}),
        (read_pairs(ARTICLE), {"dictionary": False, "lang": "en"}),
    ]
    peers = {name: partial(answer_each, peer) for name, peer in neural_peers().items()}
    peers["Phonetisaurus"] = trained_phonetisaurus(splits.train, held_out.with_name("peer.fst"))
    systems = {
        "jname": partial(_answers, Converter(held_out)),
        "jname, TBL alone": partial(_answers, Converter(held_out, ranker=False)),
        **{name: lambda names, peer=peer, **_: peer(names) for name, peer in peers.items()},
    }
    print("| System | Wikidata: first, top three | English 500: the same | Article: right, edits |")
    print("|---|--:|--:|--:|")
    for title, system in systems.items():
        scores = []
        for pairs, options in tests:
            answers = system([pair.name for pair in pairs], **options)
            readable = ([*filter(KATAKANA.fullmatch, found)] for found in answers)
            scores.append(score(zip(pairs, readable, strict=True), kana))
        *ranked, article = scores
        cells = [f"{s.first / s.names:.1%}, {s.top_three / s.names:.1%}" for s in ranked]
        print(f"| {title} | {' | '.join(cells)} | {article.first}, {article.edits} |", flush=True)


def _answers(converter, names, **options):
    return [
        [spelling.katakana for spelling in outcome.spellings] if isinstance(outcome, Result) else []
        for outcome in converter.convert_many(names, **options)
    ]
