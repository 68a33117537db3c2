"""Regular expressions from rule files, checked where they stand."""

import re
from collections.abc import Mapping

from jname.core.datafiles.documents import Node


def pattern(node: Node, flags: int = 0) -> re.Pattern[str]:
    try:
        return re.compile(node.text(), flags)
    except re.error as error:
        raise node.error(f"bad regular expression: {error}") from None


def substitution(
    pattern: Node, replacement: Node, *, classes: Mapping[str, str] | None = None
) -> tuple[re.Pattern[str], str]:
    """A regular expression and its replacement, both checked. `{C}` stands for the class C."""
    text = pattern.text()
    for name, members in (classes or {}).items():
        text = text.replace(f"{{{name}}}", members)
    try:
        compiled = re.compile(text)
        compiled.sub(replacement.text(), "")
    except (re.error, IndexError) as error:
        raise pattern.error(f"bad regular expression: {error}") from None
    return compiled, replacement.text()
