"""The languages of one word's bearers: counted where it is known, and judged by its letters."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, reduce
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from jname.core.datafiles.arrays import read_arrays
from jname.core.datafiles.documents import File
from jname.core.origin.evidence import Place
from jname.core.parsing.characters import is_latin, romanised

MODEL = "generated/origin.npz"
BUCKETS = 2**17
LETTERS_SAY = 1.5  # The classifier's opinion counts for this many bearers.
WITHOUT_ACCENTS = 6  # bearers at most, which an unknown Lǐ takes from Li
ELSEWHERE = 0.1  # Lang is Chinese as a first word, whatever it is as a last one.
FIRST = "^"  # marks the rows that count a word as the first of a name

Shares = NDArray[np.floating]  # a number for each of the model's languages


def total(amounts: Shares) -> float:
    """The sum. For so few numbers, Python's is quicker than NumPy's."""
    return sum(amounts.tolist(), 0.0)


def normalised(odds: Shares) -> Shares:
    return odds / total(odds)


def hashed(word: str) -> int:
    return crc32(word.encode())


def runs(word: str) -> list[int]:
    """The word's runs of two to five bytes, each as the number of an embedding."""
    text = f"^{word}$".encode()
    return [crc32(text[run]) % BUCKETS for run in _runs_of(len(text))]


@cache
def _runs_of(length: int) -> list[slice]:
    return [slice(i, i + size) for size in range(2, 6) for i in range(length - size + 1)]


class WordOrigins:
    """The table of bearers, and the classifier of letters."""

    def __init__(self, file: File) -> None:
        arrays = read_arrays(file)
        self.codes: list[str] = arrays["codes"].tolist()  # "" stands for every other language
        self.prior: Shares = arrays["prior"].astype(float)
        self._embeddings = arrays["embeddings"]
        self._hidden, self._hidden_bias, self._output, self._output_bias = (
            arrays[name].astype(float)
            for name in ("hidden", "hidden_bias", "output", "output_bias")
        )
        # A row is a word's hash, a language and a count. A memory view is the quickest to search.
        self._words = arrays["words"].data
        self._languages = arrays["languages"].astype(np.uint8, copy=False)
        self._counts = arrays["counts"]

    def bearers(self, word: str, place: Place) -> tuple[Shares, float]:
        """How many people of each language bear the word, and how common it is in English use."""
        forms = [word] if is_latin(word) else [word, romanised(word)]
        counts = self._counted_in_any(forms)
        if not word.isascii() and not counts.any():
            bare = self.counted(romanised(word))
            counts = bare * (WITHOUT_ACCENTS / max(total(bare), WITHOUT_ACCENTS))
            place = Place.ANY
        english_use = counts.item(-1)
        if place is not Place.ANY:
            here = self._counted_in_any(forms, FIRST)
            if place is Place.LAST:
                here = np.maximum(counts - here, 0)
            counts = here + ELSEWHERE * (counts - here)
        odds = self._odds_by_letters(forms[-1])
        return counts[:-1] + odds * (LETTERS_SAY / total(odds)), english_use

    def counted(self, word: str) -> Shares:
        """The word's known bearers in each language, and last of all its English use."""
        counts = np.zeros(len(self.codes) + 1)
        key = hashed(word)
        rows = slice(bisect_left(self._words, key), bisect_right(self._words, key))
        counts.put(self._languages[rows], self._counts[rows])
        return counts

    def _counted_in_any(self, forms: Sequence[str], mark: str = "") -> Shares:
        return reduce(np.add, [self.counted(mark + form) for form in forms])

    def _odds_by_letters(self, word: str) -> Shares:
        """Each language's odds, by the classifier."""
        seen = runs(word)
        mean = np.full(len(seen), 1 / len(seen)).dot(self._embeddings.take(seen, 0))
        hidden = np.maximum(mean.dot(self._hidden) + self._hidden_bias, 0)
        odds: Shares = np.exp(hidden.dot(self._output) + self._output_bias)
        return odds
