"""Rebuilds every generated file of a rules folder, and a twin that never saw the test names."""

import shutil
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path

from jname.core.dictionaries.name_lists import name_key
from jname.core.guessing.guesser import Guesser
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.rewriting.engine import RuleList
from jname.core.rewriting.speller import Speller
from jname.core.training import sources
from jname.core.training.corpus import Example, Origin, make_examples
from jname.core.training.data import Data
from jname.core.training.pairs import Pair
from jname.core.training.popularity import write_popularity
from jname.core.training.ranker.trainer import RATE, Trainer, Vocabulary
from jname.core.training.tables.english import write_pronunciations
from jname.core.training.tables.kanji import build_kanji
from jname.core.training.tables.public_list import PublicList
from jname.core.training.tables.recognition import build_recognition
from jname.core.training.tables.strokes import build_strokes
from jname.core.training.tbl.trainer import train_tbl

CONFIDENT_ACCURACY = 0.8


def build(data: Data, folder: Path, held_out: Path, unseen: Iterable[Pair], epochs: int) -> None:
    """`held_out` gets models that saw no development or test name, nor any in `unseen`.

    The shipped ranker then goes on from that one, on all the data.
    """
    write_pronunciations(folder / "generated/pronunciations.tsv", sources.pronunciations())
    build_strokes(folder)
    build_kanji(folder)
    shutil.copytree(folder, held_out, dirs_exist_ok=True)
    public = sources.public_pairs()
    pairs = all_pairs(data, folder, public)
    tests = data.development, data.test, data.english_development, data.english_test, unseen
    hidden = {name_key(pair.name) for test in tests for pair in test}
    seen = {o: [p for p in group if name_key(p.name) not in hidden] for o, group in pairs.items()}

    examples = train_rules(seen, data, held_out)
    trainer = Trainer(Vocabulary.of(examples))
    trainer.fit(examples, epochs)
    trainer.export(held_out)
    calibrate(held_out, data.development)
    build_lists(held_out, public, seen[Origin.WIKIDATA])

    trainer.fit(train_rules(pairs, data, folder), epochs // 4 + 1, RATE / 3)
    trainer.export(folder)
    shutil.copy(held_out / "generated/confidence.yaml", folder)
    build_lists(folder, public, pairs[Origin.WIKIDATA])


def all_pairs(data: Data, folder: Path, public: sources.Public) -> dict[Origin, list[Pair]]:
    return {
        Origin.WIKIDATA: data.train + data.development + data.test,
        Origin.OWN: sources.own_pairs(folder),
        Origin.CONVERTER: data.english,
        Origin.ENAMDICT: public.enamdict,
        Origin.UNIDIC: public.unidic_names + public.loanwords,
    }


def train_rules(pairs: dict[Origin, list[Pair]], data: Data, folder: Path) -> list[Example]:
    examples = make_examples(pairs, folder)
    train_tbl(examples, folder)
    worldwide = (e.word.letters for e in examples if e.origin == Origin.WIKIDATA)
    write_popularity(folder / "generated/popularity.npz", data.popular, worldwide)
    return examples


def calibrate(folder: Path, development: Sequence[Pair]) -> None:
    """Find the lowest probability above which guesses are right often enough."""
    lines = [
        "# A guess is confident from this probability up, with the ranker and without it. Set by",
        f"# `jname build`: {CONFIDENT_ACCURACY:.0%} of confident development guesses are right.",
    ]
    for key in ("ranker", "tbl"):
        guesses = _guesser(folder, key == "ranker").guess([name_key(p.name) for p in development])
        outcomes = sorted(
            (-(readings[0].probability or 0), readings[0].katakana in pair.spellings)
            for readings, pair in zip(guesses, development, strict=True)
        )
        rights = enumerate(accumulate(is_right for _, is_right in outcomes))
        bars = (-outcomes[i][0] for i, right in rights if right >= CONFIDENT_ACCURACY * (i + 1))
        lines.append(f"{key}: {min(bars, default=1):.3f}")
    (folder / "generated/confidence.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")


def build_lists(folder: Path, public: sources.Public, witnesses: Iterable[Pair]) -> None:
    PublicList(folder, _guesser(folder, ranker=True), witnesses).write(public)
    build_recognition(folder)


def _guesser(folder: Path, ranker: bool) -> Guesser:
    return Guesser(folder, Speller(Phonotactics(folder, Kana(folder)), RuleList([])), ranker=ranker)
