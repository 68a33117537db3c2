"""Gathers a word's possible spellings from every source, with the clues that speak for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from typing import NamedTuple

from jname.core.choosing.planning import Open
from jname.core.choosing.twins import with_b
from jname.core.dictionaries.own_list import OWN_TITLE
from jname.core.dictionaries.public_list import Mark, PublicList, title_of
from jname.core.guessing.guesser import Guess, Question
from jname.core.guessing.styles import Style
from jname.core.languages.catalogue import Languages
from jname.core.languages.language_file import Language
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import name_key
from jname.core.parsing.short_words import ShortWords
from jname.core.result import ENGLISH, Source

SETTLED = 0.9  # When the lists of this share of its languages have a word, it needs no guess.
WORTH_READING = 0.15  # From this share up, a language's rules give a candidate.
_FAINT_GUESS = 0.001
_SHORTEST_HALF = 4  # of a word that runs two together

Clues = dict[str, float]


@dataclass(slots=True)
class Candidate:
    katakana: str
    source: Source
    dictionary: str = ""
    clues: Clues = field(default_factory=lambda: defaultdict(float))
    languages: list[str] = field(default_factory=list)  # whose list or rules give it
    guess: Guess | None = None


class Field(NamedTuple):
    """All of one word's candidates. Twins that differ as ヴ and ブ do are one."""

    word: Open
    candidates: dict[str, Candidate]
    doubts: Clues  # what speaks for none of them being right
    question: Question | None  # for the guesser, unless the word is settled

    def add(self, katakana: str, source: Source, dictionary: str = "") -> Candidate:
        """The candidate for a spelling. The first source to offer it names it."""
        twin = with_b(katakana)
        if twin not in self.candidates:
            self.candidates[twin] = Candidate(katakana, source, dictionary)
        return self.candidates[twin]

    def add_guesses(self, guesses: Sequence[Guess]) -> None:
        odds: dict[str, float] = defaultdict(float)
        for guess in guesses:
            candidate = self.add(guess.katakana, Source.GUESS)
            odds[with_b(guess.katakana)] += guess.probability
            if candidate.guess is None:
                candidate.guess = guess
                if candidate.dictionary != OWN_TITLE and not self.is_careful:
                    candidate.katakana = guess.katakana  # The guesser knows the custom for ヴ.
        for twin, probability in odds.items():
            clues = self.candidates[twin].clues
            clues["guess"] = probability
            clues["guess, log"] = log(1 + probability / _FAINT_GUESS)
            clues[f"guess, log, {self.setting}"] = clues["guess, log"]

    @property
    def is_careful(self) -> bool:
        return self.word.style is Style.CAREFUL

    @property
    def setting(self) -> str:
        """The kind of case, since each source is worth more in some than in others."""
        return self.word.style.name.lower() if is_latin(self.word.token.word) else "own script"


def question_of(word: Open) -> Question:
    text = word.token.word
    return Question(text if is_latin(text) else romanised(text), word.mix, word.style)


class Gatherer:
    def __init__(
        self,
        languages: Languages,
        public: PublicList,
        short_words: ShortWords,
        known: Sequence[str],
    ) -> None:
        """`known` lists the languages that the models were trained on."""
        self._languages, self._public, self._short_words = languages, public, short_words
        self._known = frozenset(known)

    def gather(self, word: Open, dictionary: bool) -> Field:
        """Every candidate but the guesses, which are made for many words at once."""
        found = Field(word, {}, {}, None)
        key = name_key(word.token.word).replace("-", "")
        listed = self._add_listed(found, key, dictionary)
        # A language that is newer than the models has only its own file to go by.
        is_new = not self._known.issuperset(word.mix)
        if listed < SETTLED:
            self._add_ruled(found)
        if dictionary and not (is_new or word.token.usual):
            self._add_public(found, key)
            if listed < SETTLED:
                self._add_pieced(found, key)
        is_settled = listed >= SETTLED or (is_new and bool(found.candidates))
        found.doubts.update(_doubts(found, listed))
        if listed >= SETTLED:
            for candidate in found.candidates.values():
                candidate.clues = {f"settled: {c}": value for c, value in candidate.clues.items()}
        return found if is_settled else found._replace(question=question_of(word))

    def _add_listed(self, found: Field, key: str, dictionary: bool) -> float:
        """Add the project's own spellings, and return the share of languages that have one."""
        word, listed = found.word, 0.0
        usual = [reading.katakana for reading in word.token.usual]
        firsts: dict[str, float] = defaultdict(float)
        for code in {**word.mix, **word.own_mix, ENGLISH: 0}:
            language, share = self._languages.get(code), word.mix.get(code, 0)
            spellings = []
            if language and dictionary and not (usual and code == ENGLISH):
                spellings = _listed_spellings(language, key, share)
            source, title = (Source.RULES, "") if usual else (Source.DICTIONARY, OWN_TITLE)
            for place, katakana in enumerate(spellings or usual):
                candidate = found.add(katakana, source, title)
                candidate.languages.append(code)
                candidate.clues["listed anywhere"] = 1
                if place == 0:
                    firsts[with_b(katakana)] += share
                    listed += share
                else:
                    candidate.clues["listed second"] += share
        for twin, share in firsts.items():
            clues = found.candidates[twin].clues
            clues["listed"] = clues[f"listed, {found.setting}"] = share
            clues["listed, root"] = sqrt(share)
        return listed

    def _add_ruled(self, found: Field) -> None:
        text = found.word.token.word
        for code, share in found.word.mix.items():
            language = self._languages.get(code)
            if share < WORTH_READING or not (
                language and language.has_rules and language.fits(text)
            ):
                continue
            readings = language.read(language.word(text))
            for clue, katakana in zip(("rules", "variant"), readings, strict=False):
                candidate = found.add(katakana, Source.RULES)
                candidate.languages.append(code)
                candidate.clues[clue] += share
                candidate.clues[f"{clue}, {found.setting}"] += share
                if found.is_careful:
                    candidate.clues[f"{clue}, {code}"] = share

    def _add_public(self, found: Field, key: str) -> None:
        mix = found.word.mix
        exact = self._public.get(key)
        entries = exact or self._public.get(romanised(key))
        for katakana, marks in entries:
            is_japanese = Mark.JAPANESE in marks
            if marks == Mark.JAPANESE and "ja" not in mix:
                continue
            is_new = with_b(katakana) not in found.candidates
            candidate = found.add(katakana, Source.DICTIONARY, title_of(marks))
            if not is_new and candidate.source is Source.RULES:
                candidate.source, candidate.dictionary = Source.DICTIONARY, title_of(marks)
            clues = candidate.clues
            if is_japanese:
                clues["usual in Japan"] = mix.get("ja", 0)
                continue
            for mark in (Mark.ENAMDICT, Mark.UNIDIC, Mark.LOANWORD):
                clues[f"public, {mark.name.lower()}"] = float(mark in marks)
            clues["public, alone"] = 1 / len(entries)
            clues["public, other letters"] = float(not exact)
            clues[f"public, {found.setting}"] = 1
            if Mark.SAID_IN_ENGLISH in marks:
                clues["public, English"] = mix.get(ENGLISH, 0)
                clues["public, English, abroad"] = 1 - mix.get(ENGLISH, 0)

    def _add_pieced(self, found: Field, key: str) -> None:
        """Add spellings made of listed pieces: O'Ryan, darkwolf."""
        if not (share := found.word.mix.get(ENGLISH)):
            return
        if bound := self._short_words.unbound(found.word.token.word):
            prefix, stem = bound
            for katakana in self._languages[ENGLISH].names.get(stem)[:1]:
                found.add(prefix + katakana, Source.RULES).clues["prefix and name"] = share
        for katakana in self._compounds(key):
            found.add(katakana, Source.GUESS).clues["two words"] = share

    def _compounds(self, key: str) -> Iterator[str]:
        for cut in range(_SHORTEST_HALF, len(key) - _SHORTEST_HALF + 2):
            if (head := self._loanword(key[:cut])) and (tail := self._loanword(key[cut:])):
                yield head + tail

    def _loanword(self, word: str) -> str:
        for katakana, marks in self._public.get(word):
            if Mark.LOANWORD in marks and Mark.SAID_IN_ENGLISH in marks:
                return katakana
        return ""


def _listed_spellings(language: Language, key: str, share: float) -> list[str]:
    """A likely language also answers for accents that its list lacks: Zoë, Lǐ."""
    if (spellings := language.names.get(key)) or key.isascii() or not share:
        return spellings
    return language.names.get(language.letters(key)) or language.names.get(romanised(key))


def _doubts(found: Field, listed: float) -> Clues:
    word = found.word
    doubts = {
        "none": 1,
        f"none, {found.setting}": 1,
        "none, length": len(word.token.word) / 8,
        "none, bearers": log(word.bearers) / 5,
        "none, clear language": next(iter(word.mix.values())),
        "none, English": word.mix.get(ENGLISH, 0),
    }
    if listed >= SETTLED:
        return {f"settled: {clue}": value for clue, value in doubts.items()}
    return doubts
