"""Other converters, each as a function from lower-case names to their answers, best first."""

from collections import defaultdict
from functools import partial
from pathlib import Path

import e2k
import kanalizer
import phonetisaurus
from anyascii import anyascii


def neural_peers():
    """As published. Each takes one name of the letters a to z, and gives one answer."""
    return {
        "e2k": e2k.C2K(),
        "e2k turbo": e2k.C2K(model="turbo"),
        "kanalizer": partial(kanalizer.convert, on_incomplete="ignore"),
    }


def plain(name):
    """Accents are folded for the peers that refuse them."""
    return "".join(filter(str.isalpha, anyascii(name).lower()))


def answer_each(convert, names):
    return [[convert(plain(name))] if plain(name) else [] for name in names]


def trained_phonetisaurus(pairs, model: Path):
    """The model file is kept, since training takes minutes."""
    if not model.exists():
        usable = [pair for pair in pairs if pair.name.isalpha()]
        phonetisaurus.train({pair.name: [[*pair.spellings[0]]] for pair in usable}, model)

    def answer(names):
        answers = defaultdict(list)
        for name, kana in phonetisaurus.predict(sorted(set(names)), model, nbest=3):
            answers[name].append("".join(kana))
        return [answers[name] for name in names]

    return answer
