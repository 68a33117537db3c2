"""The sounds that each letter may have besides the one TBL gave it, and paths through them.

Say that the letters of "lana" have these choices. A choice's loss is how much less likely it is
than its letter's best, in nats.

    l         a         n         a
    r  0      a   0     n  0      a   0
              a-  1.2             a-  2.5
              e-  3.0

A path takes one choice for each letter, and its loss is their sum. These are kept:

    r a n a    0      ラナ
    r a- n a   1.2    ラーナ
    r a n a-   2.5    ラナー
    r e- n a   3.0    レーナ
    r a- n a-  3.7    ラーナー

The sixth, r e- n a-, loses 5.5, which is more than SPREAD.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from jname.core.datafiles.arrays import read_arrays
from jname.core.datafiles.documents import File
from jname.core.rewriting.engine import Word

Choices = NDArray[np.uint8]  # by word, letter and choice: the number of a sound
Scores = NDArray[np.float32]  # the log probability of each choice
Rows = list[tuple[int, int]]  # for each letter, its two rows in the table of choices
SoundPath = tuple[float, tuple[int, ...]]  # a log probability, and each letter's sound by number

ALTERNATIVES = "generated/alternatives.npz"
PATHS = 14
SPREAD = 5.0  # A path with this much loss is not worth a score.


def contexts(letters: str, sounds: Sequence[str]) -> list[tuple[str, str, str]]:
    """The keys under which each letter's choices are kept, the most telling first."""
    padded = f"^{letters}$"
    return [
        (f"{padded[i : i + 3]}{sound}", f".{padded[i + 1 : i + 3]}{sound}", f".{letter}.{sound}")
        for i, (letter, sound) in enumerate(zip(letters, sounds, strict=True))
    ]


def origin_key(origin: str, letter: str) -> str:
    """The key under which a language's own choices for a letter are kept."""
    return f"{origin}:{letter}"


class Lattice:
    """The table of choices. No key has row 0."""

    def __init__(self, file: File) -> None:
        arrays = read_arrays(file)
        self.sounds: list[str] = arrays["sounds"].tolist()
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
        """The choices of words of one length, with each letter's two rows side by side."""
        numbers = np.array(rows)
        shape = (*numbers.shape[:2], -1)
        choices, scores = self._choices.take(numbers, 0), self._scores.take(numbers, 0)
        return choices.reshape(shape), scores.reshape(shape)


def best_paths(choices: Choices, scores: Scores) -> list[list[SoundPath]]:
    """Each word's likeliest paths, best first. A sound that is offered twice counts at its best."""
    count, size, _ = scores.shape
    best = scores.max(2, keepdims=True)
    losses = best - scores
    near = (losses < SPREAD).nonzero()
    options: list[list[dict[int, float]]] = [[{} for _ in range(size)] for _ in range(count)]
    columns = (near[0], near[1], choices[near], losses[near])
    for word, letter, sound, loss in zip(*(column.tolist() for column in columns), strict=True):
        if loss < options[word][letter].get(sound, SPREAD):
            options[word][letter][sound] = loss
    return [
        [(top - loss, sounds) for loss, sounds in _cheapest(letters)]
        for top, letters in zip(best.sum((1, 2)).tolist(), options, strict=True)
    ]


def _cheapest(letters: Sequence[dict[int, float]]) -> list[tuple[float, tuple[int, ...]]]:
    """The paths with the least loss, given each letter's sounds and their losses."""
    paths: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    for options in letters:
        paths = [
            (so_far + loss, (*sounds, sound))
            for sound, loss in options.items()
            for so_far, sounds in paths
            if so_far + loss < SPREAD
        ]
        if len(paths) > PATHS:
            paths = sorted(paths)[:PATHS]
    return sorted(paths)
