"""The languages of one word's bearers: counted where it is known, and judged by its letters."""

from bisect import bisect_left, bisect_right
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from jname.core.datafiles.arrays import read_arrays
from jname.core.origin.evidence import Place
from jname.core.parsing.characters import is_latin, romanised

MODEL = "generated/origin.npz"
BUCKETS = 2**17
LETTERS_SAY = 1.5  # The classifier's opinion counts for this many bearers.
WITHOUT_ACCENTS = 6  # bearers at most, which an unknown Lǐ takes from Li
ELSEWHERE = 0.1  # Lang is Chinese as a first word, whatever it is as a last one.
FIRST = "^"  # marks the rows that count a word as the first of a name

Shares = NDArray[np.floating]  # a number for each of the model's languages


def normalised(odds: Shares) -> Shares:
    shares: Shares = odds / odds.sum()
    return shares


def hashed(word: str) -> int:
    return crc32(word.encode())


def runs(word: str) -> list[int]:
    """The word's runs of two to five bytes, each as the number of an embedding."""
    text = f"^{word}$".encode()
    pieces = (text[i : i + size] for size in range(2, 6) for i in range(len(text) - size + 1))
    return [crc32(piece) % BUCKETS for piece in pieces]


class WordOrigins:
    def __init__(self, folder: Path) -> None:
        arrays = read_arrays(folder / MODEL)
        self.codes: list[str] = arrays["codes"].tolist()  # "" stands for every other language
        self.prior: Shares = arrays["prior"].astype(np.float32)
        self._nobody: Shares = np.zeros(len(self.codes) + 1, np.float32)
        self._embeddings = arrays["embeddings"]
        self._hidden, self._hidden_bias, self._output, self._output_bias = (
            arrays[name].astype(np.float32)
            for name in ("hidden", "hidden_bias", "output", "output_bias")
        )
        # A row is a word's hash, a language and a count. A memory view is the quickest to search.
        self._words = arrays["words"].data
        self._languages = arrays["languages"].astype(np.uint8, copy=False)
        self._counts = arrays["counts"]

    def bearers(self, word: str, place: Place) -> tuple[Shares, float]:
        """How many people of each language bear the word, and how common it is in English use."""
        forms = [word] if is_latin(word) else [word, romanised(word)]
        counts = sum(map(self.counted, forms), self._nobody)
        if not counts.any() and not word.isascii():
            bare = self.counted(romanised(word))
            counts = bare * (WITHOUT_ACCENTS / max(float(bare.sum()), WITHOUT_ACCENTS))
            place = Place.ANY
        english_use = float(counts[-1])
        if place is not Place.ANY:
            first = sum((self.counted(FIRST + form) for form in forms), self._nobody)
            here = first if place is Place.FIRST else np.maximum(counts - first, 0)
            counts = here + ELSEWHERE * (counts - here)
        return counts[:-1] + LETTERS_SAY * self.classify(forms[-1]), english_use

    def classify(self, word: str) -> Shares:
        """Each language's probability, from the letters alone."""
        seen = runs(word)
        mean = self._embeddings.take(seen, 0).astype(np.float32).sum(0) / len(seen)
        hidden = np.maximum(mean @ self._hidden + self._hidden_bias, 0)
        scores = hidden @ self._output + self._output_bias
        return normalised(np.exp(scores - scores.max()))

    def counted(self, word: str) -> Shares:
        counts = self._nobody.copy()
        key = hashed(word)
        rows = slice(bisect_left(self._words, key), bisect_right(self._words, key))
        counts[self._languages[rows]] = self._counts[rows]
        return counts
