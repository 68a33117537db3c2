"""Runs the neural ranker, which orders the spellings that TBL leaves open."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from jname.core.datafiles.documents import File, RulesError
from jname.core.guessing.cues import Cues
from jname.core.guessing.lattice import Choices, Scores, SoundPath, best_paths
from jname.core.guessing.styles import Style
from jname.core.result import Mix

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

ENCODER, JUDGE = "generated/ranker_letters.onnx", "generated/ranker_paths.onnx"
TBL_SAY = 0.1  # the weight of TBL's odds, beside the encoder's, in picking paths to score


def _session(model: File) -> InferenceSession:
    """Load one model. Raises RulesError."""
    # Unless told so before it is imported, ONNX Runtime collects usage reports for its maker.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The model is too small to gain from more.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    try:
        return onnxruntime.InferenceSession(
            model.data, options, ["CPUExecutionProvider"], enable_fallback=0
        )
    except Exception:  # ONNX Runtime's errors share no narrower class.
        raise RulesError(model.name, None, "is damaged; restore or rebuild it") from None


class Vocabulary(NamedTuple):
    """The ranker's symbols in the order of their numbers. The first of each is the unknown one."""

    letters: list[str]
    phonemes: list[str]
    ruled: list[str]
    languages: list[str]
    sounds: list[str]


class Encoding:
    """Turns cues into the ranker's inputs."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        numbers = [{symbol: i for i, symbol in enumerate(symbols)} for symbols in vocabulary]
        self._letters, self._phonemes, self._ruled, self._languages, self.sounds = numbers

    def symbols(self, cues: Cues) -> list[list[int]]:
        """The numbers of the letters, of their phonemes, and of their sounds by rule."""
        (letters, phonemes, _), _, ruled = cues
        unknown = [0] * len(letters)
        return [
            [self._letters.get(letter, 0) for letter in letters],
            [self._phonemes.get(phoneme, 0) for phoneme in phonemes] or unknown,
            [self._ruled.get(sound, 0) for sound in ruled] or unknown,
        ]

    def shares(self, mix: Mix) -> list[float]:
        shares = [0.0] * len(self._languages)
        for code, share in mix.items():
            shares[self._languages.get(code, 0)] += share
        return shares


class Ranker:
    """An encoder gives each letter's odds, and a judge scores the paths that they favour."""

    def __init__(self, encoder: File, judge: File, sounds: Sequence[str]) -> None:
        """Load both models. `sounds` gives the meaning of the numbers in choices and paths."""
        self._encoder = _session(encoder)
        self._judge = _session(judge)
        vocabulary = json.loads(self._judge.get_modelmeta().custom_metadata_map["vocabulary"])
        self._encoding = Encoding(Vocabulary(*vocabulary))
        self._sounds = np.array([self._encoding.sounds.get(sound, 0) for sound in sounds], np.int64)

    def rank(
        self, cues: Sequence[Cues], styles: Sequence[Style], choices: Choices, scores: Scores
    ) -> list[list[SoundPath]]:
        """Like `best_paths`, with the ranker's probabilities. The words are of one length."""
        size = choices.shape[1]
        symbols = np.array([*map(self._encoding.symbols, cues)], np.int64)
        tags = [
            [*style.value, *self._encoding.shares(each.mix)]
            for each, style in zip(cues, styles, strict=True)
        ]
        odds, context = self._encoder.run(
            None, {"symbols": symbols.transpose(1, 2, 0), "tags": np.array(tags, np.float32)}
        )
        # `odds` is indexed by letter, word and sound, and `choices` by word, letter and choice.
        letters, words = np.arange(size)[:, None], np.arange(len(cues))[:, None, None]
        found = best_paths(choices, odds[letters, words, self._sounds[choices]] + TBL_SAY * scores)
        owners = np.array([word for word, paths in enumerate(found) for _ in paths], np.int64)
        sounds = self._sounds.take([sounds for paths in found for _, sounds in paths])
        inputs = {"odds": odds, "context": context, "owners": owners, "paths": sounds.T}
        judged = iter(self._judge.run(None, inputs)[0].tolist())
        return [
            sorted([(next(judged), sounds) for _, sounds in paths], reverse=True) for paths in found
        ]
