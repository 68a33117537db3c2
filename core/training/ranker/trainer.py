"""Trains the ranker on the CPU and exports it for ONNX Runtime."""

import json
import random
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from tqdm import tqdm

from jname.core.guessing.style import Style
from jname.core.training.corpus import Example, Origin
from jname.core.training.ranker.network import Encoder, Network

BATCH = 192
RATE = 4e-3
DECAY = 0.2  # The pairs are noisy: with less, the network learns them by heart.
# How often an epoch shows each example. Dictionaries teach less than they cost.
SHARES = {
    Origin.WIKIDATA: 1.0,
    Origin.OWN: 1.0,
    Origin.CONVERTER: 1.0,
    Origin.ENAMDICT: 0.6,
    Origin.UNIDIC: 0.4,
}
ENGLISH = len(Origin)  # the tag after the origins
# Each style is a blend of the tags, chosen on the development sets.
TAGS: dict[Style, dict[int, float]] = {
    Style.WORLD: {Origin.WIKIDATA: 1.0},
    Style.POPULAR: {Origin.WIKIDATA: 0.6, Origin.OWN: 0.4, ENGLISH: 0.1},
    Style.ENGLISH: {Origin.OWN: 0.5, Origin.CONVERTER: 0.5, ENGLISH: 0.5},
}


class Vocabulary(NamedTuple):
    """Symbols in the order of their numbers. The first of each kind stands for the unknown."""

    letters: list[str]
    phonemes: list[str]
    sounds: list[str]

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Vocabulary":
        columns = zip(*((*e.word[:2], e.sounds) for e in examples), strict=True)
        return cls(*(["?", *sorted({s for row in column for s in row})] for column in columns))

    def numbers(self) -> list[dict[str, int]]:
        return [{symbol: i for i, symbol in enumerate(symbols)} for symbols in self]


class Trainer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        torch.manual_seed(0)
        self.vocabulary = vocabulary
        letters, phonemes, sounds = map(len, vocabulary)
        self.network = Network(letters, phonemes, ENGLISH + 1, sounds)
        self._random = random.Random(0)

    def fit(self, examples: Sequence[Example], epochs: int, rate: float = RATE) -> None:
        batches = [batch for _ in range(epochs) for batch in self._epoch(examples)]
        parameters = [*self.network.train().parameters()]
        optimiser = torch.optim.AdamW(parameters, rate, (0.9, 0.98), weight_decay=DECAY, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 300, 1 - step / len(batches))
        )
        numbers = self.vocabulary.numbers()
        has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
        for batch in (progress := tqdm(batches, "Training the ranker", mininterval=5)):
            with torch.autocast("cpu", enabled=has_bfloat16):
                loss = self.network(*self._tensors(batch, numbers))
            optimiser.zero_grad()
            (loss / BATCH).backward()
            nn.utils.clip_grad_norm_(parameters, 5)
            optimiser.step()
            schedule.step()
            self.network.pin()
            progress.set_postfix(loss=loss.item() / len(batch), refresh=False)

    def export(self, folder: Path) -> None:
        """Write ranker_letters.onnx and ranker_paths.onnx, with int8 weights."""
        encoder = _StyledEncoder(self.network.eval().encoder).eval()
        ids, owners = torch.zeros(3, 2, dtype=torch.long), torch.zeros(2, dtype=torch.long)
        words = {0: "letter", 1: "word"}
        _export(
            encoder,
            {"letters": (ids, words), "phonemes": (ids, words), "styles": (owners, {0: "word"})},
            {"odds": words, "context": words},
            folder / "generated/ranker_letters.onnx",
        )
        odds, context = encoder(ids, ids, owners)
        _export(
            self.network.judge,
            {
                "odds": (odds, words),
                "context": (context, words),
                "owners": (owners, {0: "path"}),
                "paths": (ids, {0: "letter", 1: "path"}),
            },
            {"scores": {0: "path"}},
            path := folder / "generated/ranker_paths.onnx",
        )
        model = onnx.load(path)
        onnx.helper.set_model_props(model, {"vocabulary": json.dumps(self.vocabulary)})
        onnx.save(model, path)

    def _epoch(self, examples: Sequence[Example]) -> list[list[Example]]:
        """Shuffled batches, each of words of one length, so that nothing is padded."""
        by_length = defaultdict(list)
        for example in self._random.sample(examples, len(examples)):
            if self._random.random() < SHARES[example.origin]:
                by_length[len(example.sounds)].append(example)
        batches = [g[i : i + BATCH] for g in by_length.values() for i in range(0, len(g), BATCH)]
        return self._random.sample(batches, len(batches))

    def _tensors(self, batch: list[Example], numbers: list[dict[str, int]]) -> Iterator[Tensor]:
        rows, tags = [], []
        for (letters, phonemes, is_english), sounds, origin in batch:
            # Hiding the tag half the time leaves "no tag" meaning any reading. Hiding the phonemes
            # teaches the English reading of words that CMUdict lacks.
            is_tagged = is_english and self._random.random() < 0.5
            if not phonemes or self._random.random() < (0.5 if is_tagged else 0.15):
                phonemes = "?" * len(letters)
            tiers: list[Sequence[str]] = [letters, phonemes, sounds]
            rows.append([[numbers[i].get(s, 0) for s in tier] for i, tier in enumerate(tiers)])
            tags.append([*(origin == other for other in Origin), is_tagged])
        letter_ids, phoneme_ids, paths = torch.tensor(rows).permute(1, 2, 0)
        return iter((letter_ids, phoneme_ids, torch.tensor(tags).float(), paths))


class _StyledEncoder(nn.Module):
    """Takes a style's number in place of training's tags."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.tags = torch.tensor([[TAGS[s].get(t, 0.0) for t in range(ENGLISH + 1)] for s in Style])

    def forward(self, letters: Tensor, phonemes: Tensor, styles: Tensor) -> tuple[Tensor, Tensor]:
        return self.encoder.forward(letters, phonemes, self.tags[styles])


_Axes = dict[int, str]


def _export(
    module: nn.Module,
    inputs: dict[str, tuple[Tensor, _Axes]],
    outputs: dict[str, _Axes],
    path: Path,
) -> None:
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module,
            tuple(sample for sample, _ in inputs.values()),
            path,
            dynamo=False,
            input_names=[*inputs],
            output_names=[*outputs],
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()} | outputs,
        )
    quantize_dynamic(
        path, path, per_channel=True, reduce_range=True, op_types_to_quantize=["LSTM", "MatMul"]
    )
