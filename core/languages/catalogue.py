"""The languages of a rules folder, found by their codes and names."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from jname.core.datafiles.documents import RulesError
from jname.core.japanese.kana import Kana
from jname.core.languages.language_file import Language
from jname.core.result import ENGLISH, UnreadableName
from jname.core.rewriting.speller import Speller
from jname.core.translation import _, language_title

_LONGEST = 40  # characters of a hint that are read


class Languages(Mapping[str, Language]):
    """Each language by its code. A file is read when it is first asked for."""

    def __init__(self, folder: Path, kana: Kana, speller: Speller) -> None:
        self._kana, self._speller = kana, speller
        self._paths = {path.stem: path for path in sorted(folder.glob("languages/*.yaml"))}
        if ENGLISH not in self._paths:
            raise RulesError(f"languages/{ENGLISH}.yaml", None, "is missing")
        self._read: dict[str, Language] = {}

    def __getitem__(self, code: str) -> Language:
        if code not in self._read:
            self._read[code] = Language(self._paths[code], self._kana, self._speller)
        return self._read[code]

    def __contains__(self, code: object) -> bool:
        return code in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)

    @cached_property
    def _by_name(self) -> dict[str, Language]:
        return {
            name.casefold(): language
            for language in self.values()
            for name in (language.name, *language.aliases)
        }

    def find(self, text: str) -> Language | None:
        """Return the language of a code, an English name or an alias. pt-BR is pt."""
        name = text.strip().casefold()[:_LONGEST]
        code = name.replace("_", "-").partition("-")[0]
        for key in (name, code):
            if key in self:
                return self[key]
            if key in self._by_name:
                return self._by_name[key]
        return None

    def named(self, text: str) -> Language:
        """Like `find`, but also by its name in the caller's language. Raises UnreadableName."""
        if language := self.find(text):
            return language
        titles = {code: language_title(code, language.name) for code, language in self.items()}
        for code, title in titles.items():
            if title.casefold() == text.strip().casefold():
                return self[code]
        known = ", ".join(f"{code} ({title})" for code, title in titles.items())
        message = _("I don't know the language '{text}'. Use one of: {known}.")
        raise UnreadableName(message.format(text=text.strip()[:_LONGEST], known=known))
