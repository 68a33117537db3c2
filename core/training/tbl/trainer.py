"""Trains the TBL fallback: learned.yaml, and the alternatives that go with it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray
from tqdm import tqdm

from jname.core.datafiles.documents import Document
from jname.core.guessing.lattice import ALTERNATIVES, contexts, origin_key
from jname.core.guessing.learned_rules import LEARNED, LearnedRules
from jname.core.guessing.styles import Tag
from jname.core.result import ENGLISH
from jname.core.rewriting.engine import Reader, Word
from jname.core.rewriting.notation import CLASSES, SILENT
from jname.core.training.corpus import Example
from jname.core.training.tbl.brill import learn

CHOICES = 14
MIN_SEEN = 6  # letters that a context needs to get a row of its own
ORIGIN_SAY = 0.01  # the odds of a language's sounds that a context never had
SMOOTHING = 8  # how many letters' worth of trust the broader context keeps

_HEADER = """\
# Learned by `jname train`, which overwrites edits: put your own rules in custom.yaml.
# Each letter starts with its sound under `letters`; the rules then apply in order,
# followed by those under `origins` for the word's language.
# A comment counts the training letters that the rule fixed and broke.
"""


class _Spelt(NamedTuple):
    word: Word
    sounds: list[str]


def train_tbl(examples: Sequence[Example], folder: Path) -> int:
    """Write learned.yaml and alternatives.npz, and return the number of rules.

    Rules for all names come first, then those that correct the result for each language.
    """
    general = [_Spelt(e.cues.word, e.sounds) for e in examples if e.source == Tag.WIKIDATA]
    everything = [_Spelt(e.cues.word, e.sounds) for e in examples]
    letters = _commonest_sounds(general, everything)
    vowels = "".join(c for c in letters if anyascii(c)[0] in CLASSES["V"])
    classes = {"V": vowels, "C": "".join(c for c in letters if c not in vowels)}
    lines = [_HEADER, "classes:", *(f"  {name}: {members}" for name, members in classes.items())]
    lines += ["letters:", *(f"  {c}: '{sound or SILENT}'" for c, sound in letters.items())]

    def so_far() -> LearnedRules:
        return LearnedRules(Document("", "\n".join(lines)).yaml())

    lines += ["rules:", *_learned_lines(general, so_far(), classes, "")]
    shared, by_origin = so_far(), _by_origin(examples)
    lines.append("origins:")
    for origin, group in tqdm(sorted(by_origin.items()), "Learning each language", leave=False):
        if rules := _learned_lines(group, shared, classes, origin):
            lines += [f"  '{origin}':", *rules]
    (folder / LEARNED).write_text("\n".join(lines) + "\n", encoding="utf-8")
    trained = so_far()
    _write_alternatives(folder / ALTERNATIVES, trained, everything + by_origin[ENGLISH])
    return trained.check()


def _learned_lines(
    spelt: Sequence[_Spelt], reader: Reader, classes: Mapping[str, str], origin: str
) -> list[str]:
    words, truth = [each.word for each in spelt], [each.sounds for each in spelt]
    rules = learn(words, [*map(reader.read, words)], truth, classes, origin=origin)
    return [f"  - {rule.text}  # +{rule.fixed} -{rule.broken}" for rule in rules]


def _by_origin(examples: Sequence[Example]) -> dict[str, list[_Spelt]]:
    """What each language's rules learn from. The dictionaries' dated spellings are left out."""
    groups = defaultdict(list)
    for (word, _, _), sounds, source, _ in examples:
        if word.origin and source not in (Tag.ENAMDICT, Tag.UNIDIC):
            groups[word.origin].append(_Spelt(word, sounds))
            # Without phonemes too, so that the rules also serve names that CMUdict lacks.
            if word.origin == ENGLISH and word.phonemes:
                groups[ENGLISH].append(_Spelt(word._replace(phonemes=()), sounds))
    return groups


def _commonest_sounds(preferred: Sequence[_Spelt], examples: Sequence[_Spelt]) -> dict[str, str]:
    letters = {letter: letter for letter in ascii_lowercase}
    for group in (examples, preferred):
        counts = Counter(pair for e in group for pair in zip(e.word.letters, e.sounds, strict=True))
        letters |= dict(reversed([pair for pair, _ in counts.most_common()]))
    return dict(sorted(letters.items()))


def _write_alternatives(path: Path, reader: Reader, examples: Sequence[_Spelt]) -> None:
    """For each context, what the letters there should have sounded like, TBL's own sound first."""
    sounds = sorted({s for e in examples for s in e.sounds} | {*reader.letters.values()})
    number = {sound: i for i, sound in enumerate(sounds)}
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    by_origin: dict[str, Counter[int]] = defaultdict(Counter)
    broader: dict[str, str] = {}
    for word, truth in tqdm(examples, "Counting alternatives", leave=False):
        seen = contexts(word.letters, reader.read(word))
        for (narrow, middle, broad), letter, sound in zip(seen, word.letters, truth, strict=True):
            if narrow not in broader:
                broader |= {broad: letter, middle: broad, narrow: middle}
            if word.origin:
                by_origin[origin_key(word.origin, letter)][number[sound]] += 1
            for key in (letter, broad, middle, narrow):
                counts[key][number[sound]] += 1

    def odds(key: str) -> NDArray[np.float64]:
        seen = np.zeros(len(sounds))
        seen[[*counts[key]]] = [*counts[key].values()]
        seen += odds(broader[key]) * SMOOTHING if key in broader else 1e-6
        seen /= seen.sum()
        return seen

    keys = [key for key in broader if key[2] == "." or counts[key].total() >= MIN_SEEN]
    width = min(CHOICES, len(sounds))
    choices, scores = np.zeros((2, 1 + len(keys) + len(by_origin), width))  # Row 0 is unused.
    for row, key in enumerate(keys, 1):
        chances, own = odds(key), number[key[3:]]
        chances[own] = chances.max() * 1.05 if chances.argmax() != own else chances[own]
        choices[row] = order = np.argsort(-chances, kind="stable")[:CHOICES]
        scores[row] = np.log(chances[order])
    for row, tally in enumerate(by_origin.values(), 1 + len(keys)):
        scores[row] = -np.inf
        for place, (sound_number, count) in enumerate(tally.most_common(width)):
            choices[row, place] = sound_number
            scores[row, place] = np.log(ORIGIN_SAY * count / tally.total())
    np.savez_compressed(
        path,
        sounds=sounds,
        contexts=["", *keys, *by_origin],
        choices=choices.astype(np.uint8),
        scores=(np.round(scores * 16) / 16).astype(np.float16),
    )
