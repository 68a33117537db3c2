"""Regular expressions from rule files, checked where they stand."""

import re

from jname.core.datafiles.documents import Node


def pattern(node: Node, flags: int = 0) -> re.Pattern[str]:
    try:
        return re.compile(node.text(), flags)
    except re.error as error:
        raise node.error(f"bad regular expression: {error}") from None


def substitution(pattern: Node, replacement: Node) -> tuple[re.Pattern[str], str]:
    """A regular expression and its replacement from a rule file, both checked."""
    try:
        compiled = re.compile(pattern.text())
        compiled.sub(replacement.text(), "")
    except (re.error, IndexError) as error:
        raise pattern.error(f"bad regular expression: {error}") from None
    return compiled, replacement.text()
