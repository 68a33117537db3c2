"""Fits the weights that rank candidates, on development names that no model has seen."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from jname.core.choosing.candidates import Clues
from jname.core.choosing.hearing import COMMON_IN_ENGLISH
from jname.core.choosing.scoring import NONE, TRUST, WEIGHTS, about
from jname.core.converter import Converter
from jname.core.origin.model import OriginModel
from jname.core.result import ENGLISH, Query
from jname.core.training.evaluation import is_right
from jname.core.training.pairs import Pair
from jname.core.training.splits import Splits

PULL = 1.0  # of each weight towards zero, in names' worth
CLEAR = 0.7  # A Wikidata name counts as one language's when this share of its bearers is.
# Added to the fitted weights, where the development names differ from those that people ask about.
CORRECTIONS = {
    # Those with a known language are common ones. A rare name follows its language's rules more
    # often than they do, and is missed more often.
    "rules, careful": 1.3,
    "variant, careful": 0.6,
    "none, careful": 1.7,
    # Wikidata and the public dictionary spell a word for any bearer. Once the language is known,
    # its own list counts for more: Park in Korean is not パーク.
    "list, settled": 1.2,
    "list, careful": 1.2,
    "list, own script": 1.2,
    "list, by the rules": 1.5,
    "public, settled": -1.5,
}

_HEADER = """\
# The weight of each clue in a candidate's score, with the ranker and without it.
# Fitted by `jname build` on development names.
"""


class Trial(NamedTuple):
    """Development names, and one way of asking for them."""

    pairs: Sequence[Pair]  # A pair's language is given as the hint.
    dictionary: bool
    weight: float  # A listed name weighs at least 1, since few teach how far to trust the lists.


class Contest(NamedTuple):
    """One word's candidates. The last entrant stands for none of them."""

    trust: Clues
    entrants: list[Clues]
    listed: list[float]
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
    """Return the development names, in each of the ways that people ask for names."""
    origins = OriginModel(folder)
    lone, hinted = [], []
    for pair in splits.data.development:
        if not pair.name.isalpha():
            continue
        heard = origins.hear(pair.name)
        code, share = next(iter(heard.own_mix.items()))
        if code and share >= CLEAR:
            hinted.append(pair._replace(language=code))
        # A lone name that is common in English stays English, whoever Wikidata spells it for.
        if heard.english_use < COMMON_IN_ENGLISH or (code == ENGLISH and share >= CLEAR):
            lone.append(pair)
    english = splits.data.english_development
    return [
        Trial(lone, dictionary=True, weight=1),
        Trial(lone[::3], dictionary=False, weight=1),
        # Wikidata spells some languages loosely, which a caller who names one does not want.
        Trial(hinted, dictionary=True, weight=0.15),
        Trial(splits.own_development, dictionary=False, weight=1),
        Trial([pair._replace(language="") for pair in english], dictionary=True, weight=2),
        Trial(english, dictionary=True, weight=1),
        Trial(english, dictionary=False, weight=1),
    ]


def _contests(converter: Converter, trial: Trial) -> Iterator[Contest]:
    """Yield the candidates of each one-word name in a trial, marked as right or wrong."""
    queries = [Query(pair.name, pair.language) for pair in trial.pairs]
    names = converter.candidates(queries, dictionary=trial.dictionary)
    for pair, fields in zip(trial.pairs, names, strict=True):
        # An everyday word is spelt as one, whatever a namesake in Wikidata is called.
        if len(fields) != 1 or any(
            c.listed and c.dictionary == "UniDic" for c in fields[0].candidates
        ):
            continue
        with_b = converter.kana.twins.with_b
        [field], twins = fields, pair._replace(spellings=tuple(map(with_b, pair.spellings)))
        right = [
            any(is_right(with_b(k), twins, converter.kana) for k in (each.katakana, *each.also))
            # Wikidata has one of a name's spellings. A second source may confirm a list's other.
            or (each.listed > 0 and "public, alone" in each.clues)
            for each in field.candidates
        ]
        yield Contest(
            about(TRUST, field.circumstances()),
            [*(each.clues for each in field.candidates), about(NONE, field.circumstances())],
            [*(each.listed for each in field.candidates), 0],
            [*right, not any(right)],
            max(trial.weight, field.listed),
        )


def _fit(contests: Sequence[Contest]) -> dict[str, float]:
    """Return the weights that make the right entrants likeliest, by the sum in `Scorer.rank`."""
    entrants = [clues for contest in contests for clues in contest.entrants]
    trusts = [contest.trust for contest in contests]
    names = sorted({clue for clues in entrants + trusts for clue in clues})
    of_entrants, of_trusts = _weighted_sums(entrants, names), _weighted_sums(trusts, names)
    owners = torch.repeat_interleave(torch.tensor([len(each.entrants) for each in contests]))
    listed = torch.tensor([share for each in contests for share in each.listed], dtype=torch.double)
    right = torch.tensor([flag for each in contests for flag in each.right])
    importance = torch.tensor([each.weight for each in contests])
    weights = torch.zeros(len(names), dtype=torch.double, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=300, line_search_fn="strong_wolfe")

    def by_contest(values: Tensor) -> Tensor:
        return values.new_zeros(len(contests)).index_add(0, owners, values)

    def loss() -> Tensor:
        # A list's spellings get `trust` outright, and all entrants share the rest by their odds.
        trust, odds = of_trusts(weights).sigmoid(), of_entrants(weights).clamp(-80, 80).exp()
        contested = (1 - trust * by_contest(listed)) / by_contest(odds)
        won = trust * by_contest(listed * right) + contested * by_contest(odds * right)
        cost = PULL * weights.square().sum() - (importance * won.clamp(min=1e-12).log()).sum()
        optimiser.zero_grad()
        cost.backward()
        return cost

    optimiser.step(loss)
    fitted = zip(names, weights.tolist(), strict=True)
    return {name: weight + CORRECTIONS.get(name, 0) for name, weight in fitted}


def _weighted_sums(rows: Sequence[Clues], names: Sequence[str]) -> Callable[[Tensor], Tensor]:
    """Return a function from the weights to each row's weighted sum."""
    number = {name: i for i, name in enumerate(names)}
    places = torch.tensor([row for row, clues in enumerate(rows) for _ in clues])
    columns = torch.tensor([number[clue] for clues in rows for clue in clues])
    values = torch.tensor([float(value) for clues in rows for value in clues.values()])

    def sums(weights: Tensor) -> Tensor:
        return weights.new_zeros(len(rows)).index_add(0, places, weights[columns] * values)

    return sums
