"""Counts where TBL goes wrong, so that the lattice can offer each letter's other sounds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from jname.core.guessing.lattice import contexts, origin_key
from jname.core.rewriting.engine import Reader
from jname.core.training.tbl.spelt import Spelt

CHOICES = 14  # sounds for each context
MIN_SEEN = 6  # letters that a context needs to get a row of its own
ORIGIN_SAY = 0.01  # the odds of a language's sounds that a context never had
SMOOTHING = 8  # how many letters' worth of trust the broader context keeps


def write_alternatives(path: Path, reader: Reader, examples: Sequence[Spelt]) -> None:
    """Write the right sounds of the letters in each context, with TBL's own sound first."""
    sounds = sorted({s for e in examples for s in e.sounds} | {*reader.letters.values()})
    number = {sound: i for i, sound in enumerate(sounds)}
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    by_origin: dict[str, Counter[int]] = defaultdict(Counter)
    broader: dict[str, str] = {}  # the context that each one falls back on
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
        """Return each sound's probability in a context, smoothed by the broader ones."""
        seen = np.zeros(len(sounds))
        seen[[*counts[key]]] = [*counts[key].values()]
        if key in broader:
            seen += odds(broader[key]) * SMOOTHING
        else:
            seen += 1e-6
        seen /= seen.sum()
        return seen

    # A key is three characters of context and then TBL's sound. The broadest ones are all kept.
    keys = [key for key in broader if key[2] == "." or counts[key].total() >= MIN_SEEN]
    width = min(CHOICES, len(sounds))
    choices, scores = np.zeros((2, 1 + len(keys) + len(by_origin), width))  # Row 0 is unused.
    for row, key in enumerate(keys, 1):
        chances, own = odds(key), number[key[3:]]
        if chances.argmax() != own:
            chances[own] = chances.max() * 1.05
        order = np.argsort(-chances, kind="stable")[:CHOICES]
        choices[row] = order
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
