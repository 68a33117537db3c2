"""The sounds that each letter may have besides the one TBL gave it, and paths through them."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import prod
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jname.core.datafiles.arrays import read_arrays

Choices = NDArray[np.uint8]  # word, letter, choice: the number of a sound
Scores = NDArray[np.float32]  # log probabilities

PATHS = 24
SPREAD = 5.0  # a path this much less likely than the best, in nats, is not worth a score

# The sets of a word's cheapest swaps that are worth trying: the more swaps, the cheaper each.
_SWAPS = 13
_SETS = np.array(
    [
        [rank in ranks for rank in range(_SWAPS)]
        for size in range(5)
        for ranks in combinations(range(_SWAPS), size)
        if prod(rank + 2 for rank in ranks) <= 120
    ],
    np.uint8,
)
_PAIRS = (_SETS[:, None] * _SETS[..., None]).reshape(len(_SETS), -1).T.astype(np.float64)
_SAME_SWAP = np.eye(_SWAPS, dtype=bool)


class Paths(NamedTuple):
    """Ways to spell several words of one length, a row for each."""

    owners: NDArray[np.intp]  # which word it spells, in rising order
    sounds: NDArray[np.uint8]
    scores: NDArray[np.floating]


def contexts(letters: str, sounds: Sequence[str]) -> list[tuple[str, str, str]]:
    """For each letter, what its choices are kept under, the most telling first."""
    padded = f"^{letters}$"
    return [
        (f"{padded[i : i + 3]}{sound}", f".{padded[i + 1 : i + 3]}{sound}", f".{letter}.{sound}")
        for i, (letter, sound) in enumerate(zip(letters, sounds, strict=True))
    ]


class Lattice:
    def __init__(self, path: Path) -> None:
        arrays = read_arrays(path)
        self.sounds: list[str] = arrays["sounds"].tolist()
        self._names = np.array(self.sounds, object)
        self._rows = {key: row for row, key in enumerate(arrays["contexts"].tolist())}
        self._choices: Choices = arrays["choices"].astype(np.uint8)
        self._scores: Scores = arrays["scores"].astype(np.float32)

    def rows(self, letters: str, sounds: Sequence[str]) -> list[int] | None:
        """Each letter's row of choices, which starts with its own sound.

        None if an edited rule gave a letter a sound that training never saw there.
        """
        get = self._rows.get
        rows = [get(a) or get(b) or get(c) or 0 for a, b, c in contexts(letters, sounds)]
        return rows if all(rows) else None

    def look_up(self, rows: Sequence[Sequence[int]]) -> tuple[Choices, Scores]:
        numbers = np.array(rows)
        return self._choices[numbers], self._scores[numbers]

    def by_word(self, paths: Paths) -> Iterator[list[tuple[float, list[str]]]]:
        """Each word's paths, as a probability and each letter's sound."""
        rows = zip(np.exp(paths.scores).tolist(), self._names[paths.sounds].tolist(), strict=True)
        return ([*islice(rows, count)] for count in np.bincount(paths.owners).tolist())


def best_paths(choices: Choices, scores: Scores) -> Paths:
    """Each word's likeliest sound sequences: its best one, with a few letters' sounds swapped."""
    count, size, width = scores.shape
    words = np.arange(count)[:, None]
    best = words, np.arange(size), scores.argmax(2)
    firsts, top = choices[best], scores[best]
    losses = top[..., None] - scores
    losses[best] = SPREAD
    places, picks = np.divmod(losses.reshape(count, -1).argsort(1, "stable")[:, :_SWAPS], width)
    # A set of swaps costs the sum over its pairs, so that two at one letter can be priced out.
    prices = np.where(_SAME_SWAP, losses[words, places, picks][:, None], SPREAD)
    costs = (prices * (places[:, None] == places[..., None])).reshape(count, -1) @ _PAIRS
    cheapest = costs.argsort(1, "stable")[:, :PATHS]
    costs = costs[words, cheapest]
    steps = choices[words, places, picks] - firsts[words, places]  # uint8 wraps, both ways
    changes = _SETS[cheapest] @ ((places[..., None] == best[1]) * steps[..., None])
    kept = costs < SPREAD
    sounds = firsts[:, None] + changes
    return Paths(kept.nonzero()[0], sounds[kept], (top.sum(1)[:, None] - costs)[kept])
