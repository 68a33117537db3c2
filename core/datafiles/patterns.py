"""Compiles the regular expressions of rule files, and blames a bad one on its line."""

import re
from collections.abc import Iterator, Mapping

from jname.core.datafiles.documents import Node


def pattern(node: Node, flags: int = 0) -> re.Pattern[str]:
    try:
        return re.compile(node.text(), flags)
    except re.error as error:
        raise node.error(f"bad regular expression: {error}") from None


def substitution(
    old: Node, new: Node, *, classes: Mapping[str, str] | None = None
) -> tuple[re.Pattern[str], str]:
    """Return a regular expression and its replacement, both checked.

    `{C}` in the expression stands for the class C.
    """
    text = old.text()
    for name, members in (classes or {}).items():
        text = text.replace(f"{{{name}}}", members)
    try:
        compiled = re.compile(text)
        compiled.sub(new.text(), "")  # This fails if it refers to a group that does not exist.
    except (re.error, IndexError) as error:
        raise old.error(f"bad regular expression: {error}") from None
    return compiled, new.text()


class Rewrites:
    """The steps of some sections, each a list of regular expressions with their replacements."""

    def __init__(self, *sections: Node, classes: Mapping[str, str] | None = None) -> None:
        self._steps = []
        for section in sections:
            for row in section.items():
                old, new = row.row(2)
                self._steps.append(substitution(old, new, classes=classes))

    def apply(self, text: str) -> str:
        """Return the text after every step in turn."""
        for old, new in self._steps:
            text = old.sub(new, text)
        return text

    def single_changes(self, text: str) -> Iterator[str]:
        """Yield the text with one change, for every place where a step matches."""
        for old, new in self._steps:
            for match in old.finditer(text):
                yield text[: match.start()] + match.expand(new) + text[match.end() :]
