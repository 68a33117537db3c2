"""Learns which language a word is in from its runs of letters."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from tqdm import tqdm

from jname.core.origin.words import BUCKETS, runs

WIDTH, HIDDEN = 24, 96
BATCH = 2048
RATE = 0.01
DROPPED_RUNS = 0.35  # Without this, the network learns each word by its rarest run.
LEVELS = 15  # of an embedding's numbers, each side of zero; few levels compress well

_Floats = NDArray[np.float32]


class Classifier(nn.Module):
    def __init__(self, words: Sequence[str], languages: int) -> None:
        """Set up an untrained network. The other methods refer to `words` by their numbers."""
        super().__init__()
        torch.manual_seed(0)
        self.embeddings = nn.EmbeddingBag(BUCKETS, WIDTH, mode="mean")
        self.hidden = nn.Linear(WIDTH, HIDDEN)
        self.output = nn.Linear(HIDDEN, languages)
        nn.init.zeros_(self.embeddings.weight)
        seen = [np.array(runs(word), np.int32) for word in words]
        self._runs = torch.from_numpy(np.concatenate(seen))
        self._lengths = torch.tensor([*map(len, seen)])
        self._starts = self._lengths.cumsum(0) - self._lengths

    def forward(self, words: Tensor) -> Tensor:
        """Return each language's log probability, for the words with these numbers."""
        lengths = self._lengths[words]
        owners = torch.repeat_interleave(lengths)  # for each run in the batch, its word
        starts_in_batch = lengths.cumsum(0) - lengths
        places = torch.arange(len(owners)) + (self._starts[words] - starts_in_batch)[owners]
        if self.training:
            kept = torch.rand(len(owners)) > DROPPED_RUNS
            owners, places = owners[kept], places[kept]
        offsets = torch.searchsorted(owners, torch.arange(len(words)))
        mean = self.embeddings(self._runs[places].long(), offsets)
        scores: Tensor = self.output(self.hidden(mean).relu())
        return scores.log_softmax(1)

    def fit(self, targets: _Floats, epochs: int) -> None:
        """Learn each word's row of `targets`: its languages' shares, times its weight."""
        wanted = torch.from_numpy(targets)
        batches = [b for _ in range(epochs) for b in torch.randperm(len(wanted)).split(BATCH)]
        optimiser = torch.optim.AdamW(self.train().parameters(), RATE, eps=1e-6, fused=True)
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
        for batch in tqdm(batches, "Training the origin model", leave=False, mininterval=5):
            loss = -(self(batch) * wanted[batch]).sum(1).mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()

    @torch.no_grad()
    def probabilities(self) -> _Floats:
        """Return each language's probability, for every word."""
        self.eval()
        batches = torch.arange(len(self._lengths)).split(BATCH)
        chances: _Floats = torch.cat([self(batch) for batch in batches]).exp().numpy()
        return chances

    @torch.no_grad()
    def arrays(self) -> dict[str, NDArray[np.generic]]:
        """Return the weights as `WordOrigins` reads them."""
        embeddings = self.embeddings.weight.numpy()
        step = np.quantile(np.abs(embeddings), 0.999) / LEVELS
        return {
            "embeddings": np.round(embeddings / step).clip(-127, 127).astype(np.int8),
            "hidden": self.hidden.weight.numpy().T * step,
            "hidden_bias": self.hidden.bias.numpy(),
            "output": self.output.weight.numpy().T,
            "output_bias": self.output.bias.numpy(),
        }
