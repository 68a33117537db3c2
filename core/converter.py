"""Puts the pipeline together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from jname.core.choosing.chooser import Choice, Chooser, Plan, guessable
from jname.core.choosing.joining import distinct, join
from jname.core.choosing.lexicon import Lexicon
from jname.core.choosing.respelling import respelt
from jname.core.datafiles.documents import RULES, Document
from jname.core.dictionaries.custom import given_katakana, read_custom
from jname.core.dictionaries.name_lists import Dictionaries
from jname.core.japanese.forms import Forms, FormWriter
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.languages.catalogue import ENGLISH, Languages
from jname.core.languages.language_file import Language
from jname.core.languages.origins import Origins
from jname.core.parsing.parser import MAX_LENGTH as MAX_LENGTH
from jname.core.parsing.parser import Parser
from jname.core.result import Part, Readings, Result, Source, Spelling, UnreadableName
from jname.core.rewriting.speller import Derivation, Speller

if TYPE_CHECKING:
    from jname.core.guessing.guesser import Guesser

_CHUNK = 512


class Converter:
    """One immutable reading of a rules folder, safe to share between threads."""

    def __init__(
        self,
        folder: Path = RULES,
        *,
        custom: Sequence[Document] | None = None,
        dictionaries: Sequence[Path] = (),
        macrons: bool = False,
        ranker: bool = True,
    ) -> None:
        """`custom` defaults to the folder's custom.yaml; later documents win. Raises RulesError."""
        self._folder, self._ranker = folder, ranker
        self.kana = Kana(folder, macrons=macrons)
        self._parser = Parser(folder, self.kana)
        self._dictionaries = Dictionaries(folder, self.kana, dictionaries)
        self._origins = Origins(folder)
        documents = [Document.read(folder / "custom.yaml")] if custom is None else custom
        self.custom_names, self.custom_rules = read_custom(documents, self._parser, self.kana)
        self._speller = Speller(Phonotactics(folder, self.kana), self.custom_rules)
        self._languages = Languages(folder, self.kana, self._speller)
        self._usual_chooser = self._new_chooser(None, True, None)

    @cached_property
    def _guesser(self) -> Guesser:
        from jname.core.guessing.guesser import (
            Guesser,  # It brings numpy, which a listed name can spare.
        )

        return Guesser(self._folder, self._speller, ranker=self._ranker)

    @cached_property
    def _respelling(self) -> Language:
        return Language(self._folder / "input/respelling.yaml", self.kana, self._speller)

    @cached_property
    def _forms(self) -> FormWriter:
        return FormWriter(self._folder, self.kana)

    @cached_property
    def languages(self) -> Mapping[str, str]:
        """Each language's English name, by its code."""
        return {code: language.name for code, language in self._languages.by_code.items()}

    def check(self) -> dict[str, int]:
        """Load all that is otherwise loaded on first use, and count it. Raises RulesError."""
        self._origins.check()
        self.forms("ア")
        languages = [*self._languages.by_code.values(), self._respelling]
        return {
            "dictionary names": self._dictionaries.check(),
            **self._guesser.check(),
            "languages": len(self.languages),
            "language rules": sum(language.check() for language in languages),
        }

    def language(self, text: str) -> str:
        """The code of a language given by its code or name. Raises UnreadableName."""
        return self._languages.named(text).code

    def key(self, name: str) -> str:
        """What two ways of typing one name have in common."""
        return self._parser.key(name)

    def spelling(self, text: str) -> Spelling:
        """Validate a spelling that someone gives in kana or romaji. Raises UnreadableName."""
        katakana = given_katakana(text, self._parser, self.kana)
        return Spelling(katakana, self.kana.romaji(katakana), Source.CUSTOM)

    def forms(self, katakana: str) -> Forms:
        """A spelling in hiragana, half-width and bank form, and how to say it."""
        return self._forms.write(katakana)

    def convert(
        self,
        text: str,
        *,
        lang: str | None = None,
        sounds: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> Result:
        """`overrides` maps `key(name)` to katakana; only `sounds` beats it.

        Raises UnreadableName.
        """
        chooser = self._chooser(lang, dictionary, overrides)
        plan = self._plan(text, chooser, sounds)
        return self._finish(plan, self._guess([plan], chooser))

    def convert_many(
        self,
        texts: Iterable[str],
        *,
        lang: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> Iterator[Result | UnreadableName]:
        """One outcome for each text, in order. An unknown `lang` raises UnreadableName."""
        chooser, remaining = self._chooser(lang, dictionary, overrides), iter(texts)
        while chunk := [*islice(remaining, _CHUNK)]:
            plans: list[Plan | UnreadableName] = []
            for text in chunk:
                try:
                    plans.append(self._plan(text, chooser))
                except UnreadableName as error:
                    plans.append(error.with_traceback(None))
            guesses = self._guess([plan for plan in plans if isinstance(plan, Plan)], chooser)
            yield from (self._finish(p, guesses) if isinstance(p, Plan) else p for p in plans)

    def explain(
        self,
        text: str,
        *,
        lang: str | None = None,
        sounds: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> list[tuple[Part, Derivation | None]]:
        """Each part, with what the rules make of it, even where a dictionary answered first."""
        chooser = self._chooser(lang, dictionary, overrides)
        plan = self._plan(text, chooser, sounds)
        parts = self._finish(plan, self._guess([plan], chooser)).parts
        return [(p, self._derive(c, chooser)) for p, c in zip(parts, plan.choices, strict=True)]

    def _chooser(
        self, lang: str | None, dictionary: bool, overrides: Mapping[str, str] | None
    ) -> Chooser:
        is_usual = dictionary and not (lang or overrides)
        return self._usual_chooser if is_usual else self._new_chooser(lang, dictionary, overrides)

    def _new_chooser(
        self, lang: str | None, dictionary: bool, overrides: Mapping[str, str] | None
    ) -> Chooser:
        dictionaries = self._dictionaries if dictionary else None
        lexicon = Lexicon(overrides or {}, self.custom_names, dictionaries, self._origins)
        hint = self._languages.named(lang) if lang else None
        english = hint.code == ENGLISH if hint else None
        hint = None if english else hint
        return Chooser(lexicon, self._parser.short_words, self._languages, hint, english)

    def _plan(self, text: str, chooser: Chooser, sounds: str | None = None) -> Plan:
        name = self._parser.parse(text)
        if sounds and sounds.strip() and name.key:
            return respelt(name, sounds, self._respelling, chooser.lexicon)
        return chooser.plan(name)

    def _guess(self, plans: Sequence[Plan], chooser: Chooser) -> dict[str, Readings]:
        words = {c.unknown: None for plan in plans for c in plan.choices if c.unknown}
        if not words:
            return {}
        return dict(zip(words, self._guesser.guess([*words], english=chooser.english), strict=True))

    def _finish(self, plan: Plan, guesses: Mapping[str, Readings]) -> Result:
        parts, joiners = [], []
        for token, readings, unknown, settle, _ in plan.choices:
            parts.append(Part(token.text, distinct(readings or settle(guesses[unknown]))))
            joiners.append(token.joiner)
        return join(plan.text, parts, joiners, plan.notes, self.kana)

    def _derive(self, choice: Choice, chooser: Chooser) -> Derivation | None:
        if choice.derive:
            return choice.derive()
        word = guessable(choice.token.word)
        if choice.token.fixed or choice.token.usual or not word.isalpha():
            return None
        return self._guesser.derive(word, english=chooser.english)
