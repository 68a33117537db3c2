"""The words by which a list is understood: rules/input/headings.yaml, and the common names."""

import re
import unicodedata
from collections.abc import KeysView, Sequence
from pathlib import Path
from typing import NamedTuple

from jname.bot.lists.names import SUFFIX, is_name_like, share, without_marker, word_at
from jname.core.datafiles.documents import RULES, Document, read_yaml

_LONGEST = 80
_IGNORED = re.compile(r"['’]s?|[\u0300-\u036f]")
_ASIDE = re.compile(r"\((?!(first|middle|last)\b).*?\)", re.IGNORECASE)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]+")
_PARTS = {"first", "middle", "last"}
# A word that stands in two of these is of the first one's kind.
_KINDS = ("name", "first", "middle", "last", "pupil", "others", "filler", "unrelated", "title")


class Heading(NamedTuple):
    """The heading of a column of names."""

    part: str  # first, middle, last or name
    owner: frozenset[str]  # whose names they are; empty for the pupils'
    rank: int  # 0 for "Name", 1 for "Student" and "Parent name", 2 for "Teacher" and "Pet name"


class Vocabulary:
    def __init__(self, folder: Path = RULES) -> None:
        """Raises RulesError."""
        sections = read_yaml(folder / "input/headings.yaml").sections(*_KINDS)
        words = {kind: _words(node.text()) for kind, node in sections.items() if node.parsed}
        self._kind_of = {word: kind for kind in reversed(words) for word in words[kind]}
        self._titles = set(words.get("title", ()))
        self.given_names = _listed_names(folder / "dictionaries/given/en.tsv")
        self._surnames = _listed_names(folder / "dictionaries/family/en.tsv")

    def name_heading(self, cell: str) -> Heading | None:
        kinds = self._kinds(cell)
        found = set(kinds.values())
        says_name = "name" in found or bool(found & _PARTS)
        if found & {"unrelated", "title"} or not found - {"filler", ""}:
            return None
        if "" in found and "name" not in found:
            return None
        parts = found & _PARTS
        owner = frozenset(word for word, kind in kinds.items() if kind in ("others", ""))
        is_vague = "" in found or (owner and not says_name)
        rank = 2 if is_vague else int(bool(found & {"pupil", "others"}))
        return Heading(parts.pop() if len(parts) == 1 else "name", owner, rank)

    def is_heading(self, cell: str) -> bool:
        """Whether this could head a column of any kind."""
        found = set(self._kinds(cell).values())
        return ("unrelated" in found and "" not in found) or self.name_heading(cell) is not None

    def is_title(self, cell: str) -> bool:
        return cell.rstrip().endswith(":") or not self._titles.isdisjoint(self._kinds(cell))

    def is_label(self, cell: str) -> bool:
        """Whether a cell among names reads like “Total” or “Class average”."""
        return not {"name", "unrelated", "title"}.isdisjoint(self._kinds(cell).values())

    def given_share(self, cells: Sequence[str]) -> float:
        """The share of cells that start with a common given name."""
        return share(cells, lambda cell: word_at(cell, 0) in self.given_names)

    def surname_share(self, cells: Sequence[str]) -> float:
        return share(cells, lambda cell: word_at(cell, -1) in self._surnames)

    def is_last_first(self, lines: Sequence[str]) -> bool:
        """Whether these lines' commas are those of “Smith, John”, and so separate nothing."""
        pairs = [without_marker(line).split(", ") for line in lines if "," in line]
        if not all(len(pair) == 2 and is_name_like(" ".join(pair)) for pair in pairs):
            return False
        before = [pair[0] for pair in pairs if not SUFFIX.fullmatch(pair[1].strip())]
        return self.given_share(before) < max(1 / 3, self.surname_share(before))

    def _kinds(self, cell: str) -> dict[str, str]:
        """Each word's kind, which is empty for an unknown word."""
        words = _words(_ASIDE.sub("", cell[:_LONGEST]))
        return {word: self._kind_of.get(word, "") for word in words}


def _words(text: str) -> list[str]:
    text = _IGNORED.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(_CAMEL_HUMP.sub(" ", text).casefold())


def _listed_names(path: Path) -> KeysView[str]:
    """Commonest first."""
    lines = Document.read(path).text.splitlines()
    return dict.fromkeys(line.partition("\t")[0] for line in lines if "\t" in line).keys()
