"""One language's common names, from the project's own lists."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from sys import intern
from typing import NamedTuple

from jname.core.datafiles.documents import Document, Node
from jname.core.datafiles.tsv import read_groups
from jname.core.japanese.kana import Kana
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import name_key
from jname.core.translation import N_

OWN_TITLE = N_("jname's list")
KINDS = ("given", "family")

_ROW = re.compile(r"([^\t]+)\t([ァ-ー＝]+(?:\|[ァ-ー＝]+)*)")


class Row(NamedTuple):
    names: list[str]  # ways to write one name, each as its key
    spellings: str  # best first, with | between them


def read_rows(folder: Path, kind: str, code: str) -> Iterator[Row]:
    """Yield a language's given or family names, commonest first. Raises RulesError."""
    for names, spellings in _cells(read_list(folder, kind, code)):
        yield Row([name_key(name) for name in names.split("|")], spellings)


def read_list(folder: Path, kind: str, code: str) -> Document:
    """Return the file of a language's given or family names, which is empty if it has none."""
    name = f"{kind}/{code}.tsv"
    path = folder / "dictionaries" / name
    if not path.exists():
        return Document(name, "")
    return Document.read(path, name)


def inline_names(section: Node, kana: Kana) -> dict[str, str]:
    """Return the names that a language's own file lists, with their checked spellings."""
    for name, node in section.mapping().items():
        with node.blamed():
            if not all(map(kana.sounds, node.text().split("|"))):
                raise ValueError(f"'{name}' needs a spelling in katakana")
    return section.texts()


class OwnList:
    """A language's names by their keys: those of its own file, then given and family names."""

    def __init__(
        self, inline: Mapping[str, str], given: Document, family: Document, passport: Node
    ) -> None:
        """`passport` is that section of the language's file. Raises RulesError."""
        self._listed: dict[str, str] = {}
        self._family_ranks: dict[str, int] = {}
        for name, spellings in inline.items():
            self._add(name_key(name), spellings)
        for names, spellings in _cells(given):
            for name in names.split("|"):
                self._add(name_key(name), spellings)
        for rank, (names, spellings) in enumerate(_cells(family)):
            for name in names.split("|"):
                key = name_key(name)
                self._add(key, spellings)
                self._family_ranks.setdefault(key, rank)
                if _has_accents(key):
                    self._family_ranks.setdefault(romanised(key), rank)
        in_passport = passport.translation()
        for key in list(filter(_has_accents, self._listed)):
            self._listed.setdefault(romanised(key), self._listed[key])
            self._listed.setdefault(romanised(key.translate(in_passport)), self._listed[key])

    def _add(self, key: str, spellings: str) -> None:
        if key in self._listed:
            spellings = f"{self._listed[key]}|{spellings}"
        self._listed[key] = intern(spellings)  # Many names and languages share a spelling.

    def __len__(self) -> int:
        return len(self._listed)

    def get(self, key: str) -> list[str]:
        """Return a name's spellings, best first. It is found without its accents too."""
        if key not in self._listed:
            return []
        return list(dict.fromkeys(self._listed[key].split("|")))

    def family_rank(self, key: str) -> int | None:
        """Return the name's place among the family names, from 0 for the commonest."""
        return self._family_ranks.get(key)


def _cells(file: Document) -> list[tuple[str, ...]]:
    return read_groups(file, _ROW, "a name, a tab and katakana")


def _has_accents(key: str) -> bool:
    return not key.isascii() and is_latin(key)
