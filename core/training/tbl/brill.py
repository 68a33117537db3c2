"""Learns rules greedily, as Brill did, rescoring only around the letters that a rule changes.

A candidate rule is one integer. From the highest byte down, it holds the template's number, a byte
for each symbol that the template sees, and the sound that it writes. Without that last byte it is
a context. A candidate's score is the letters that it would fix minus those that it would break.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jname.core.rewriting.engine import Word
from jname.core.rewriting.notation import EDGE
from jname.core.training.tbl.templates import REACH, TEMPLATES, Feature, write_rule

MIN_GAIN = 3
_UNKNOWN = ""  # the phoneme of a word that has no pronunciation; no rule may ask for it
_SOUND_REACH = max(abs(at) for template in TEMPLATES for tier, at in template if tier == "sound")
_FEATURES = sorted({feature for template in TEMPLATES for feature in template})
_WIDTH = max(map(len, TEMPLATES))

_Ints = NDArray[np.int64]


class Learned(NamedTuple):
    text: str
    fixed: int
    broken: int


class _Corpus:
    """All words end to end, as one array of numbered symbols for each tier."""

    def __init__(
        self,
        words: Sequence[Word],
        start: Sequence[Sequence[str]],
        truth: Sequence[Sequence[str]],
        classes: Mapping[str, str],
    ) -> None:
        kind = {letter: name for name, letters in classes.items() for letter in letters}
        self.symbols: dict[str, dict[str, int]] = defaultdict(lambda: {EDGE: 0})
        self.tiers = {
            "letter": self._join("letter", [word.letters for word in words]),
            "class": self._join("class", [[kind[c] for c in word.letters] for word in words]),
            "phoneme": self._join(
                "phoneme", [word.phonemes or [_UNKNOWN] * len(word.letters) for word in words]
            ),
            "sound": self._join("sound", start),
        }
        self.truth = self._join("sound", truth)
        letters = self.tiers["letter"]
        edges = np.flatnonzero(letters == 0)
        self._ends = edges[np.searchsorted(edges, np.arange(len(letters)))]
        self.places = [np.flatnonzero(letters == i) for i in self.symbols["letter"].values()]
        self._weights = np.zeros((len(_FEATURES), len(TEMPLATES)), np.int64)
        for i, template in enumerate(TEMPLATES):
            for place, feature in enumerate(template):
                self._weights[_FEATURES.index(feature), i] = 256**place
        self._template_ids = np.arange(len(TEMPLATES)) * 256**_WIDTH

    def _join(self, tier: str, words: Sequence[Sequence[str]]) -> NDArray[np.uint8]:
        """Number a tier's symbols, and put enough edges between words to keep rules inside one."""
        ids, gap = self.symbols[tier], [EDGE] * REACH
        symbols = (symbol for word in [[], *words] for symbol in (*word, *gap))
        return np.fromiter((ids.setdefault(symbol, len(ids)) for symbol in symbols), np.uint8)

    def read(self, feature: Feature, places: _Ints) -> NDArray[np.uint8]:
        """Return a feature's value at each place."""
        tier, offset = feature
        if tier == "ending":
            return self.tiers["letter"][self._ends[places] + offset]
        return self.tiers[tier][places + offset]

    def contexts(self, places: _Ints) -> _Ints:
        """Return what each template sees at each place."""
        seen = np.stack([self.read(feature, places) for feature in _FEATURES], 1)
        contexts: _Ints = seen @ self._weights + self._template_ids
        return contexts


class _Scores:
    """Every candidate's score, and a queue that holds at least the good ones."""

    def __init__(self) -> None:
        self._breaks: dict[int, int] = {}  # by context: letters that are already right
        self._fixes: dict[int, int] = {}  # by candidate
        self._promising: dict[int, set[int]] = defaultdict(set)
        self._queue: list[tuple[int, int]] = []

    def count(self, contexts: _Ints, truth: _Ints, is_right: NDArray[np.bool_], sign: int) -> None:
        """Add one observation for each context, or with a `sign` of -1, withdraw it."""
        raised: set[int] = set()
        for context, times in _tally(contexts[is_right]):
            self._breaks[context] = self._breaks.get(context, 0) + sign * times
            if sign < 0 and context in self._promising:
                raised |= self._promising[context]
        for candidate, times in _tally((contexts * 256 + truth)[~is_right]):
            self._fixes[candidate] = self._fixes.get(candidate, 0) + sign * times
            if sign > 0 and self._fixes[candidate] >= MIN_GAIN:
                self._promising[candidate >> 8].add(candidate)
                raised.add(candidate)
        for candidate in raised:
            self._offer(candidate)

    def best(self) -> Iterator[tuple[int, int, int]]:
        """Yield the current best candidate, with what it fixes and breaks, while one gains."""
        while self._queue:
            loss, candidate = heapq.heappop(self._queue)
            fixed, broken = self._fixes[candidate], self._breaks.get(candidate >> 8, 0)
            if broken - fixed == loss:
                yield candidate, fixed, broken
            else:  # Its score has changed since it was queued.
                self._offer(candidate)

    def _offer(self, candidate: int) -> None:
        # Ties go to the lower number, which is the simpler template.
        gain = self._fixes[candidate] - self._breaks.get(candidate >> 8, 0)
        if gain >= MIN_GAIN:
            heapq.heappush(self._queue, (-gain, candidate))


def _tally(values: _Ints) -> Iterator[tuple[int, int]]:
    distinct, times = np.unique(values, return_counts=True)
    return zip(distinct.tolist(), times.tolist(), strict=True)


def learn(
    words: Sequence[Word],
    start: Sequence[Sequence[str]],
    truth: Sequence[Sequence[str]],
    classes: Mapping[str, str],
    *,
    origin: str = "",
) -> Iterator[Learned]:
    """Yield the rules, best first, that take the words' sounds from `start` towards `truth`."""
    corpus, scores = _Corpus(words, start, truth, classes), _Scores()
    sounds = corpus.tiers["sound"]
    names = {tier: list(ids) for tier, ids in corpus.symbols.items()}
    names["ending"] = names["letter"]

    def count(places: _Ints, contexts: _Ints, chosen: NDArray[np.bool_], sign: int) -> None:
        """Add or withdraw the `chosen` ones of the contexts at some places."""
        owners = places[np.nonzero(chosen)[0]]
        wanted = corpus.truth[owners]
        scores.count(contexts[chosen], wanted.astype(np.int64), wanted == sounds[owners], sign)

    for places in corpus.places[1:]:
        contexts = corpus.contexts(places)
        count(places, contexts, np.ones(contexts.shape, bool), 1)

    for candidate, fixed, broken in scores.best():
        sound, *values, template = candidate.to_bytes(_WIDTH + 2, "little")
        asked = dict(zip(TEMPLATES[template], values, strict=False))
        wording = {feature: names[feature[0]][value] for feature, value in asked.items()}
        if any(tier == "phoneme" and name == _UNKNOWN for (tier, _), name in wording.items()):
            continue

        # Find the letters that the rule changes, and those whose contexts can see them.
        matches = corpus.places[asked["letter", 0]]
        for feature, value in asked.items():
            matches = matches[corpus.read(feature, matches) == value]
        near = np.unique(matches[:, None] + np.arange(-_SOUND_REACH, _SOUND_REACH + 1))
        near = near[corpus.tiers["letter"][near] > 0]

        # Count the changed contexts with the new sounds, and withdraw them with the old ones.
        before, old = corpus.contexts(near), sounds[matches]
        sounds[matches] = sound
        after = corpus.contexts(near)
        count(near, after, before != after, 1)
        sounds[matches] = old
        count(near, before, before != after, -1)
        sounds[matches] = sound
        yield Learned(write_rule(wording, names["sound"][sound], origin), fixed, broken)
