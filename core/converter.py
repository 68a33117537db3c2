"""The library's public face."""

import logging
import os
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from jname.core.cells import Row, is_empty, query_of, rows_of
from jname.core.choosing.candidates import Shortlist
from jname.core.choosing.pairing import paired
from jname.core.choosing.planning import Overrides, Plan
from jname.core.choosing.sides import sides_of
from jname.core.datafiles.documents import RULES, Document, RulesError
from jname.core.dictionaries.custom import given_katakana
from jname.core.japanese.forms import Forms, FormWriter
from jname.core.japanese.lessons import Lesson, Teacher, Word
from jname.core.pipeline import Explanation, Pipeline, Recipe
from jname.core.result import (
    Query,
    Result,
    Sides,
    Source,
    Spelling,
    UnreadableName,
    VAs,
    WordWarning,
)
from jname.core.translation import _, language_title

log = logging.getLogger(__name__)

_CHUNK = 512  # names that are spelt together


class Converter:
    """One immutable reading of a rules folder, safe to share between threads."""

    def __init__(
        self,
        folder: Path | str = RULES,
        *,
        custom: Sequence[Document] | None = None,
        dictionaries: Sequence[Path | str] = (),
        macrons: bool = False,
        v_as: VAs | None = None,
        ranker: bool = True,
    ) -> None:
        """Read a rules folder. Raises RulesError.

        `custom` defaults to the folder's custom.yaml, and later documents win. `dictionaries` are
        TSV files that beat the built-in lists. Without the `ranker`, TBL guesses alone.
        """
        folder = Path(folder).absolute()
        if custom is None:
            custom = [Document.read(folder / "custom.yaml")]
        paths = tuple(Path(path).absolute() for path in dictionaries)
        self._pipeline = Pipeline(Recipe(folder, tuple(custom), paths, macrons, v_as, ranker))
        self._id = os.urandom(16)
        self.kana = self._pipeline.kana
        self.custom_names = self._pipeline.custom_names
        self.custom_rules = self._pipeline.custom_rules

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the recipe alone. The process that receives it reads the rules for itself."""
        return _rebuilt, (self._id, self._pipeline.recipe)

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

        `overrides` maps names or single words to their spellings, and only `sounds` beats it.
        """
        query = query_of(text, lang, country, locale, sounds)
        plan = self._pipeline.plan(query, dictionary, self.keyed(overrides))
        return self._pipeline.spell([plan], dictionary)[0]

    def convert_many(
        self,
        names: Iterable[object],
        *,
        lang: str | Iterable[object] | None = None,
        country: str | Iterable[object] | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> Iterator[Result | UnreadableName]:
        """Yield a result or an error for each name, in order. It is quicker than `convert`.

        A name is text or a `Query`, and an empty cell gets an error like any unreadable name.
        `lang` and `country` each hold for all names, or are a column with a cell for each. A
        query's own hints replace them.

        Raises UnreadableName only if what holds for all names is wrong.
        """
        if isinstance(lang, str) and lang:
            self.language(lang)
        if isinstance(country, str) and country:
            self.country(country)
        keyed, rows = self.keyed(overrides), rows_of(names, lang, country)
        while chunk := [*islice(rows, _CHUNK)]:
            yield from self._outcomes(chunk, dictionary, keyed)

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
        query = query_of(text, lang, country, locale, sounds)
        plan = self._pipeline.plan(query, dictionary, self.keyed(overrides))
        return self._pipeline.explain(plan, dictionary)

    def keyed(self, overrides: Mapping[str, str] | None) -> Overrides:
        """Check overrides once, to use them in many calls. Raises UnreadableName."""
        if overrides is None:
            return Overrides()
        if isinstance(overrides, Overrides):
            return overrides
        keyed = Overrides()
        for name, spelling in overrides.items():
            if not (is_empty(name) or is_empty(spelling)):
                katakana = self.spelling(spelling).katakana
                keyed[self.key(name)] = katakana
                keyed.setdefault(name, katakana)  # It may be a key already: "a b c d".
        return keyed

    def key(self, name: str) -> str:
        """What two ways of typing one name have in common."""
        return self._pipeline.parser.key(name)

    def spelling(self, text: str) -> Spelling:
        """Validate a spelling that someone gives in kana or romaji. Raises UnreadableName."""
        katakana = given_katakana(text, self._pipeline.parser, self.kana)
        return Spelling(katakana, self.kana.romaji(katakana), Source.CUSTOM)

    def split(self, result: Result, katakana: str | None = None) -> Sides:
        """The family and given names of a result's spelling, or of another for the same name."""
        return sides_of(result, katakana or result.katakana, self._pipeline.parser.own_spellings)

    def forms(self, katakana: str, result: Result | None = None) -> Forms:
        """A spelling as forms ask for it, and how to say it. セイ and メイ need its `result`."""
        return self._forms.write(katakana, self.split(result, katakana) if result else Sides())

    def warnings(self, katakana: str) -> tuple[WordWarning, ...]:
        """The parts of any spelling that read as rude or ridiculous Japanese words."""
        return self._pipeline.rude_words.warnings(katakana)

    def way_round(self, katakana: str) -> str:
        """The spelling with each rude part changed to its harmless neighbour, if it has one."""
        for warning in self.warnings(katakana):
            katakana = warning.avoided_in(katakana)
        return katakana

    def teach(self, katakana: str, result: Result | None) -> tuple[list[Word], list[Lesson]]:
        """Any spelling of a result's name in pieces, and what they show a learner."""
        words = [
            Word(text, self._teacher.cut(letters, kana))
            for text, letters, kana in paired(katakana, result)
        ]
        return words, [*self._teacher.lessons(words)]

    @cached_property
    def languages(self) -> Mapping[str, str]:
        """Each language's English name, by its code."""
        return {code: language.name for code, language in self._pipeline.languages.items()}

    def language(self, text: str) -> str:
        """The code of a language given by its code or name. Raises UnreadableName."""
        return self._pipeline.languages.named(text).code

    def language_name(self, code: str) -> str:
        """What the caller's own language calls a language."""
        return language_title(code, self._pipeline.languages[code].name)

    def country(self, text: str) -> str:
        """The ISO code of a country given by a code, name or nationality. Raises UnreadableName."""
        return self._pipeline.countries.named(text).code

    def locale(self, text: str) -> str:
        """The code of the language that an app's locale speaks for, or nothing."""
        return self._pipeline.locale(text)

    def check(self) -> dict[str, int]:
        """Load all that is otherwise loaded on first use, and count it. Raises RulesError."""
        _loaded = self._forms, self._teacher
        return self._pipeline.check()

    def candidates(self, queries: Sequence[Query], *, dictionary: bool) -> list[list[Shortlist]]:
        """The unscored candidates for each name's words, from which the weights are fitted."""
        plans = [self._pipeline.plan(query, dictionary, Overrides()) for query in queries]
        return self._pipeline.candidates(plans, dictionary)

    @cached_property
    def _forms(self) -> FormWriter:
        return FormWriter(self._pipeline.recipe.folder, self.kana)

    @cached_property
    def _teacher(self) -> Teacher:
        return Teacher(self._pipeline.recipe.folder, self.kana)

    def _outcomes(
        self, rows: Sequence[Row], dictionary: bool, overrides: Overrides
    ) -> list[Result | UnreadableName]:
        """Spell the names together. An unforeseen fault costs only the name that causes it."""
        try:
            plans = [self._plan_or_error(row, dictionary, overrides) for row in rows]
            readable = [plan for plan in plans if isinstance(plan, Plan)]
            results = iter(self._pipeline.spell(readable, dictionary))
            return [next(results) if isinstance(plan, Plan) else plan for plan in plans]
        except RulesError:
            raise
        except Exception as fault:
            if len(rows) > 1:
                return [self._outcomes([row], dictionary, overrides)[0] for row in rows]
            # The fault's own message may quote the name, which is never logged.
            trace = "".join(traceback.format_tb(fault.__traceback__))
            log.error("%s while converting a name\n%s", type(fault).__name__, trace)
            message = _("Something went wrong with this name. The fault is mine.")
            return [UnreadableName(message, rows[0].text)]

    def _plan_or_error(
        self, row: Row, dictionary: bool, overrides: Overrides
    ) -> Plan | UnreadableName:
        try:
            return self._pipeline.plan(query_of(*row), dictionary, overrides)
        except UnreadableName as error:
            return UnreadableName(str(error), row.text)


@lru_cache(2)
def _rebuilt(_id: bytes, recipe: Recipe) -> Converter:
    """Unpickle a converter. A pool sends it along with every task, so the last ones are kept."""
    return Converter(**vars(recipe))
