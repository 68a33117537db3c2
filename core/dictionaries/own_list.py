"""One language's common names, from the project's own lists."""

import re
from collections.abc import Iterator
from pathlib import Path
from sys import intern
from typing import NamedTuple

from jname.core.datafiles.documents import Node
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
    for names, spellings in _cells(folder, kind, code):
        yield Row([name_key(name) for name in names.split("|")], spellings)


def list_files(folder: Path, code: str) -> list[Path]:
    """Return the files of names that a language has."""
    paths = [folder / "dictionaries" / kind / f"{code}.tsv" for kind in KINDS]
    return [path for path in paths if path.exists()]


class OwnList:
    """A language's names by their keys: those of its own file, then given and family names."""

    def __init__(self, folder: Path, code: str, kana: Kana, more: Node, passport: Node) -> None:
        """`more` and `passport` are sections of the language's file. Raises RulesError."""
        self._listed: dict[str, str] = {}
        self._family_ranks: dict[str, int] = {}
        for name, spellings in _inline_names(more, kana):
            self._add(name_key(name), spellings)
        for kind in KINDS:
            for rank, (names, spellings) in enumerate(_cells(folder, kind, code)):
                for name in names.split("|"):
                    key = name_key(name)
                    self._add(key, spellings)
                    if kind == "family":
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


def _cells(folder: Path, kind: str, code: str) -> list[tuple[str, ...]]:
    path = folder / "dictionaries" / kind / f"{code}.tsv"
    if not path.exists():
        return []
    return read_groups(path, _ROW, "a name, a tab and katakana", f"{kind}/{path.name}")


def _inline_names(section: Node, kana: Kana) -> Iterator[tuple[str, str]]:
    for name, node in section.mapping().items():
        with node.blamed():
            if not all(map(kana.sounds, node.text().split("|"))):
                raise ValueError(f"'{name}' needs a spelling in katakana")
        yield name, node.text()


def _has_accents(key: str) -> bool:
    return not key.isascii() and is_latin(key)
