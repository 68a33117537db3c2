"""Every word list that may answer one request."""

from collections.abc import Mapping
from typing import NamedTuple

from anyascii import anyascii

from jname.core.dictionaries.name_lists import OWN_TITLE, PUBLIC_TITLES, Dictionaries
from jname.core.languages.language_file import Language
from jname.core.languages.origins import Origins
from jname.core.parsing.characters import is_latin
from jname.core.result import Reading, Readings, Source


class Lexicon(NamedTuple):
    overrides: Mapping[str, str]
    custom_names: Mapping[str, str]
    dictionaries: Dictionaries | None  # None shuts out the languages' lists too
    origins: Origins

    def own(self, key: str) -> Readings:
        """The spelling that an admin or the bearer gave. It also answers for accented forms."""
        if key and (katakana := self.overrides.get(key) or self.custom_names.get(key)):
            return (Reading(katakana, Source.CUSTOM),)
        return () if key.isascii() or not is_latin(key) else self.own(anyascii(key).lower())

    def lookup(self, key: str, *, fold: bool = True) -> Readings:
        if self.dictionaries is None:
            return ()
        entries = self.dictionaries.lookup(key, fold=fold)
        return self.origins.label(key, entries) if len(entries) > 1 else entries

    def is_doubted(self, key: str) -> bool:
        return self.dictionaries is not None and self.dictionaries.is_doubted(key)

    def established(self, word: str, language: Language) -> Readings:
        return () if self.dictionaries is None else language.established(word)


def is_trusted(entries: Readings) -> bool:
    """The public dictionaries mix all origins, so a recognised language may overrule them."""
    return bool(entries) and entries[0].dictionary not in PUBLIC_TITLES


def is_operators(entries: Readings) -> bool:
    return is_trusted(entries) and entries[0].dictionary not in (OWN_TITLE, "")
