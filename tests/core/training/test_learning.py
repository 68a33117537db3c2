import random

import pytest

from jname.bot.cli import main
from jname.core import Converter
from jname.core.datafiles.documents import RULES, File
from jname.core.guessing.cues import CueFinder
from jname.core.guessing.styles import Style, Tag
from jname.core.rewriting.engine import RuleList, Word
from jname.core.rewriting.notation import CLASSES, parse_rule
from jname.core.training.alignment import align
from jname.core.training.corpus import make_examples, plain_languages
from jname.core.training.english_reading import EnglishReading
from jname.core.training.pairs import read_pairs
from jname.core.training.tbl.brill import MIN_GAIN, learn

SURNAMES = RULES / "dictionaries/family/en.tsv"


@pytest.fixture(scope="module")
def examples():
    return make_examples({Tag.WIKIDATA: read_pairs(SURNAMES)[::3]}, RULES)


def test_alignment_finds_each_letters_sounds_and_drops_a_wrong_pair():
    sounds, pick = {"a": "a", "b": "b", "x": "ks", "h": "", "o": "o"}, random.Random(0).choices
    words = ["".join(pick([*sounds], k=6)) for _ in range(400)]
    pairs = [(word, tuple("".join(sounds[letter] for letter in word))) for word in words]
    *_, right, wrong = align([*pairs, ("hoax", tuple("oaks")), ("bob", tuple("mato"))], longest=3)
    assert right == [(), ("o",), ("a",), ("k", "s")]
    assert wrong is None


def test_each_rule_fixes_and_breaks_what_the_trainer_counted(examples):
    """Holds the incremental scores, the notation and the engine to one meaning."""
    words, truth = [e.cues.word for e in examples], [e.sounds for e in examples]
    state = [[*word.letters] for word in words]
    learned = list(learn(words, state, truth, CLASSES))
    assert len(learned) > 100
    for text, fixed, broken in learned:
        apply = RuleList([parse_rule(text)]).apply
        after = [apply(word, sounds) for word, sounds in zip(words, state, strict=True)]
        letters = [row for rows in map(zip, state, after, truth) for row in rows]
        assert sum(old != new == right for old, new, right in letters) == fixed, text
        assert sum(right == old != new for old, new, right in letters) == broken, text
        assert fixed - broken >= MIN_GAIN
        state = after


def test_the_best_rule_comes_first():
    words = [Word(letters) for letters in ["ce", "ci", "ca", "co", "ce", "ce", "cu", "ca"]]
    start = [["k", word.letters[1]] for word in words]
    truth = [["s" if vowel == "e" else "k", vowel] for _, vowel in start]
    assert list(learn(words, start, truth, CLASSES)) == [("c=k -> s / _ e", 3, 0)]


def test_train_is_deterministic_and_evaluate_scores_its_rules(tmp_path, capsys):
    rows = [row for row in SURNAMES.read_text("utf-8").splitlines() if row[0] != "#"]
    train, test = tmp_path / "train.tsv", tmp_path / "test.tsv"
    train.write_text("\n".join(rows[::2]), "utf-8")
    test.write_text("\n".join(rows[1::2]), "utf-8")
    for folder in "ab":
        assert main(["train", str(train), "-o", str(tmp_path / folder)]) == 0
    learned = [
        (folder / "generated/learned.yaml").read_bytes()
        for folder in (*tmp_path.glob("[ab]"), RULES)
    ]
    assert learned[0] == learned[1] != learned[2]
    capsys.readouterr()
    options = ["--rules", str(tmp_path / "a"), "--no-ranker", "--no-dictionary"]
    assert main(["evaluate", str(test), *options]) == 0
    report = dict(line.split("  ", 1) for line in capsys.readouterr().out.splitlines() if line)
    first, top_three = (float(report[k].split("%")[0]) for k in ("first answer", "top three"))
    assert 35 < first < top_three < 90
    assert Converter(tmp_path / "a").convert("Bramston").katakana.startswith("ブラ")


def test_train_leaves_other_folders_alone(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["train", str(SURNAMES), "-o", str(tmp_path)]) == 1
    assert "neither empty nor a rules folder" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "sounds", "fits"),
    [
        ("janet", "janeQto", True),
        ("janet", "jane", False),
        ("walker", "wo-ka-", True),
        ("walker", "waruka-", False),
        ("michael", "maikeru", True),
        ("michael", "mihyaeru", False),
    ],
)
def test_an_english_reading_follows_cmudict(name, sounds, fits):
    assert (
        EnglishReading(RULES).fits(CueFinder(RULES, plain_languages(RULES)).phonemes(name), sounds)
        is fits
    )


def test_the_exported_ranker_prefers_what_it_was_taught(examples, tmp_path):
    pytest.importorskip("torch")
    import numpy as np

    from jname.core.guessing.ranker import ENCODER, JUDGE, Ranker
    from jname.core.training.ranker.trainer import Trainer, vocabulary_of

    taught = [e for e in examples if len(e.sounds) == 4][:8]
    trainer = Trainer(vocabulary_of(taught))
    trainer.fit(taught, epochs=60, rate=0.03)
    (tmp_path / "generated").mkdir()
    trainer.export(tmp_path)
    sounds = trainer.vocabulary.sounds
    choices = np.tile(np.arange(len(sounds), dtype=np.uint8), (len(taught), 4, 1))
    flat = np.zeros(choices.shape, np.float32)
    models = [File.read(tmp_path / name) for name in (ENCODER, JUDGE)]
    ranked = Ranker(*models, sounds).rank(
        [e.cues for e in taught], [Style.COMMON] * 8, choices, flat
    )
    firsts = [paths[0][1] for paths in ranked]
    assert [[sounds[i] for i in path] for path in firsts] == [e.sounds for e in taught]
