"""The judge that ships: a small network that learns to score paths as the LSTM judge does."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from jname.core.training.ranker.network import CONTEXT, bounded

WIDTH, LOWER, UPPER = 64, 80, 64


class QuickJudge(nn.Module):
    """Corrects the encoder's odds for each sound, by its neighbours and by the path as a whole."""

    def __init__(self, sounds: int) -> None:
        super().__init__()
        self.letter = nn.Linear(CONTEXT, WIDTH)
        self.sounds = nn.Embedding(sounds, WIDTH)
        self.surprise = nn.Parameter(0.1 * torch.randn(WIDTH))
        self.lower = nn.Linear(3 * WIDTH, LOWER)
        self.upper = nn.Linear(3 * LOWER, UPPER)
        self.whole = nn.Linear(LOWER, UPPER, bias=False)
        self.correction = nn.Parameter(0.01 * torch.randn(UPPER))
        nn.init.normal_(self.sounds.weight, std=0.5)
        # Two units stay at the ends of tanh's range, for the reason that `Network.pin` gives.
        for layer in (self.letter, self.lower):
            layer.bias.data[:2] = torch.tensor([100, -100])

    def forward(self, odds: Tensor, context: Tensor, owners: Tensor, paths: Tensor) -> Tensor:
        """The log probability of each path, which spells the word that `owners` names."""
        return self.scores(chosen_odds(odds, owners, paths), context, owners, paths)

    def scores(self, chosen: Tensor, context: Tensor, owners: Tensor, paths: Tensor) -> Tensor:
        """The same, given only the odds of each path's own sounds."""
        letters = self.letter(bounded(context / 2)).index_select(1, owners)
        steps = (letters + self.sounds(paths) + chosen * self.surprise).tanh()
        lower = self.lower(_with_neighbours(steps)).tanh()
        upper = (self.upper(_with_neighbours(lower)) + self.whole(lower.mean(0))).relu()
        scores: Tensor = chosen.sum((0, 2)) + (upper.sum(0) * self.correction).sum(1)
        return scores


def chosen_odds(odds: Tensor, owners: Tensor, paths: Tensor) -> Tensor:
    """The encoder's odds for each sound of each path."""
    return odds.index_select(1, owners).gather(2, paths[..., None])


def _with_neighbours(steps: Tensor) -> Tensor:
    """Each letter's values between those of the letters before and after it."""
    padded = pad(steps, (0, 0, 0, 0, 1, 1))
    return torch.cat([padded[:-2], steps, padded[2:]], 2)
