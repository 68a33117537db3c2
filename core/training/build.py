"""Rebuilds the generated files of a rules folder, and of a held-out twin without the test names.

Each step imports what it needs, so that a quick one does not wait for PyTorch.
"""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from jname.core.choosing.scoring import WEIGHTS
from jname.core.dictionaries.public_list import PUBLIC_LIST
from jname.core.guessing.lattice import ALTERNATIVES
from jname.core.guessing.learned_rules import LEARNED
from jname.core.guessing.ranker import ENCODER, JUDGE
from jname.core.guessing.styles import Tag
from jname.core.training.data import Data
from jname.core.training.pairs import Pair

if TYPE_CHECKING:
    from jname.core.training.splits import Splits

_HELD_OUT_FILES = (LEARNED, ALTERNATIVES, ENCODER, JUDGE, PUBLIC_LIST, WEIGHTS)


class Build:
    """Has a method for each step, in their order. A step reads what those before it wrote."""

    def __init__(
        self,
        folder: Path,
        held_out: Path,
        data: Path,
        *,
        unseen: Sequence[Pair],
        epochs: int,
        edrdg: Path | None,
    ) -> None:
        """`held_out` gets models that saw no development or test name, nor any in `unseen`."""
        self._folder, self._held_out, self._data_folder = folder, held_out, data
        self._unseen, self._epochs, self._edrdg_files = unseen, epochs, edrdg
        self._downloads = held_out.parent

    def strokes(self) -> None:
        from jname.core.training.tables.strokes import build_strokes

        build_strokes(self._folder)

    def kanji(self) -> None:
        from jname.core.training.tables.kanji import build_kanji

        build_kanji(self._folder, self._edrdg)

    def han(self) -> None:
        from jname.core.training.tables.han import build_han

        build_han(self._folder, self._edrdg)

    def warnings(self) -> None:
        from jname.core.training.tables.rude_words import build_rude_words

        build_rude_words(self._folder, self._edrdg)

    def pronunciations(self) -> None:
        from jname.core.training.tables.pronunciations import build_pronunciations

        build_pronunciations(self._folder)

    def origin(self) -> None:
        from jname.core.training.origin.people import wikipedia_people
        from jname.core.training.origin.trainer import train_origins

        train_origins(self._folder, wikipedia_people(self._downloads), self._data.english_use())

    def vowels(self) -> None:
        from jname.core.training.tbl.vowels import train_vowels

        train_vowels(self._folder, self._data_folder)

    def guesser(self) -> None:
        """Train TBL and the ranker. The shipped ranker goes on from the held-out one."""
        from jname.core.training.corpus import make_examples
        from jname.core.training.ranker.trainer import RATE, Trainer, vocabulary_of
        from jname.core.training.tbl.trainer import train_tbl

        held_out = self._refreshed_twin()
        examples = make_examples(self._splits.seen, held_out)
        train_tbl(examples, held_out)
        trainer = Trainer(vocabulary_of(examples))
        trainer.fit(examples, self._epochs)
        trainer.export(held_out)

        examples = make_examples(self._splits.everything, self._folder)
        train_tbl(examples, self._folder)
        trainer.fit(examples, self._epochs // 4 + 1, RATE / 3)
        trainer.export(self._folder)

    def dictionary(self) -> None:
        from jname.core.training.tables.public_list import PublicListBuilder

        splits = self._splits
        PublicListBuilder(self._folder, splits.everything[Tag.WIKIDATA]).write(splits.public)
        if (self._held_out / ENCODER).exists():
            twin = self._refreshed_twin()
            PublicListBuilder(twin, splits.seen[Tag.WIKIDATA]).write(splits.public)

    def weights(self) -> None:
        from jname.core.training.weights import fit_weights

        fit_weights(self._splits, self._refreshed_twin())
        shutil.copy(self._held_out / WEIGHTS, self._folder / WEIGHTS)

    def _refreshed_twin(self) -> Path:
        """Copy the rules to the held-out folder, except the files that it builds itself."""
        own = {Path(name).name for name in _HELD_OUT_FILES}
        ignored = shutil.ignore_patterns("__*", *own)
        shutil.copytree(self._folder, self._held_out, ignore=ignored, dirs_exist_ok=True)
        return self._held_out

    @cached_property
    def _data(self) -> Data:
        return Data(self._data_folder)

    @cached_property
    def _edrdg(self) -> Path:
        from jname.core.training.edrdg import database

        return database(self._edrdg_files, self._downloads)

    @cached_property
    def _splits(self) -> Splits:
        from jname.core.training.sources import public_pairs
        from jname.core.training.splits import Splits

        return Splits(self._data, public_pairs(self._edrdg), self._folder, self._unseen)
