"""Takes names through every stage, from typed text to katakana.

The models are imported late, so that `import jname.core` does not load NumPy.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jname.core.choosing.candidates import Shortlist
from jname.core.choosing.gathering import Gatherer, question_of
from jname.core.choosing.hearing import OpenWord
from jname.core.choosing.joining import join
from jname.core.choosing.planning import DecidedWord, Overrides, Plan, Planner, Prescribed
from jname.core.choosing.respelling import Respelling
from jname.core.choosing.scoring import Scorer
from jname.core.choosing.tact import harmless_first
from jname.core.datafiles.documents import Document
from jname.core.dictionaries.custom import read_custom
from jname.core.dictionaries.operator_lists import read_operator_lists
from jname.core.dictionaries.public_list import PublicList
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.japanese.rude_words import RudeWords
from jname.core.languages.catalogue import Languages
from jname.core.origin.countries import Countries
from jname.core.origin.evidence import Evidence
from jname.core.parsing.characters import is_latin
from jname.core.parsing.parser import Parser
from jname.core.result import (
    ENGLISH,
    Mix,
    Part,
    Query,
    Result,
    VAs,
)
from jname.core.rewriting.speller import Derivation, Speller
from jname.core.scripts.transcriber import Transcriber
from jname.core.translation import N_

if TYPE_CHECKING:
    from jname.core.guessing.guesser import Guesser


class Explanation(NamedTuple):
    """How one word came by its spelling."""

    part: Part
    mix: Mix  # its likely languages; empty if its spelling was given
    derivation: Derivation | None  # what the rules make of it, even where a list answered


@dataclass(frozen=True)
class Recipe:
    """All that a pipeline is made from. `Converter` says what each is."""

    folder: Path
    custom: tuple[Document, ...]
    dictionaries: tuple[Path, ...]
    macrons: bool
    v_as: VAs | None
    ranker: bool


class Pipeline:
    """The stages of one rules folder. Those that many names do without load on first use."""

    def __init__(self, recipe: Recipe) -> None:
        """Raises RulesError."""
        from jname.core.origin.model import OriginModel

        self.recipe, folder = recipe, recipe.folder
        self.kana = kana = Kana(folder, macrons=recipe.macrons)
        self.parser = parser = Parser(folder, kana)
        self.custom_names, self.custom_rules = read_custom(recipe.custom, parser, kana)
        self._operators = read_operator_lists(recipe.dictionaries, parser, kana)
        self._speller = Speller(Phonotactics(folder, kana), self.custom_rules)
        self.languages = languages = Languages(folder, kana, self._speller)
        self._public = PublicList(folder)
        origins = OriginModel(folder)
        self._planner = Planner(origins, languages, parser.own_spellings)
        self._transcriber = Transcriber(folder, parser, origins, languages)
        self._gatherer = Gatherer(
            languages, self._public, parser.short_words, kana.twins, origins.codes
        )

    @cached_property
    def countries(self) -> Countries:
        return Countries(self.recipe.folder)

    @cached_property
    def rude_words(self) -> RudeWords:
        return RudeWords(self.recipe.folder, self.kana)

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self.recipe.folder, ranker=self.recipe.ranker)

    @cached_property
    def _guesser(self) -> Guesser:
        from jname.core.guessing.guesser import Guesser

        return Guesser(self.recipe.folder, self._speller, self.languages, ranker=self.recipe.ranker)

    @cached_property
    def _respelling(self) -> Respelling:
        return Respelling(self.recipe.folder, self.kana, self._speller)

    def check(self) -> dict[str, int]:
        """Load every stage, and count what it holds. Raises RulesError."""
        _loaded = self._scorer, self.countries, self.rude_words
        self._transcriber.check()
        languages = self.languages.values()
        rules = sum(language.check() for language in languages) + self._respelling.check()
        listed = sum(len(language.names) for language in languages) + len(self._operators)
        return {
            N_("dictionary names"): listed + self._public.check(),
            **self._guesser.check(),
            N_("languages"): len(self.languages),
            N_("language rules"): rules,
        }

    def locale(self, text: str) -> str:
        """The code of the language that an app's locale speaks for, or nothing."""
        language = self.languages.find(text)
        if language and language.locale_counts:
            return language.code
        return ""

    def _evidence(self, query: Query) -> Evidence:
        """What the query's hints say of its language. Raises UnreadableName if one is unknown."""
        lang, country, locale = "", None, ""
        if query.lang:
            lang = self.languages.named(query.lang).code
        if query.country:
            country = self.countries.named(query.country).languages
        if query.locale:
            locale = self.locale(query.locale)
        return Evidence(lang, country, locale)

    def plan(self, query: Query, dictionary: bool, overrides: Overrides) -> Plan:
        """Divide a name into words, each with its spelling or its languages.

        Raises UnreadableName.
        """
        evidence, name = self._evidence(query), self.parser.parse(query.text)
        is_rearranged = bool(query.order or query.given_only)
        if query.sounds and query.sounds.strip() and name.key:
            plan = self._respelling.plan(name, query.sounds, self._attested if dictionary else None)
        else:
            operators = self._operators if dictionary else {}
            known = Prescribed(overrides, self.custom_names, operators)
            name = self._transcriber.transcribe(name, query.text, evidence, known.get, dictionary)
            plan = self._planner.plan(name, evidence, known, apart=is_rearranged)
        if is_rearranged:
            plan = plan.arranged(query.order, query.given_only)
        if v_as := query.v_as or self.recipe.v_as:
            plan = plan._replace(v_as=v_as)
        return plan

    def candidates(self, plans: Sequence[Plan], dictionary: bool) -> list[list[Shortlist]]:
        """The candidates for each plan's open words. All the guesses are made in one batch."""
        gather = self._gatherer.gather
        shortlists = [
            [gather(word, dictionary) for word in plan.words if isinstance(word, OpenWord)]
            for plan in plans
        ]
        asking = [shortlist for name in shortlists for shortlist in name if shortlist.needs_guess]
        if asking:
            guesses = self._guesser.guess([question_of(shortlist.word) for shortlist in asking])
            for shortlist, guessed in zip(asking, guesses, strict=True):
                shortlist.add_guesses(guessed)
        return shortlists

    def spell(self, plans: Sequence[Plan], dictionary: bool) -> list[Result]:
        """Score each plan's candidates, and join the best into its result."""
        results = []
        for plan, shortlists in zip(plans, self.candidates(plans, dictionary), strict=True):
            readings, unscored = [], iter(shortlists)
            for word in plan.words:
                if isinstance(word, DecidedWord):
                    readings.append(word.readings)
                else:
                    scored = self._scorer.readings(next(unscored))
                    readings.append(harmless_first(scored, self.rude_words))
            results.append(join(plan, readings, self.kana, self.rude_words))
        return results

    def explain(self, plan: Plan, dictionary: bool) -> list[Explanation]:
        """How each word of a plan comes by its spelling."""
        [result] = self.spell([plan], dictionary)
        explanations = []
        for word, part in zip(plan.words, result.parts, strict=True):
            if isinstance(word, DecidedWord):
                explanations.append(Explanation(part, {}, word.derivation))
            else:
                explanations.append(Explanation(part, word.mix, self._derive(word, part)))
        return explanations

    def _attested(self, key: str) -> list[str]:
        public = [katakana for katakana, _marks in self._public.get(key)]
        return self.languages[ENGLISH].names.get(key) + public

    def _derive(self, word: OpenWord, part: Part) -> Derivation | None:
        """Trace a word by its language's rules if they spelt it or alone can, else by TBL."""
        if word.token.usual:
            return None
        text, katakana = word.token.word, part.readings[0].katakana
        language = self.languages.get(part.language)
        if language and language.has_rules and language.fits(text):
            derivation = language.derive(language.word(text))
            if derivation.katakana == katakana or not is_latin(text):
                return derivation
        question = question_of(word)
        [guesses] = self._guesser.guess([question])
        guess = next((each for each in guesses if each.katakana == katakana), guesses[0])
        return self._guesser.derive(question, guess)
