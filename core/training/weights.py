"""Fits the weights that rank candidates, on development names that no model has seen."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch

from jname.core.choosing.candidates import Clues
from jname.core.choosing.scoring import WEIGHTS
from jname.core.choosing.twins import with_b
from jname.core.converter import Converter
from jname.core.origin.model import OriginModel
from jname.core.parsing.parser import name_key
from jname.core.result import ENGLISH, Query
from jname.core.training.evaluation import is_right
from jname.core.training.pairs import Pair
from jname.core.training.splits import Splits

PULL = 1.0  # of each weight towards zero, in names' worth
CLEAR = 0.7  # A Wikidata name counts as one language's when this share of its bearers is.

_HEADER = """\
# The weight of each clue in a candidate's score, with the ranker and without it.
# Fitted by `jname build` on development names.
"""


class Trial(NamedTuple):
    """Development names, and one way of asking for them."""

    pairs: Sequence[Pair]  # A pair's language is given as the hint.
    dictionary: bool
    weight: float


class Contest(NamedTuple):
    """One word's candidates. The last entrant stands for none of them."""

    entrants: list[Clues]
    right: list[bool]
    weight: float


def fit_weights(splits: Splits, folder: Path) -> None:
    """Write weights.yaml in a folder whose models never saw the development names."""
    trials, lines = _trials(splits, folder), [_HEADER]
    for section in ("ranker", "tbl"):
        converter = Converter(folder, custom=[], ranker=section == "ranker")
        weights = _fit([contest for trial in trials for contest in _contests(converter, trial)])
        lines += [f"{section}:", *(f"  '{clue}': {weights[clue]:.3f}" for clue in sorted(weights))]
    (folder / WEIGHTS).write_text("\n".join(lines) + "\n", encoding="utf-8")


def _trials(splits: Splits, folder: Path) -> list[Trial]:
    origins = OriginModel(folder)
    wikidata = [pair for pair in splits.data.development if pair.name.isalpha()]
    hinted = []
    for pair in wikidata:
        code, share = next(iter(origins.own_mix(origins.hear(name_key(pair.name))).items()))
        if code and share >= CLEAR:
            hinted.append(pair._replace(language=code))
    english = splits.data.english_development
    return [
        Trial(wikidata, dictionary=True, weight=1),
        Trial(wikidata[::3], dictionary=False, weight=1),
        # Wikidata spells some languages loosely, which a caller who names one does not want.
        Trial(hinted, dictionary=True, weight=0.3),
        Trial(splits.own_development, dictionary=False, weight=1),
        Trial([pair._replace(language="") for pair in english], dictionary=True, weight=3),
        Trial([pair._replace(language=ENGLISH) for pair in english], dictionary=True, weight=1),
        Trial(english, dictionary=False, weight=1),
    ]


def _contests(converter: Converter, trial: Trial) -> Iterator[Contest]:
    queries = [Query(pair.name, pair.language) for pair in trial.pairs]
    names = converter.candidates(queries, dictionary=trial.dictionary)
    for pair, fields in zip(trial.pairs, names, strict=True):
        if len(fields) == 1:
            candidates = fields[0].candidates
            twins = pair._replace(spellings=tuple(map(with_b, pair.spellings)))
            right = [is_right(twin, twins, converter.kana) for twin in candidates]
            entrants = [*(each.clues for each in candidates.values()), fields[0].doubts]
            yield Contest(entrants, [*right, not any(right)], trial.weight)


def _fit(contests: Sequence[Contest]) -> dict[str, float]:
    """The weights under which the right entrants are likeliest."""
    entrants = [clues for contest in contests for clues in contest.entrants]
    number = {clue: i for i, clue in enumerate(sorted({c for clues in entrants for c in clues}))}
    cells = [
        (row, number[c], value) for row, clues in enumerate(entrants) for c, value in clues.items()
    ]
    rows, columns, values = map(torch.tensor, zip(*cells, strict=True))
    owners = torch.repeat_interleave(torch.tensor([len(each.entrants) for each in contests]))
    right = torch.tensor([is_right for contest in contests for is_right in contest.right])
    importance = torch.tensor([contest.weight for contest in contests], dtype=torch.double)
    weights = torch.zeros(len(number), dtype=torch.double, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=400, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        scores = weights.new_zeros(len(entrants)).index_add(0, rows, weights[columns] * values)
        odds = scores.clamp(-80, 80).exp()
        total = weights.new_zeros(len(contests)).index_add(0, owners, odds)
        won = weights.new_zeros(len(contests)).index_add(0, owners[right], odds[right])
        cost = (importance * (total / won).log()).sum() + PULL * weights.square().sum()
        optimiser.zero_grad()
        cost.backward()
        return cost

    optimiser.step(loss)
    return dict(zip(number, weights.tolist(), strict=True))
