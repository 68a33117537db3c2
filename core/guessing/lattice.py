"""The sounds that each letter may have besides the one TBL gave it, and paths through them."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import prod
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jname.core.datafiles.arrays import read_arrays
from jname.core.rewriting.engine import Word

Choices = NDArray[np.uint8]  # word, letter, choice: the number of a sound
Scores = NDArray[np.float32]  # log probabilities
Rows = list[tuple[int, int]]

ALTERNATIVES = "generated/alternatives.npz"
PATHS = 14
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


def origin_key(origin: str, letter: str) -> str:
    """What a language's own choices for a letter are kept under."""
    return f"{origin}:{letter}"


class Lattice:
    def __init__(self, folder: Path) -> None:
        arrays = read_arrays(folder / ALTERNATIVES)
        self.sounds: list[str] = arrays["sounds"].tolist()
        self._names = np.array(self.sounds, object)
        self._rows = {key: row for row, key in enumerate(arrays["contexts"].tolist())}
        self._choices: Choices = arrays["choices"].astype(np.uint8)
        self._scores: Scores = arrays["scores"].astype(np.float32)

    def rows(self, word: Word, sounds: Sequence[str]) -> Rows | None:
        """Each letter's two rows of choices: its context's, and its language's.

        None if an edited rule gave a letter a sound that training never saw there.
        """
        get, rows = self._rows.get, []
        for letter, keys in zip(word.letters, contexts(word.letters, sounds), strict=True):
            if not (row := get(keys[0]) or get(keys[1]) or get(keys[2])):
                return None
            rows.append((row, get(origin_key(word.origin, letter), row)))
        return rows

    def look_up(self, rows: Sequence[Rows]) -> tuple[Choices, Scores]:
        """The choices of words of one length. A sound that both rows offer counts in the first."""
        numbers = np.array(rows)
        choices, scores = self._choices[numbers], self._scores[numbers]
        is_repeated = (choices[:, :, 1, :, None] == choices[:, :, 0, None, :]).any(3)
        scores[:, :, 1][is_repeated] = -np.inf
        shape = (*numbers.shape[:2], -1)
        return choices.reshape(shape), scores.reshape(shape)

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
    losses = np.minimum(top[..., None] - scores, SPREAD)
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
