"""One language's common names, from the project's own lists."""

import re
from collections.abc import Iterator
from pathlib import Path
from sys import intern
from typing import NamedTuple

from jname.core.datafiles.documents import Node
from jname.core.datafiles.tsv import read_tsv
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
    """A language's given or family names, commonest first. Raises RulesError."""
    path = folder / "dictionaries" / kind / f"{code}.tsv"
    if not path.exists():
        return
    for row in read_tsv(path, f"{kind}/{path.name}"):
        names, spellings = row.match(_ROW, "a name, a tab and katakana").groups()
        yield Row([*map(name_key, names.split("|"))], intern(spellings))


class OwnList:
    def __init__(self, folder: Path, code: str, kana: Kana, more: Node, passport: Node) -> None:
        """`more` and `passport` are sections of the language's file. Raises RulesError."""
        given, family = (list(read_rows(folder, kind, code)) for kind in KINDS)
        rows = [*_inline_rows(more, kana), *given, *family]
        listed: dict[str, str] = {}
        for names, spellings in rows:
            for name in names:
                listed[name] = f"{listed[name]}|{spellings}" if name in listed else spellings
        with passport.blamed():
            in_passport = str.maketrans(passport.texts())
        for name in [name for name in listed if not name.isascii() and is_latin(name)]:
            listed.setdefault(romanised(name), listed[name])
            listed.setdefault(romanised(name.translate(in_passport)), listed[name])
        self._listed = listed
        self._family_ranks: dict[str, int] = {}
        for rank, (names, _) in enumerate(family):
            for name in names:
                self._family_ranks.setdefault(name, rank)
                if not name.isascii() and is_latin(name):
                    self._family_ranks.setdefault(romanised(name), rank)

    def __len__(self) -> int:
        return len(self._listed)

    def get(self, key: str) -> list[str]:
        """A name's spellings, best first. It is found without its accents too."""
        found = self._listed.get(key)
        return [*dict.fromkeys(found.split("|"))] if found else []

    def family_rank(self, key: str) -> int | None:
        """The name's place among the family names, from 0 for the commonest."""
        return self._family_ranks.get(key)


def _inline_rows(section: Node, kana: Kana) -> Iterator[Row]:
    for name, node in section.mapping().items():
        with node.blamed():
            if not all(map(kana.sounds, node.text().split("|"))):
                raise ValueError(f"'{name}' needs a spelling in katakana")
        yield Row([name_key(name)], node.text())
