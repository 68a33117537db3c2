"""Tells from a name's letters whether it is one that English speakers bear."""

from enum import IntEnum
from pathlib import Path
from zlib import crc32

import numpy as np

from jname.core.datafiles.arrays import read_arrays

BUCKETS = 2**18


class Style(IntEnum):
    """Whose way of saying a name to follow."""

    WORLD = 0  # its bearers', wherever they live
    POPULAR = 1  # its bearers' in English-speaking countries: Janet, but also José
    ENGLISH = 2  # that of an English speaker who reads it aloud


def features(letters: str) -> list[int]:
    """The whole word and its runs of three and five letters, hashed."""
    text = f"^{letters}$".encode()
    runs = [text[i : i + size] for size in (3, 5) for i in range(len(text) - size + 1)]
    return [crc32(run) % BUCKETS for run in (b"", text, text + b"!", text + b"?", *runs)]


class Popularity:
    """A linear model that weighs US name counts against names from everywhere."""

    def __init__(self, path: Path) -> None:
        self._weights = memoryview(read_arrays(path)["weights"].astype(np.int8).tobytes()).cast("b")

    def style(self, letters: str) -> Style:
        weights = self._weights
        is_popular = sum([weights[feature] for feature in features(letters)]) > 0
        return Style.POPULAR if is_popular else Style.WORLD
