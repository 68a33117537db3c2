"""Fits the model that tells English speakers' names from the rest."""

import math
import random
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from jname.core.datafiles.documents import Document
from jname.core.guessing.style import BUCKETS, features

EPOCHS = 12
REPEATS = 4  # at most, of a common name: Walker must not be lost among German ones
PEOPLE_PER_PERCENT = 2_500_000  # in the 1990 census
# A surname counts for less: many keep their foreign sound, and CMUdict knows the others.
GIVEN_FLOOR, SURNAME_FLOOR = 1_000, 20_000


def popular_names(given: Path, surnames: Path) -> dict[str, float]:
    """How strongly each name belongs to English speakers: 1 at the floor, more above it."""
    weights: dict[str, float] = {}
    for path, scale in ((given, 1 / GIVEN_FLOOR), (surnames, PEOPLE_PER_PERCENT / SURNAME_FLOOR)):
        for row in Document.read(path).text.splitlines()[1:]:
            name, count, *_ = row.lower().split("\t")
            weights[name] = max(weights.get(name, 0), math.sqrt(float(count) * scale))
    return weights


def write_popularity(path: Path, popular: Mapping[str, float], others: Iterable[str]) -> None:
    """Logistic regression. A name on both sides goes to the one that weighs more."""
    others = set(others)
    names = sorted(others | {name for name, weight in popular.items() if weight > 0.4})
    rows = [
        (features(name), popular.get(name, 0) >= 1 or name not in others)
        for name in names
        for _ in range(min(int(popular.get(name, 0)), REPEATS) + 1)
    ]
    weights, shuffle = [0.0] * BUCKETS, random.Random(0).shuffle
    for epoch in range(EPOCHS):
        shuffle(rows)
        for seen, is_popular in rows:
            step = (is_popular - 1 / (1 + math.exp(-sum([weights[f] for f in seen])))) * 0.1
            for feature in seen:
                weights[feature] += step * (1 - epoch / EPOCHS)
    np.savez_compressed(
        path, weights=np.clip(np.round(np.array(weights) * 8), -127, 127).astype(np.int8)
    )
