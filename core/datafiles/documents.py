"""Reads rule files so that every fault can name its file and line."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import yaml

from jname.rules import __file__ as _rules_package

RULES = Path(_rules_package).parent


class RulesError(Exception):
    """A rule file that cannot be used."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)  # all three, so that it can be pickled

    def __str__(self) -> str:
        file, line, cause = self.args
        place = f"{file}, line {line}" if line else file
        return f"{place}: {cause}"


class _TextLoader(yaml.CBaseLoader):
    """Spends no time on telling numbers and dates from text, since all scalars stay text."""

    def resolve(self, kind: object, value: object, implicit: object) -> str:
        return ""


class File(NamedTuple):
    """A file's bytes under the name that messages call it by."""

    name: str
    data: bytes

    @classmethod
    def read(cls, path: Path) -> File:
        return cls(path.name, read_bytes(path))


@dataclass(frozen=True, slots=True)
class Document:
    """A file's text under the name that messages call it by."""

    name: str
    text: str

    @classmethod
    def read(cls, path: Path, name: str = "") -> Document:
        """Read a UTF-8 file. `name` replaces its own, where several files share that."""
        return cls.decode(name or path.name, read_bytes(path))

    @classmethod
    def decode(cls, name: str, data: bytes) -> Document:
        try:
            return cls(name, data.decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise RulesError(name, line, "this is not UTF-8 text; save it as UTF-8") from None

    def yaml(self) -> Node:
        """Parse the text as YAML. Raises RulesError."""
        try:
            return Node(self.name, yaml.compose(self.text, _TextLoader))
        except yaml.MarkedYAMLError as error:
            raise _syntax_error(self, error) from None
        except yaml.reader.ReaderError as error:
            line = self.text.encode().count(b"\n", 0, error.position) + 1
            raise RulesError(self.name, line, error.reason) from None


def _syntax_error(document: Document, error: yaml.MarkedYAMLError) -> RulesError:
    mark = error.problem_mark
    if mark and document.text.startswith("\t", mark.index):
        return RulesError(document.name, mark.line + 1, "indent with spaces, not tabs")
    if "scanning" in str(error.context):  # An open quote is noticed far from where it starts.
        mark = error.context_mark
    cause = ", ".join(filter(None, [error.context, error.problem]))
    return RulesError(document.name, mark.line + 1 if mark else None, cause)


@dataclass(slots=True)
class Node:
    """A YAML value that knows its line. Scalars stay text, since No and Null are names."""

    file: str
    parsed: yaml.Node | None  # None for a section that the file leaves out
    left_out: tuple[str, int | None] | None = None  # its key, and the line where its mapping starts

    @property
    def line(self) -> int | None:
        return self.parsed.start_mark.line + 1 if self.parsed else None

    def error(self, cause: str) -> RulesError:
        """Return an error at this line. If the file leaves this section out, that is the cause."""
        if self.left_out:
            key, line = self.left_out
            return RulesError(self.file, line, f"the key '{key}' is missing here; add it")
        return RulesError(self.file, self.line, cause)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turn a ValueError into a RulesError at this line."""
        try:
            yield
        except ValueError as error:
            raise self.error(str(error)) from None

    def required(self) -> Node:
        """Return this section. Raises RulesError if the file leaves it out."""
        if self.parsed is None:
            raise self.error("this is empty")
        return self

    def text(self) -> str:
        if not isinstance(self.parsed, yaml.ScalarNode):
            raise self.error("expected text here; quote it if it holds [ { or a colon")
        return str(self.parsed.value)

    def items(self) -> list[Node]:
        if self._is_empty():
            return []
        if not isinstance(self.parsed, yaml.SequenceNode):
            raise self.error("expected a list here, with '- ' before each entry")
        return [Node(self.file, item) for item in self.parsed.value]

    def text_items(self) -> list[str]:
        """Return a list whose items are all text."""
        return [item.text() for item in self.items()]

    def row(self, length: int) -> list[Node]:
        """Return the items of a list that must have this length."""
        items = self.items()
        if len(items) != length:
            raise self.error(f"expected a list of {length} items here")
        return items

    def mapping(self) -> dict[str, Node]:
        return {key: value for key, _, value in self._entries()}

    def texts(self) -> dict[str, str]:
        """Return a mapping whose values are all text."""
        return {key: value.text() for key, _, value in self._entries()}

    def numbers(self) -> dict[str, float]:
        """Return a mapping whose values are all numbers."""
        numbers = {}
        for key, _, value in self._entries():
            with value.blamed():
                numbers[key] = float(value.text())
        return numbers

    def translation(self) -> dict[int, str]:
        """Return a mapping of single characters as a table for `str.translate`."""
        with self.blamed():
            return str.maketrans(self.texts())

    def sections(self, *known: str) -> dict[str, Node]:
        """Return the mapping's values for exactly these keys. A missing one is empty."""
        found = {key: Node(self.file, None, self.left_out or (key, self.line)) for key in known}
        for key, key_node, value in self._entries():
            if key not in known:
                raise key_node.error(f"unknown key '{key}'; {suggest(key, known)}")
            found[key] = value
        return found

    def _entries(self) -> Iterator[tuple[str, Node, Node]]:
        """Yield each key of a mapping as text and as a node, with its value."""
        if self._is_empty():
            return
        if not isinstance(self.parsed, yaml.MappingNode):
            raise self.error("expected 'key: value' lines here")
        seen = set()
        for key, value in self.parsed.value:
            key_node = Node(self.file, key)
            name = key_node.text()
            if name in seen:
                raise key_node.error(f"'{name}' is listed twice")
            seen.add(name)
            yield name, key_node, Node(self.file, value)

    def _is_empty(self) -> bool:
        return self.parsed is None or self.parsed.value == ""


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise RulesError(path.name, None, f"cannot be read ({error.strerror})") from None


def read_yaml(path: Path) -> Node:
    return Document.read(path).yaml()


def suggest(word: str, known: Collection[str]) -> str:
    """Return advice for an unknown word: the closest known one, or else all of them."""
    close = get_close_matches(word, known, n=1)
    if close:
        return f"did you mean '{close[0]}'?"
    return f"use one of: {', '.join(known)}"
