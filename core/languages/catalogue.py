"""The languages of a rules folder: finds one by its name, or by the look of a word."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from anyascii import anyascii

from jname.core.datafiles.documents import RulesError
from jname.core.japanese.kana import Kana
from jname.core.languages.language_file import Language
from jname.core.parsing.characters import is_latin
from jname.core.result import UnreadableName
from jname.core.rewriting.speller import Speller

ENGLISH = "en"


class Languages:
    """The files are read on first use, which a well-known name spares."""

    def __init__(self, folder: Path, kana: Kana, speller: Speller) -> None:
        self._folder, self._kana, self._speller = folder / "languages", kana, speller

    @cached_property
    def by_code(self) -> dict[str, Language]:
        paths = sorted(self._folder.glob("*.yaml"))
        if ENGLISH not in (path.stem for path in paths):
            raise RulesError(f"languages/{ENGLISH}.yaml", None, "is missing")
        return {path.stem: Language(path, self._kana, self._speller) for path in paths}

    @property
    def english(self) -> Language:
        return self.by_code[ENGLISH]

    @cached_property
    def foreign(self) -> list[Language]:
        return [each for each in self.by_code.values() if each is not self.english]

    @cached_property
    def _modelled(self) -> list[Language]:
        return [each for each in self.foreign if each.has_model]

    @cached_property
    def _by_name(self) -> dict[str, Language]:
        return {
            name.casefold(): language
            for language in self.by_code.values()
            for name in (language.code, language.name, *language.aliases)
        }

    @cached_property
    def _signs(self) -> list[tuple[re.Pattern[str], Language]]:
        return [(each.signs, each) for each in self.foreign if each.signs]

    def named(self, text: str) -> Language:
        """By code, English name or alias; pt-BR is pt. Raises UnreadableName."""
        name = text.strip().casefold()[:40]
        code = name.replace("_", "-").partition("-")[0]
        if language := self._by_name.get(name) or self._by_name.get(code):
            return language
        close = get_close_matches(name, self._by_name, n=1, cutoff=0.75)
        hint = f" Did you mean {self._by_name[close[0]].name}?" if close else ""
        known = ", ".join(f"{each.code} ({each.name})" for each in self.by_code.values())
        raise UnreadableName(f"I don't know the language '{name}'.{hint} Use one of: {known}.")

    def clear(self, word: str) -> Language | None:
        """The language that the word's spelling gives away."""
        for sign, language in self._signs:
            if sign.search(word) and language.fits(word):
                return language
        return None if word.isascii() or not is_latin(word) else self.clear(anyascii(word).lower())

    def likely(self, word: str) -> Language | None:
        """The language of a word that no trusted list holds."""
        if language := self.clear(word):
            return language
        if not is_latin(word):
            return next((each for each in self.foreign if each.fits(word)), None)
        for language in self._modelled:
            if language.is_likely(word):
                return language
        return None

    def writing(self, word: str) -> list[Language]:
        """The languages that the word's accents allow."""
        return [each for each in self.foreign if each.could_write(word)]

    def of_accents(self, word: str) -> Language | None:
        """The one language that would spell the word so. English speakers write Zoë too."""
        if self.english.established(word):
            return None
        writing = self.writing(word)
        found = [each for each in writing if each.established(word)] or writing
        return self.clear(word) or (found[0] if len(found) == 1 else None)

    def of_full_name(self, words: Sequence[str]) -> Language | None:
        """The language of a family name and a given name, in either order."""
        for each in self.foreign if len(words) > 1 else ():
            for family, given in ((words[0], words[1:]), (words[-1], words[:-1])):
                if each.is_family_and_given(family, given):
                    return each
        return None
