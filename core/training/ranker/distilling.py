"""Teaches the quick judge the scores that the LSTM judge gives."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from jname.core.guessing.lattice import best_paths
from jname.core.guessing.styles import Style, Tag
from jname.core.training.ranker.network import Network
from jname.core.training.ranker.quick_judge import QuickJudge, chosen_odds

EPOCHS = 6
SOFTNESS = 0.5  # Probabilities are compared at this power, so that faint paths count too.


class Lesson(NamedTuple):
    """The likely paths of some words of one length, with the LSTM judge's scores."""

    chosen: Tensor
    context: Tensor
    owners: Tensor
    paths: Tensor
    scores: Tensor


@torch.no_grad()
def lesson_of(network: Network, symbols: Tensor, tags: Tensor, chance: random.Random) -> Lesson:
    """Ask the network about a batch of training words, in the styles that callers ask for.

    It is too sure of words that it knows, so half of them take their ending from another.
    """
    _, length, count = symbols.shape
    cut, half = chance.randrange(length), count // 2
    symbols[:, cut:, :half] = symbols[:, cut:, :half].roll(1, 2)
    styles = chance.choices([*Style], k=count)
    tags[:, : len(Tag)] = torch.tensor([style.value for style in styles])
    odds, context = network.encoder(symbols, tags)
    by_word = odds.transpose(0, 1).numpy()
    every_sound = np.broadcast_to(np.arange(odds.shape[2], dtype=np.uint8), by_word.shape)
    found = best_paths(every_sound, by_word)
    owners = torch.tensor([word for word, paths in enumerate(found) for _ in paths])
    paths = torch.tensor([sounds for paths in found for _, sounds in paths]).T
    scores = network.judge(odds, context, owners, paths)
    return Lesson(chosen_odds(odds, owners, paths), context, owners, paths, scores)


def teach(judge: QuickJudge, lessons: Sequence[Lesson], rate: float, chance: random.Random) -> None:
    """Fit the judge to the lessons' scores."""
    course = [each for _ in range(EPOCHS) for each in chance.sample(lessons, len(lessons))]
    optimiser = torch.optim.AdamW(judge.parameters(), rate, (0.9, 0.98), weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 100, 1 - step / len(course))
    )
    for chosen, context, owners, paths, scores in tqdm(course, "Distilling", mininterval=5):
        ours = SOFTNESS * judge.scores(chosen, context, owners, paths)
        # Poisson's loss, which is least where the two agree, and needs no sum to be 1.
        loss = (ours.exp() - (SOFTNESS * scores).exp() * ours).sum()
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(judge.parameters(), 100)
        optimiser.step()
        schedule.step()
