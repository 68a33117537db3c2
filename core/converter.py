"""Puts the pipeline together."""

from __future__ import annotations

import logging
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jname.core.choosing.candidates import Field, Gatherer, question_of
from jname.core.choosing.hearing import Open
from jname.core.choosing.joining import join
from jname.core.choosing.pairing import paired
from jname.core.choosing.planning import Decided, Given, Plan, Planner
from jname.core.choosing.respelling import Respelling
from jname.core.choosing.scoring import Scorer
from jname.core.choosing.sides import sides_of
from jname.core.choosing.tact import harmless_first
from jname.core.datafiles.documents import RULES, Document, RulesError
from jname.core.dictionaries.custom import given_katakana, read_custom
from jname.core.dictionaries.operator_lists import read_operator_lists
from jname.core.dictionaries.public_list import PublicList
from jname.core.japanese.forms import Forms, FormWriter
from jname.core.japanese.kana import Kana
from jname.core.japanese.lessons import Lesson, Teacher, Word
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.japanese.rude_words import RudeWords
from jname.core.languages.catalogue import Languages
from jname.core.origin.countries import Countries
from jname.core.origin.evidence import Evidence
from jname.core.parsing.characters import is_latin
from jname.core.parsing.parser import MAX_LENGTH as MAX_LENGTH
from jname.core.parsing.parser import Parser
from jname.core.result import (
    ENGLISH,
    Mix,
    Part,
    Query,
    Result,
    Sides,
    Source,
    Spelling,
    UnreadableName,
    VAs,
    WordWarning,
)
from jname.core.rewriting.speller import Derivation, Speller
from jname.core.scripts.transcriber import Transcriber
from jname.core.translation import N_, _, language_title

if TYPE_CHECKING:
    from jname.core.guessing.guesser import Guesser

log = logging.getLogger(__name__)

_CHUNK = 512


class Explanation(NamedTuple):
    """How one word came by its spelling."""

    part: Part
    mix: Mix  # its likely languages; empty if its spelling was given
    derivation: Derivation | None  # what the rules make of it, even where a list answered


class Converter:
    """One immutable reading of a rules folder, safe to share between threads."""

    def __init__(
        self,
        folder: Path = RULES,
        *,
        custom: Sequence[Document] | None = None,
        dictionaries: Sequence[Path] = (),
        macrons: bool = False,
        v_as: VAs | None = None,
        ranker: bool = True,
    ) -> None:
        """`custom` defaults to the folder's custom.yaml; later documents win. Raises RulesError."""
        self._folder, self._ranker, self._v_as = folder, ranker, v_as
        self.kana = Kana(folder, macrons=macrons)
        self._parser = Parser(folder, self.kana)
        documents = [Document.read(folder / "custom.yaml")] if custom is None else custom
        self.custom_names, self.custom_rules = read_custom(documents, self._parser, self.kana)
        self._operators = read_operator_lists(dictionaries, self._parser, self.kana)
        self._speller = Speller(Phonotactics(folder, self.kana), self.custom_rules)
        self._languages = Languages(folder, self.kana, self._speller)
        self._public = PublicList(folder)
        # Imported here, so that a process with no converter loads no model code.
        from jname.core.origin.model import OriginModel

        origins = OriginModel(folder)
        self._planner = Planner(origins, self._languages, self._parser.own_spellings)
        self._transcriber = Transcriber(folder, self._parser, origins, self._languages)
        short_words = self._parser.short_words
        self._gatherer = Gatherer(self._languages, self._public, short_words, origins.codes)

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self._folder, ranker=self._ranker)

    @cached_property
    def _guesser(self) -> Guesser:
        from jname.core.guessing.guesser import Guesser

        return Guesser(self._folder, self._speller, self._languages, ranker=self._ranker)

    @cached_property
    def _countries(self) -> Countries:
        return Countries(self._folder)

    @cached_property
    def _respelling(self) -> Respelling:
        return Respelling(self._folder, self.kana, self._speller)

    @cached_property
    def _forms(self) -> FormWriter:
        return FormWriter(self._folder, self.kana)

    @cached_property
    def _teacher(self) -> Teacher:
        return Teacher(self._folder, self.kana)

    @cached_property
    def _rude_words(self) -> RudeWords:
        return RudeWords(self._folder, self.kana)

    @cached_property
    def languages(self) -> Mapping[str, str]:
        """Each language's English name, by its code."""
        return {code: language.name for code, language in self._languages.items()}

    def check(self) -> dict[str, int]:
        """Load all that is otherwise loaded on first use, and count it. Raises RulesError."""
        _loaded = self._scorer, self._countries, self._forms, self._rude_words, self._teacher
        self._transcriber.check()
        languages = self._languages.values()
        rules = sum(language.check() for language in languages) + self._respelling.check()
        listed = sum(len(language.names) for language in languages) + len(self._operators)
        return {
            N_("dictionary names"): listed + self._public.check(),
            **self._guesser.check(),
            N_("languages"): len(self.languages),
            N_("language rules"): rules,
        }

    def language(self, text: str) -> str:
        """The code of a language given by its code or name. Raises UnreadableName."""
        return self._languages.named(text).code

    def language_name(self, code: str) -> str:
        """What the caller's own language calls a language."""
        return language_title(code, self._languages[code].name)

    def country(self, text: str) -> str:
        """The ISO code of a country given by a code, name or nationality. Raises UnreadableName."""
        return self._countries.named(text).code

    def locale(self, text: str) -> str:
        """The code of the language that an app's locale speaks for, or nothing."""
        language = self._languages.find(text)
        return language.code if language and language.locale_counts else ""

    def key(self, name: str) -> str:
        """What two ways of typing one name have in common."""
        return self._parser.key(name)

    def spelling(self, text: str) -> Spelling:
        """Validate a spelling that someone gives in kana or romaji. Raises UnreadableName."""
        katakana = given_katakana(text, self._parser, self.kana)
        return Spelling(katakana, self.kana.romaji(katakana), Source.CUSTOM)

    def split(self, result: Result, katakana: str | None = None) -> Sides:
        """The family and given names of a result's spelling, or of another for the same name."""
        return sides_of(result, katakana or result.katakana, self._parser.own_spellings)

    def forms(self, katakana: str, result: Result | None = None) -> Forms:
        """A spelling as forms ask for it, and how to say it. セイ and メイ need its `result`."""
        return self._forms.write(katakana, self.split(result, katakana) if result else Sides())

    def warnings(self, katakana: str) -> tuple[WordWarning, ...]:
        """The parts of any spelling that read as rude or ridiculous Japanese words."""
        return self._rude_words.warnings(katakana)

    def teach(self, katakana: str, result: Result | None) -> tuple[list[Word], list[Lesson]]:
        """Any spelling of a result's name in pieces, and what they show a learner."""
        words = [
            Word(text, self._teacher.cut(letters, kana))
            for text, letters, kana in paired(katakana, result)
        ]
        return words, [*self._teacher.lessons(words)]

    def convert(
        self,
        text: str | Query,
        *,
        lang: str | None = None,
        country: str | None = None,
        locale: str | None = None,
        sounds: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> Result:
        """Spell one name, given with its hints or as a `Query`. Raises UnreadableName.

        `overrides` maps `key(name)` to katakana, and only `sounds` beats it.
        """
        query = text if isinstance(text, Query) else Query(text, lang, country, locale, sounds)
        plan = self._plan(query, dictionary, overrides)
        return self._spell([plan], dictionary)[0]

    def convert_many(
        self,
        names: Iterable[str | Query],
        *,
        lang: str | None = None,
        country: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> Iterator[Result | UnreadableName]:
        """One outcome for each name, in order. A query's own hints replace `lang` and `country`.

        Raises UnreadableName only if `lang` or `country` is unknown.
        """
        self._evidence(Query("", lang, country))
        queries = (_with_hints(name, lang, country) for name in names)
        while chunk := [*islice(queries, _CHUNK)]:
            yield from self._outcomes(chunk, dictionary, overrides)

    def explain(
        self,
        text: str | Query,
        *,
        lang: str | None = None,
        country: str | None = None,
        locale: str | None = None,
        sounds: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> list[Explanation]:
        """How each word of a name comes by its spelling. Raises UnreadableName."""
        query = text if isinstance(text, Query) else Query(text, lang, country, locale, sounds)
        plan = self._plan(query, dictionary, overrides)
        [result] = self._spell([plan], dictionary)
        explanations = []
        for word, part in zip(plan.words, result.parts, strict=True):
            if isinstance(word, Decided):
                explanations.append(Explanation(part, {}, word.derivation))
            else:
                explanations.append(Explanation(part, word.mix, self._derive(word, part)))
        return explanations

    def candidates(self, queries: Sequence[Query], *, dictionary: bool) -> list[list[Field]]:
        """The unscored candidates for each name's words, from which the weights are fitted."""
        plans = [self._plan(query, dictionary, None) for query in queries]
        return self._fields(plans, dictionary)

    def _outcomes(
        self, queries: Sequence[Query], dictionary: bool, overrides: Mapping[str, str] | None
    ) -> list[Result | UnreadableName]:
        """Spell the names together. An unforeseen fault costs only the name that causes it."""
        try:
            plans: list[Plan | UnreadableName] = []
            for query in queries:
                try:
                    plans.append(self._plan(query, dictionary, overrides))
                except UnreadableName as error:
                    plans.append(error.with_traceback(None))
            results = iter(self._spell([p for p in plans if isinstance(p, Plan)], dictionary))
            return [next(results) if isinstance(plan, Plan) else plan for plan in plans]
        except RulesError:
            raise
        except Exception as fault:
            if len(queries) > 1:
                return [self._outcomes([query], dictionary, overrides)[0] for query in queries]
            # The fault's own message may quote the name, which is never logged.
            trace = "".join(traceback.format_tb(fault.__traceback__))
            log.error("%s while converting a name\n%s", type(fault).__name__, trace)
            return [UnreadableName(_("Something went wrong with this name. The fault is mine."))]

    def _evidence(self, query: Query) -> Evidence:
        lang = self._languages.named(query.lang).code if query.lang else ""
        country = self._countries.named(query.country).languages if query.country else None
        return Evidence(lang, country, self.locale(query.locale) if query.locale else "")

    def _plan(self, query: Query, dictionary: bool, overrides: Mapping[str, str] | None) -> Plan:
        evidence, name = self._evidence(query), self._parser.parse(query.text)
        is_rearranged = bool(query.order or query.given_only)
        if query.sounds and query.sounds.strip() and name.key:
            plan = self._respelling.plan(name, query.sounds, self._attested if dictionary else None)
        else:
            given = Given(overrides or {}, self.custom_names, self._operators if dictionary else {})
            name = self._transcriber.transcribe(name, query.text, evidence, given.get, dictionary)
            plan = self._planner.plan(name, evidence, given, apart=is_rearranged)
        if is_rearranged:
            plan = plan.arranged(query.order, query.given_only)
        if v_as := query.v_as or self._v_as:
            plan = plan._replace(v_as=v_as)
        return plan

    def _attested(self, key: str) -> list[str]:
        public = [katakana for katakana, _marks in self._public.get(key)]
        return self._languages[ENGLISH].names.get(key) + public

    def _fields(self, plans: Sequence[Plan], dictionary: bool) -> list[list[Field]]:
        """The candidates of each plan's open words. All the guesses are made in one batch."""
        gather = self._gatherer.gather
        fields = [[gather(w, dictionary) for w in p.words if isinstance(w, Open)] for p in plans]
        if asking := [field for name in fields for field in name if field.needs_guess]:
            guesses = self._guesser.guess([question_of(field.word) for field in asking])
            for field, guessed in zip(asking, guesses, strict=True):
                field.add_guesses(guessed)
        return fields

    def _spell(self, plans: Sequence[Plan], dictionary: bool) -> list[Result]:
        results = []
        for plan, fields in zip(plans, self._fields(plans, dictionary), strict=True):
            scored = (harmless_first(self._scorer.readings(f), self._rude_words) for f in fields)
            readings = [w.readings if isinstance(w, Decided) else next(scored) for w in plan.words]
            results.append(join(plan, readings, self.kana, self._rude_words))
        return results

    def _derive(self, word: Open, part: Part) -> Derivation | None:
        """By the language's file if that gives the spelling or reads the script, else by TBL."""
        if word.token.usual:
            return None
        text, katakana = word.token.word, part.readings[0].katakana
        language = self._languages.get(part.language)
        if language and language.has_rules and language.fits(text):
            derivation = language.derive(language.word(text))
            if derivation.katakana == katakana or not is_latin(text):
                return derivation
        question = question_of(word)
        [guesses] = self._guesser.guess([question])
        guess = next((each for each in guesses if each.katakana == katakana), guesses[0])
        return self._guesser.derive(question, guess)


def _with_hints(name: str | Query, lang: str | None, country: str | None) -> Query:
    query = Query(name) if isinstance(name, str) else name
    return query if query.lang or query.country else query._replace(lang=lang, country=country)
