"""Trains the TBL fallback: learned.yaml, and the alternatives that go with it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray
from tqdm import tqdm

from jname.core.datafiles.documents import Document
from jname.core.guessing.lattice import contexts
from jname.core.rewriting.engine import Reader, Word
from jname.core.rewriting.notation import CLASSES, SILENT
from jname.core.training.corpus import Example, Origin
from jname.core.training.tbl.brill import learn

CHOICES = 14
MIN_SEEN = 6  # letters that a context needs to get a row of its own
SMOOTHING = 8  # how many letters' worth of trust the broader context keeps

_HEADER = """\
# Learned by `jname train`, which overwrites edits: put your own rules in custom.yaml.
# Each letter starts with its sound under `letters`; the rules then apply in order.
# A comment counts the training letters that the rule fixed and broke.
"""


def train_tbl(examples: Sequence[Example], folder: Path) -> int:
    """Write learned.yaml and alternatives.npz, and return the number of rules.

    Rules for all names come first, then those that turn the result into an English reading.
    """
    general = [e for e in examples if e.origin == Origin.WIKIDATA]
    general = [e._replace(word=e.word._replace(english=False)) for e in general]
    english = [e for e in examples if _teaches_english(e)]
    # Without phonemes too, so that the rules also serve names that CMUdict lacks.
    english += [e._replace(word=Word(e.word.letters, (), True)) for e in english if e.word.phonemes]
    letters = _commonest_sounds(general or examples, examples)
    vowels = "".join(c for c in letters if anyascii(c)[0] in CLASSES["V"])
    classes = {"V": vowels, "C": "".join(c for c in letters if c not in vowels)}
    lines = [_HEADER, "classes:", *(f"  {name}: {members}" for name, members in classes.items())]
    lines += [
        "letters:",
        *(f"  {c}: '{sound or SILENT}'" for c, sound in letters.items()),
        "rules:",
    ]

    def reader() -> Reader:
        return Reader.parse(Document("", "\n".join(lines)).yaml().sections(*Reader.SECTIONS))

    for stage, is_english in ((general, False), (english, True)):
        words, read = [e.word for e in stage], reader().read
        start, truth = [read(word) for word in words], [e.sounds for e in stage]
        rules = learn(words, start, truth, classes, english=is_english)
        for rule in tqdm(
            rules, "Learning English rules" if is_english else "Learning", unit=" rules"
        ):
            lines.append(f"  - {rule.text}  # +{rule.fixed} -{rule.broken}")
    (folder / "generated/learned.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    trained = reader()
    _write_alternatives(folder / "generated/alternatives.npz", trained, [*examples, *english])
    return len(trained.rules.rules)


def _teaches_english(example: Example) -> bool:
    if example.origin == Origin.WIKIDATA:
        return example.word.english
    return example.origin in (Origin.OWN, Origin.CONVERTER)


def _commonest_sounds(preferred: Sequence[Example], examples: Sequence[Example]) -> dict[str, str]:
    letters = {letter: letter for letter in ascii_lowercase}
    for group in (examples, preferred):
        counts = Counter(pair for e in group for pair in zip(e.word.letters, e.sounds, strict=True))
        letters |= dict(reversed([pair for pair, _ in counts.most_common()]))
    return dict(sorted(letters.items()))


def _write_alternatives(path: Path, reader: Reader, examples: Sequence[Example]) -> None:
    """For each context, what the letters there should have sounded like, TBL's own sound first."""
    sounds = sorted({s for e in examples for s in e.sounds} | {*reader.letters.values()})
    number = {sound: i for i, sound in enumerate(sounds)}
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    broader: dict[str, str] = {}
    for word, truth, _ in tqdm(examples, "Counting alternatives", leave=False):
        seen = contexts(word.letters, reader.read(word))
        for (narrow, middle, broad), letter, sound in zip(seen, word.letters, truth, strict=True):
            if narrow not in broader:
                broader |= {broad: letter, middle: broad, narrow: middle}
            for key in (letter, broad, middle, narrow):
                counts[key][number[sound]] += 1

    def odds(key: str) -> NDArray[np.float64]:
        seen = np.zeros(len(sounds))
        seen[[*counts[key]]] = [*counts[key].values()]
        seen += odds(broader[key]) * SMOOTHING if key in broader else 1e-6
        seen /= seen.sum()
        return seen

    keys = [key for key in broader if key[2] == "." or counts[key].total() >= MIN_SEEN]
    choices, scores = np.zeros((2, len(keys) + 1, min(CHOICES, len(sounds))))  # Row 0 is unused.
    for row, key in enumerate(keys, 1):
        chances, own = odds(key), number[key[3:]]
        chances[own] = chances.max() * 1.05 if chances.argmax() != own else chances[own]
        choices[row] = order = np.argsort(-chances, kind="stable")[:CHOICES]
        scores[row] = np.log(chances[order])
    np.savez_compressed(
        path,
        sounds=sounds,
        contexts=["", *keys],
        choices=choices.astype(np.uint8),
        scores=(np.round(scores * 16) / 16).astype(np.float16),
    )
