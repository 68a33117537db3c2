"""The sounds that each letter may have besides the one TBL gave it, and paths through them."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jname.core.files import RulesError, read_bytes

Choices = NDArray[np.uint8]  # word, letter, choice: the number of a sound
Scores = NDArray[np.float32]  # log probabilities

PATHS = 24
SPREAD = 5.0  # a path this much less likely than the best, in nats, is not worth a score


def read_arrays(path: Path) -> dict[str, NDArray[np.generic]]:
    try:
        return dict(np.load(io.BytesIO(read_bytes(path))))
    except (ValueError, EOFError, TypeError, zipfile.BadZipFile):
        raise RulesError(path.name, None, "is damaged; restore or rebuild it") from None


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


def best_paths(choices: Choices, scores: Scores) -> list[list[tuple[float, bytes]]]:
    """For each word, its likeliest sound sequences, each with its negative log probability."""
    best = scores.argmax(2)[..., None]
    top = np.take_along_axis(scores, best, 2)
    costs = top - scores
    np.put_along_axis(costs, best, SPREAD, 2)
    firsts = np.take_along_axis(choices, best, 2)
    paths = [
        [(cost, first.tobytes())]
        for cost, first in zip((-top.sum((1, 2))).tolist(), firsts, strict=True)
    ]
    words, places, _ = near = np.nonzero(costs < SPREAD)
    order = np.argsort(costs[near], kind="stable")
    swaps = (column[order].tolist() for column in (words, places, choices[near], costs[near]))
    for word, place, sound, extra in zip(*swaps, strict=True):
        found = paths[word]
        least, first = found[0]
        room = (found[-1][0] if len(found) == PATHS else least + SPREAD) - extra
        if room > least:
            swap, old = bytes([sound]), first[place]
            found += [
                (cost + extra, path[:place] + swap + path[place + 1 :])
                for cost, path in found
                if cost < room and path[place] == old
            ]
            found[1:] = sorted(found[1:])[: PATHS - 1]
    return paths
