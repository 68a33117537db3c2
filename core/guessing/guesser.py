"""The fallback that gives any Latin word its ranked spellings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import exp
from pathlib import Path

from jname.core.datafiles.documents import Document, File
from jname.core.datafiles.sharing import shared
from jname.core.guessing.cues import CueFinder, Cues
from jname.core.guessing.lattice import ALTERNATIVES, Lattice, Rows, best_paths
from jname.core.guessing.learned_rules import LEARNED, LearnedRules
from jname.core.guessing.questions import Guess, Question
from jname.core.guessing.ranker import ENCODER, JUDGE, Ranker
from jname.core.guessing.styles import Style
from jname.core.languages.catalogue import Languages
from jname.core.rewriting.engine import Word
from jname.core.rewriting.speller import Derivation, Speller
from jname.core.translation import N_

GUESSES = 8
NEGLIGIBLE = 0.002  # A path that is less likely than this is never offered, so it is not spelt.
BATCH_LETTERS = 128  # more at once only costs memory

_Ranked = Iterable[tuple[float, Sequence[str]]]  # probability, and each letter's sound


class Guesser:
    """Runs TBL, finds paths through the choices that it leaves, and has them ranked."""

    def __init__(
        self, folder: Path, speller: Speller, languages: Languages, *, ranker: bool = True
    ) -> None:
        learned = Document.read(folder / LEARNED)
        self._rules = shared(lambda: LearnedRules(learned.yaml()), learned)
        self._finder = CueFinder(folder, languages)
        self._speller = speller
        alternatives = File.read(folder / ALTERNATIVES)
        self._lattice = shared(lambda: Lattice(alternatives), alternatives)
        self._ranker = None
        if ranker:
            encoder, judge = File.read(folder / ENCODER), File.read(folder / JUDGE)
            self._ranker = shared(
                lambda: Ranker(encoder, judge, self._lattice.sounds), encoder, judge, alternatives
            )

    def check(self) -> dict[str, int]:
        """Count what is loaded. Raises RulesError if a rule or a pronunciation was damaged."""
        return {
            N_("learned rules"): self._rules.check(),
            N_("pronunciations"): self._finder.pronunciations.check("[A-Z01+ ]+", "its phonemes"),
        }

    def guess(self, questions: Sequence[Question]) -> list[list[Guess]]:
        """One or more guesses for each question, likeliest first. Batches are much cheaper."""
        cues = [self._cues(question) for question in questions]
        guesses, by_length = {}, defaultdict(list)
        for i, (word, _, _) in enumerate(cues):
            sounds = self._rules.read(word)
            if rows := self._lattice.rows(word, sounds):
                by_length[len(rows)].append((i, rows))
            else:
                guesses[i] = self._pool(word, [(1.0, sounds)])
        for length, group in by_length.items():
            size = BATCH_LETTERS // length + 1
            for start in range(0, len(group), size):
                members, table = zip(*group[start : start + size], strict=True)
                styles = [questions[i].style for i in members]
                ranked = self._rank([cues[i] for i in members], styles, table)
                for i, paths in zip(members, ranked, strict=True):
                    guesses[i] = self._pool(cues[i].word, paths)
        return [guesses[i] for i in range(len(cues))]

    def derive(self, question: Question, guess: Guess) -> Derivation:
        """How one of a question's guesses comes about."""
        return self._speller.derive(self._cues(question).word, self._rules, guess.sounds)

    def _cues(self, question: Question) -> Cues:
        return self._finder.cues(question.text, question.mix, self._rules.letters)

    def _rank(
        self, cues: Sequence[Cues], styles: Sequence[Style], rows: Sequence[Rows]
    ) -> Iterator[_Ranked]:
        """Each word's paths, likeliest first. The words are of one length."""
        choices, scores = self._lattice.look_up(rows)
        if self._ranker:
            found = self._ranker.rank(cues, styles, choices, scores)
        else:
            found = best_paths(choices, scores)
        names = self._lattice.sounds
        for paths in found:
            yield [(exp(score), [names[sound] for sound in sounds]) for score, sounds in paths]

    def _pool(self, word: Word, ranked: _Ranked) -> list[Guess]:
        """The likeliest spellings. Paths that spell the same katakana pool their probability."""
        pooled: dict[str, Guess] = {}
        for probability, sounds in ranked:
            if pooled and probability < NEGLIGIBLE:
                break
            katakana = self._speller.spell(word, sounds)
            if earlier := pooled.get(katakana):
                pooled[katakana] = Guess(
                    katakana, earlier.probability + probability, earlier.sounds
                )
            elif katakana:
                pooled[katakana] = Guess(katakana, probability, sounds)
            if len(pooled) == GUESSES:
                break
        if not pooled:
            return [Guess(self._speller.spell_letters(word), 0.0, [*word.letters])]
        return sorted(pooled.values(), key=lambda guess: -guess.probability)
