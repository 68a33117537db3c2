"""The fallback that gives any Latin word its ranked spellings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from jname.core.datafiles.documents import read_yaml
from jname.core.guessing.lattice import Lattice, best_paths
from jname.core.guessing.pronunciations import Pronunciations, fold
from jname.core.guessing.ranker import Ranker
from jname.core.guessing.style import Popularity, Style
from jname.core.result import Reading, Source
from jname.core.rewriting.engine import Reader, Word
from jname.core.rewriting.speller import Derivation, Speller

READINGS = 6
BATCH_LETTERS = 128  # more at once only costs memory

_Ranked = Iterable[tuple[float, Sequence[str]]]  # probability, and each letter's sound
_Spellings = dict[str, tuple[float, Sequence[str]]]  # the same, by katakana


class Guesser:
    def __init__(self, folder: Path, speller: Speller, *, ranker: bool = True) -> None:
        self.reader = Reader.parse(
            read_yaml(folder / "generated/learned.yaml").sections(*Reader.SECTIONS)
        )
        self.pronunciations = Pronunciations(folder)
        self._speller = speller
        self._popularity = Popularity(folder / "generated/popularity.npz")
        self._lattice = Lattice(folder / "generated/alternatives.npz")
        self._ranker = Ranker(folder, self._lattice.sounds) if ranker else None
        bars = read_yaml(folder / "generated/confidence.yaml").sections("ranker", "tbl")
        with (bar := bars["ranker" if ranker else "tbl"]).blamed():
            self._confident = float(bar.text())

    def check(self) -> dict[str, int]:
        """Count what is loaded. Raises RulesError if a pronunciation was damaged."""
        return {
            "learned rules": len(self.reader.rules.rules),
            "pronunciations": self.pronunciations.table.check("[A-Z01+ ]+", "its phonemes"),
        }

    def guess(
        self, words: Sequence[str], *, english: bool | None = None
    ) -> list[tuple[Reading, ...]]:
        """One or more readings for each lower-case Latin word. Batches are much cheaper.

        `english` forces or forbids the English reading; None leaves it to the name's popularity.
        """
        return [
            tuple(
                Reading(
                    katakana, Source.GUESS if p >= self._confident else Source.UNSURE, "", "", p
                )
                for katakana, (p, _) in spellings.items()
            )
            for _, spellings in self._spell_all(words, english)
        ]

    def derive(self, word: str, *, english: bool | None = None) -> Derivation:
        """How the first guess comes about."""
        [(seen, spellings)] = self._spell_all([word], english)
        _, sounds = next(iter(spellings.values()))
        return self._speller.derive(seen, self.reader, sounds)

    def _spell_all(
        self, texts: Sequence[str], english: bool | None
    ) -> list[tuple[Word, _Spellings]]:
        words, styles, spellings = [], [], {}
        batches = defaultdict(list)
        for i, text in enumerate(texts):
            letters = fold(text, self.reader.letters) or "a"  # Even ʔ needs some answer.
            styles.append(style := self._style(letters, english))
            word = Word(letters, self.pronunciations.get(letters), style != Style.WORLD)
            words.append(word)
            sounds = self.reader.read(word)
            if rows := self._lattice.rows(letters, sounds):
                batches[len(rows)].append((i, rows))
            else:
                spellings[i] = self._pool(word, [(1.0, sounds)])
        for length, group in batches.items():
            size = BATCH_LETTERS // length + 1
            for start in range(0, len(group), size):
                members, table = zip(*group[start : start + size], strict=True)
                batch = [words[i] for i in members], [styles[i] for i in members]
                for i, paths in zip(members, self._rank(*batch, table), strict=True):
                    spellings[i] = self._pool(words[i], paths)
        return [(word, spellings[i]) for i, word in enumerate(words)]

    def _style(self, letters: str, english: bool | None) -> Style:
        if english is None:
            return self._popularity.style(letters)
        return Style.ENGLISH if english else Style.WORLD

    def _rank(
        self, words: Sequence[Word], styles: Sequence[Style], rows: Sequence[Sequence[int]]
    ) -> Iterator[_Ranked]:
        options = self._lattice.look_up(rows)
        paths = self._ranker.rank(words, styles, *options) if self._ranker else best_paths(*options)
        return self._lattice.by_word(paths)

    def _pool(self, word: Word, ranked: _Ranked) -> _Spellings:
        """The likeliest spellings. Paths that spell the same katakana pool their probability."""
        pooled: _Spellings = {}
        for probability, sounds in ranked:
            if katakana := self._speller.spell(word, sounds):
                earlier, first = pooled.get(katakana, (0, sounds))
                pooled[katakana] = earlier + probability, first
                if len(pooled) == READINGS:
                    break
        if not pooled:
            return {self._speller.spell_letters(word): (0.0, [*word.letters])}
        return dict(sorted(pooled.items(), key=lambda item: -item[1][0]))
