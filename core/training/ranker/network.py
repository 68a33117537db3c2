"""The ranker: an encoder that reads the letters once, and a judge that scores each spelling.

The two are trained together. The judge is too slow to ship, and teaches the quick judge.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, pad

from jname.core.guessing.ranker import Vocabulary
from jname.core.guessing.styles import Tag

INPUT, HIDDEN, CONTEXT, JUDGE = 128, 192, 64, 80
DROPOUT, LIGHT_DROPOUT = 0.3, 0.1
START = 255  # stands before the first sound and after the last


def bounded(values: Tensor) -> Tensor:
    """Squash into [-1, 1] and hold the last two channels at the ends; see `Network.pin`."""
    return pad(pad(values.tanh(), (0, 1), value=1), (0, 1), value=-1)


class Encoder(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        letters, phonemes, ruled, languages, self.sounds = map(len, vocabulary)
        self.letters = nn.Embedding(letters, INPUT - 2)
        self.phonemes = nn.Embedding(phonemes, INPUT - 2)
        self.ruled = nn.Embedding(ruled, INPUT - 2)
        self.tags = nn.Parameter(0.2 * torch.randn(len(Tag) + languages, INPUT - 2))
        self.lower = nn.LSTM(INPUT, HIDDEN, bidirectional=True)
        self.upper = nn.LSTM(2 * HIDDEN, HIDDEN, bidirectional=True)
        self.head = nn.Linear(2 * HIDDEN, self.sounds + CONTEXT - 2)
        nn.init.normal_(self.letters.weight, std=0.5)
        nn.init.normal_(self.phonemes.weight, std=0.3)
        nn.init.normal_(self.ruled.weight, std=0.3)

    def forward(self, symbols: Tensor, tags: Tensor) -> tuple[Tensor, Tensor]:
        """Each letter's log probability of each sound, and its context.

        `symbols` is indexed by tier, letter and word; the results by letter and word.
        """
        embedded = self.letters(symbols[0]) + self.phonemes(symbols[1]) + self.ruled(symbols[2])
        # A plain product and sum, since int8 would scale a matrix product by the whole batch.
        embedded = embedded + (tags[..., None] * self.tags).sum(1)
        lower, _ = self.lower(bounded(dropout(embedded, LIGHT_DROPOUT, self.training)))
        upper, _ = self.upper(dropout(lower, DROPOUT, self.training))
        output = self.head(dropout(lower + upper, DROPOUT, self.training))
        return output[..., : self.sounds].float().log_softmax(-1), output[..., self.sounds :]


class Judge(nn.Module):
    """Corrects the encoder's odds by the sounds before each letter, and by those after it."""

    def __init__(self, sounds: int) -> None:
        super().__init__()
        self.sounds = nn.ModuleList(nn.Embedding(START + 1, CONTEXT - 2) for _ in range(2))
        self.readers = nn.ModuleList(nn.LSTM(CONTEXT, JUDGE) for _ in range(2))
        self.heads = nn.ModuleList(nn.Linear(JUDGE, sounds) for _ in range(2))
        for weight in self.sounds.parameters():
            nn.init.normal_(weight, std=0.3)

    def forward(self, odds: Tensor, context: Tensor, owners: Tensor, paths: Tensor) -> Tensor:
        """The log probability of each path, which spells the word that `owners` names."""
        scores: list[Tensor] = []
        for embed, read, head in zip(self.sounds, self.readers, self.heads, strict=True):
            previous = pad(paths[:-1], (0, 0, 1, 0), value=START)
            state, _ = read(bounded(context.index_select(1, owners) + embed(previous)))
            state = dropout(state, LIGHT_DROPOUT, self.training)
            logits = odds.index_select(1, owners) + head(state)
            scores.append(logits.log_softmax(-1).gather(2, paths[..., None]).sum((0, 2)))
            odds, context, paths = odds.flip(0), context.flip(0), paths.flip(0)
        return (scores[0] + scores[1]) / 2


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.encoder = Encoder(vocabulary)
        self.judge = Judge(len(vocabulary.sounds))
        self.pin()

    def forward(self, symbols: Tensor, tags: Tensor, paths: Tensor) -> Tensor:
        """The loss, summed over the words."""
        odds, context = self.encoder(symbols, tags)
        judged = self.judge(odds, context, torch.arange(paths.shape[1]), paths)
        loss: Tensor = -judged.sum() - 0.5 * odds.gather(2, paths[..., None]).sum()
        return loss

    @torch.no_grad()
    def pin(self) -> None:
        """Hold two units of every LSTM at the highest and lowest value that any unit can reach.

        int8 inference scales each tensor by its range. With the range fixed, a name gets the same
        answer alone as in a batch.
        """
        for name, values in self.named_parameters():
            if "_ih_" in name or "_hh_" in name:
                gates = values.view(4, len(values) // 4, -1)  # input, forget, cell, output
                units = gates[:, :2]
                units[:] = 10 if "bias" in name else 0
                units[2, 1] *= -1
