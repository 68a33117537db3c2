"""Trains the ranker on the CPU and exports it for ONNX Runtime."""

import json
import random
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from tqdm import tqdm

from jname.core.guessing.ranker import ENCODER, JUDGE, Encoding, Vocabulary
from jname.core.guessing.styles import Tag
from jname.core.training.corpus import Example
from jname.core.training.ranker.distilling import lesson_of, teach
from jname.core.training.ranker.network import Network
from jname.core.training.ranker.quick_judge import QuickJudge

BATCH = 192
RATE = 4e-3
DECAY = 0.15  # The pairs are noisy: with less, the network learns them by heart.
# How often an epoch shows each example. Dictionaries teach less than they cost.
SHARES = {Tag.WIKIDATA: 1.0, Tag.OWN: 0.9, Tag.CONVERTER: 1.0, Tag.ENAMDICT: 0.6, Tag.UNIDIC: 0.3}
_RARE = 10  # A language file's sound that is seen less often than this counts as unknown.


def vocabulary_of(examples: Sequence[Example]) -> Vocabulary:
    """Collect the symbols that the networks need a number for."""
    ruled = Counter(sound for example in examples for sound in example.cues.ruled)
    tiers = (
        {letter for example in examples for letter in example.cues.word.letters},
        {phoneme for example in examples for phoneme in example.cues.word.phonemes},
        {sound for sound, count in ruled.items() if count >= _RARE},
        {code for example in examples for code in example.cues.mix if code},
        {sound for example in examples for sound in example.sounds},
    )
    return Vocabulary(*(["?", *sorted(symbols)] for symbols in tiers))


class Trainer:
    """Holds the networks, so that training can go on after an export."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        torch.manual_seed(0)
        self.vocabulary = vocabulary
        self.network = Network(vocabulary)
        self.quick_judge = QuickJudge(len(vocabulary.sounds))
        self._encoding = Encoding(vocabulary)
        self._random = random.Random(0)

    def fit(self, examples: Sequence[Example], epochs: int, rate: float = RATE) -> None:
        """Train the network on the examples, and then the quick judge on the network."""
        self._fit_network(examples, epochs, rate)
        self.distil(examples, epochs // 5 + 1, rate)

    def distil(self, examples: Sequence[Example], rounds: int, rate: float) -> None:
        """Teach the quick judge, on words made from so many rounds of the examples."""
        network = self.network.eval()
        batches = [batch for _ in range(rounds) for batch in self._epoch(examples)]
        lessons = []
        for batch in tqdm(batches, "Asking the judge", mininterval=5):
            symbols, tags, _ = self._tensors(batch)
            lessons.append(lesson_of(network, symbols, tags, self._random))
        teach(self.quick_judge, lessons, rate, self._random)

    def export(self, folder: Path) -> None:
        """Write ranker_letters.onnx and ranker_paths.onnx, with int8 weights."""
        encoder = self.network.eval().encoder
        symbols, tags = torch.zeros(3, 3, 2, dtype=torch.long), torch.zeros(2, len(encoder.tags))
        ids, owners = symbols[0], torch.zeros(2, dtype=torch.long)
        words = {0: "letter", 1: "word"}
        _export(
            encoder,
            {"symbols": (symbols, {1: "letter", 2: "word"}), "tags": (tags, {0: "word"})},
            {"odds": words, "context": words},
            folder / ENCODER,
        )
        odds, context = encoder(symbols, tags)
        _export(
            self.quick_judge,
            {
                "odds": (odds, words),
                "context": (context, words),
                "owners": (owners, {0: "path"}),
                "paths": (ids, {0: "letter", 1: "path"}),
            },
            {"scores": {0: "path"}},
            path := folder / JUDGE,
        )
        model = onnx.load(path)
        onnx.helper.set_model_props(model, {"vocabulary": json.dumps(self.vocabulary)})
        onnx.save(model, path)

    def _fit_network(self, examples: Sequence[Example], epochs: int, rate: float) -> None:
        batches = [batch for _ in range(epochs) for batch in self._epoch(examples)]
        parameters = [*self.network.train().parameters()]
        optimiser = torch.optim.AdamW(parameters, rate, (0.9, 0.98), weight_decay=DECAY, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 300, 1 - step / len(batches))
        )
        has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
        for batch in (progress := tqdm(batches, "Training the ranker", mininterval=5)):
            with torch.autocast("cpu", enabled=has_bfloat16):
                loss = self.network(*self._tensors(batch))
            optimiser.zero_grad()
            (loss / BATCH).backward()
            nn.utils.clip_grad_norm_(parameters, 5)
            optimiser.step()
            schedule.step()
            self.network.pin()
            progress.set_postfix(loss=loss.item() / len(batch), refresh=False)

    def _epoch(self, examples: Sequence[Example]) -> list[list[Example]]:
        """Shuffled batches, each of words of one length, so that nothing is padded."""
        by_length = defaultdict(list)
        for example in self._random.sample(examples, len(examples)):
            if self._random.random() < SHARES[example.source]:
                by_length[len(example.sounds)].append(example)
        batches = [g[i : i + BATCH] for g in by_length.values() for i in range(0, len(g), BATCH)]
        return self._random.sample(batches, len(batches))

    def _tensors(self, batch: list[Example]) -> tuple[Tensor, Tensor, Tensor]:
        """Turn a batch into the encoder's symbols and tags, and the right sounds."""
        rows, tags, chance = [], [], self._random.random
        for cues, sounds, source, is_said_in_english in batch:
            letters, phonemes, ruled = self._encoding.symbols(cues)
            # Hiding the tag half the time leaves "no tag" meaning any reading. Hiding the phonemes
            # teaches the English reading of words that CMUdict lacks.
            is_tagged = is_said_in_english and chance() < 0.5
            if chance() < (0.5 if is_tagged else 0.15):
                phonemes = [0] * len(letters)
            if chance() < 0.1:
                ruled = [0] * len(letters)
            rows.append(
                [letters, phonemes, ruled, [self._encoding.sounds.get(s, 0) for s in sounds]]
            )
            flags = [tag == source for tag in Tag]
            flags[Tag.SAID_IN_ENGLISH] = is_tagged
            tags.append([*flags, *self._encoding.shares(cues.mix)])
        tiers = torch.from_numpy(np.array(rows)).permute(1, 2, 0)
        return tiers[:3], torch.from_numpy(np.array(tags, np.float32)), tiers[3]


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
