"""Learns by expectation maximisation which symbols each letter of a word stands for.

Given enough pairs such as ("hoax", o a k s), it finds that h is silent and that x is k s. A run of
symbols is a chunk. The model is a table of each chunk's probability for each letter.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

Symbols = tuple[str, ...]
_Floats = NDArray[np.float64]
_Ids = NDArray[np.intp]

ROUNDS = 10
SAMPLE = 30_000  # pairs that the first rounds learn from
MAX_CHUNKS = 180  # rarer ones are mostly noise, and a chunk's number must fit in a byte
MIN_LOG_ODDS = -4  # a letter's, on average, in a pair that aligns well


class _Group(NamedTuple):
    """Pairs of one shape, so that they are handled as one array."""

    members: list[int]
    letters: _Ids  # by pair and place
    chunks: _Ids  # by length, pair and end: the chunk that ends there, or 0 if there is none


def align(pairs: Sequence[tuple[str, Symbols]], longest: int) -> list[list[Symbols] | None]:
    """Return the 0 to `longest` symbols of each pair's letters, or None if it aligns badly."""
    alphabet = {letter: i for i, letter in enumerate(sorted({c for w, _ in pairs for c in w}))}
    chunk_ids: dict[Symbols | None, int] = {None: 0}
    groups = _group(pairs, alphabet, chunk_ids, longest)
    chunks = [chunk or () for chunk in chunk_ids]
    # Favouring one symbol a letter at first keeps long runs from swallowing their neighbours.
    table = np.tile([0.2 ** abs(len(chunk) - 1) for chunk in chunks], (len(alphabet), 1))
    table[:, 0] = 0
    step = len(pairs) // SAMPLE + 1
    for _ in trange(ROUNDS - 1, desc="Aligning letters", leave=False):
        counts = _expected_counts(groups, table, step)
        counts[:, 1:] += table[:, 1:] * 1e-3  # What the sample lacks stays possible.
        table = _shares(counts)
    # The last round reads every pair, and drops the rare chunks.
    counts = _expected_counts(groups, table, 1)
    counts[counts < np.minimum(3, counts.sum(1, keepdims=True) / 20)] = 0
    counts[:, np.argsort(-counts.sum(0), kind="stable")[MAX_CHUNKS:]] = 0
    table = _shares(counts)

    aligned: list[list[Symbols] | None] = [None] * len(pairs)
    for group in groups:
        paths, log_odds = _best_paths(group, table)
        for member, path, odds in zip(group.members, paths.tolist(), log_odds, strict=True):
            if odds > MIN_LOG_ODDS:
                aligned[member] = [chunks[chunk] for chunk in path]
    return aligned


def _expected_counts(groups: list[_Group], table: _Floats, step: int) -> _Floats:
    """Return how often each letter should stand for each chunk, in every `step`th pair."""
    counts = np.zeros_like(table)
    for group in groups:
        _expect(group.letters[::step], group.chunks[:, ::step], table, counts)
    return counts


def _shares(counts: _Floats) -> _Floats:
    shares: _Floats = counts / np.maximum(counts.sum(1, keepdims=True), 1e-30)
    return shares


def _group(
    pairs: Sequence[tuple[str, Symbols]],
    alphabet: dict[str, int],
    ids: dict[Symbols | None, int],
    longest: int,
) -> list[_Group]:
    """Group the pairs by their lengths, and number each new chunk in `ids`."""
    shapes = defaultdict(list)
    for i, (word, symbols) in enumerate(pairs):
        shapes[len(word), len(symbols)].append(i)
    groups = []
    for (_, size), members in sorted(shapes.items()):
        letters = np.array([[alphabet[letter] for letter in pairs[i][0]] for i in members])
        chunks = np.zeros((longest + 1, len(members), size + 1), np.intp)
        for length in range(min(longest, size) + 1):
            ends = range(length, size + 1)
            chunks[length, :, length:] = [
                [ids.setdefault(pairs[i][1][end - length : end], len(ids)) for end in ends]
                for i in members
            ]
        groups.append(_Group(members, letters, chunks))
    return groups


def _arrivals(reached: _Floats, steps: _Floats) -> _Floats:
    """Return the weight of reaching each end by a chunk of each length."""
    return np.stack([np.roll(reached, length, 1) for length in range(len(steps))]) * steps


def _start(chunks: _Ids) -> _Floats:
    """Return the weights before the first letter, when no pair has used a symbol."""
    reached = np.zeros(chunks.shape[1:])
    reached[:, 0] = 1
    return reached


def _expect(letters: _Ids, chunks: _Ids, table: _Floats, counts: _Floats) -> None:
    """Add how often each letter is expected to stand for each chunk (forward-backward)."""
    reached, trail = _start(chunks), []
    for column in letters.T:
        steps = table[column[:, None], chunks]
        arrivals = _arrivals(reached, steps)
        trail.append((column, steps, arrivals))
        reached = arrivals.sum(0)
    onward = np.zeros_like(reached)
    onward[:, -1] = 1 / np.maximum(reached[:, -1], 1e-200)
    for column, steps, arrivals in reversed(trail):
        cells = column[:, None] * table.shape[1] + chunks
        np.add.at(counts.ravel(), cells.ravel(), (arrivals * onward).ravel())
        onward = np.sum([np.roll(step * onward, -i, 1) for i, step in enumerate(steps)], 0)


def _best_paths(group: _Group, table: _Floats) -> tuple[_Ids, _Floats]:
    """Return each pair's likeliest chunks, and their mean log probability (Viterbi)."""
    reached, lengths = _start(group.chunks), []
    for column in group.letters.T:
        # A slight lean sends ties, as in "ll", to the earlier letter every time.
        arrivals = _arrivals(reached, table[column[:, None], group.chunks])
        lengths.append(arrivals.argmax(0))
        reached = arrivals.max(0) * (1 + 1e-9 * np.arange(reached.shape[1]))
    pair = np.arange(len(reached))
    end, path = np.full(len(pair), reached.shape[1] - 1), []
    for best in reversed(lengths):
        length = best[pair, end]
        path.append(group.chunks[length, pair, end])
        end = end - length
    return np.stack(path[::-1], 1), np.log(reached[:, -1] + 1e-300) / len(lengths)
