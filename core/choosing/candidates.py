"""A word's possible spellings, with the clues that speak for each."""

from collections import defaultdict
from collections.abc import Sequence
from math import log

from jname.core.choosing.hearing import OpenWord
from jname.core.guessing.questions import Guess
from jname.core.japanese.twins import Twins
from jname.core.parsing.characters import is_latin
from jname.core.result import ENGLISH, Source

_FAINT_GUESS = 0.001

Clues = dict[str, float]


class Candidate:
    """One spelling of a word, and all that speaks for it."""

    __slots__ = ("also", "clues", "dictionary", "katakana", "languages", "listed", "source")

    def __init__(self, katakana: str, source: Source, dictionary: str) -> None:
        self.katakana, self.source, self.dictionary = katakana, source, dictionary
        self.listed = 0.0  # the share of the word's languages whose list has it first
        self.also: list[str] = []  # further spellings in its row of the list
        self.languages: list[str] = []  # whose list or rules give it
        self.clues: Clues = defaultdict(float)


class Shortlist:
    """All of one word's candidates. Twins that differ as ヴ and ブ do are one."""

    def __init__(self, word: OpenWord, twins: Twins) -> None:
        self.word, self._twins = word, twins
        self.candidates: list[Candidate] = []
        self.listed = 0.0  # the share of its languages whose lists have the word
        self.needs_guess = False
        self._by_twin: dict[str, Candidate] = {}
        # Each source is worth more in some kinds of case than in others.
        self.setting = "own script"
        if is_latin(word.token.word):
            self.setting = word.style.name.lower()

    def add(self, katakana: str, source: Source, dictionary: str = "") -> Candidate:
        """The candidate for a spelling. The most trusted source to offer it names it."""
        twin = self._twins.with_b(katakana)
        if not (candidate := self._by_twin.get(twin)):
            self._by_twin[twin] = candidate = Candidate(katakana, source, dictionary)
            self.candidates.append(candidate)
        elif dictionary and not candidate.dictionary:
            candidate.source, candidate.dictionary = source, dictionary
        return candidate

    def add_also(self, candidate: Candidate, katakana: str) -> None:
        """Let a second spelling from the same row count as the candidate."""
        twin = self._twins.with_b(katakana)
        if twin not in self._by_twin:
            self._by_twin[twin] = candidate
            candidate.also.append(katakana)

    def list_in(self, candidate: Candidate, language: str, share: float) -> None:
        """Note that a language's list has the candidate first."""
        self.listed += share
        candidate.listed += share
        candidate.languages.append(language)
        candidate.clues["listed anywhere"] = 1
        candidate.clues["listed share"] = candidate.listed

    def add_guesses(self, guesses: Sequence[Guess]) -> None:
        """Add the guesser's spellings, with its odds as their clues."""
        in_setting = f"guess, log, {self.setting}"
        for katakana, probability, _ in guesses:
            candidate = self.add(katakana, Source.GUESS)
            clues = candidate.clues
            if "guess" not in clues and not candidate.listed and self.setting != "careful":
                candidate.katakana = katakana  # The guesser knows the custom for ヴ and ブ.
            clues["guess"] += probability
            clues["guess, log"] = clues[in_setting] = log(1 + clues["guess"] / _FAINT_GUESS)

    def circumstances(self) -> Clues:
        """The clues that are about the word, and not about one spelling of it."""
        mix = self.word.mix
        return {
            "": 1,  # always there
            self.setting: 1,
            "by the rules": sum([each.listed for each in self.candidates if "rules" in each.clues]),
            "length": min(len(self.word.token.word), 16) / 8,
            "bearers": log(self.word.bearers) / 5,
            "clear language": next(iter(mix.values())),
            "English": mix.get(ENGLISH, 0),
        }
