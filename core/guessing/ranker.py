"""Runs the neural ranker, which orders the spellings that TBL leaves open."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from jname.core.datafiles.documents import RulesError, read_bytes
from jname.core.guessing.lattice import Choices, Paths, Scores, best_paths
from jname.core.guessing.style import Style
from jname.core.rewriting.engine import Word

TBL_SAY = 0.1  # the weight of TBL's odds, beside the encoder's, in picking paths to score


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The model is too small to gain from more.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    model = read_bytes(path)
    try:
        return onnxruntime.InferenceSession(
            model, options, ["CPUExecutionProvider"], enable_fallback=0
        )
    except Exception:  # ONNX Runtime's errors share no narrower class.
        raise RulesError(path.name, None, "is damaged; restore or rebuild it") from None


class Ranker:
    def __init__(self, folder: Path, sounds: Sequence[str]) -> None:
        """`sounds` gives the meaning of the numbers in choices and paths."""
        self._encoder = _session(folder / "generated/ranker_letters.onnx")
        self._judge = _session(folder / "generated/ranker_paths.onnx")
        vocabulary = json.loads(self._judge.get_modelmeta().custom_metadata_map["vocabulary"])
        self._letters, self._phonemes, known = ({s: i for i, s in enumerate(v)} for v in vocabulary)
        self._sounds = np.array([known.get(sound, 0) for sound in sounds], np.int64)

    def rank(
        self, words: Sequence[Word], styles: Sequence[Style], choices: Choices, scores: Scores
    ) -> Paths:
        """Like `best_paths`, with the ranker's probabilities. The words are of one length."""
        size = choices.shape[1]
        letters = [[self._letters.get(c, 0) for c in word.letters] for word in words]
        phonemes = [
            [self._phonemes.get(p, 0) for p in word.phonemes] or [0] * size for word in words
        ]
        odds, context = self._encoder.run(
            None,
            {
                "letters": np.array(letters, np.int64).T,
                "phonemes": np.array(phonemes, np.int64).T,
                "styles": np.array(styles, np.int64),
            },
        )
        cells = (
            np.arange(size)[:, None],
            np.arange(len(words))[:, None, None],
            self._sounds[choices],
        )
        owners, sounds, _ = best_paths(choices, odds[cells] + TBL_SAY * scores)
        [judged] = self._judge.run(
            None,
            {"odds": odds, "context": context, "owners": owners, "paths": self._sounds[sounds.T]},
        )
        order = np.lexsort((-judged, owners))
        return Paths(owners, sounds[order], judged[order])
