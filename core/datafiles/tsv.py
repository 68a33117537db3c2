"""Reads tab-separated files, so that every fault can name its file and line."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import Document, RulesError


class Row(NamedTuple):
    """One line of a TSV file."""

    file: str
    line: int
    text: str  # without the blanks and empty cells that a spreadsheet leaves at its end

    def cells(self) -> list[str]:
        return self.text.split("\t")

    def unquoted_cells(self) -> list[str]:
        """Return the cells without the quotes that a spreadsheet puts round some."""
        try:
            return next(csv.reader([self.text], delimiter="\t"))
        except csv.Error as error:
            raise self.error(str(error)) from None

    def error(self, cause: str) -> RulesError:
        return RulesError(self.file, self.line, cause)

    @contextmanager
    def blamed(self, cause: str = "") -> Iterator[None]:
        """Turn a ValueError into a RulesError at this line. `cause` replaces its message."""
        try:
            yield
        except ValueError as error:
            raise self.error(cause or str(error)) from None


def read_tsv(path: Path) -> Iterator[Row]:
    """Yield a file's rows, without blank lines and # comments. Raises RulesError."""
    for number, text in _lines(path):
        yield Row(path.name, number, text)


def read_groups(
    path: Path, pattern: re.Pattern[str], expected: str, title: str = ""
) -> list[tuple[str, ...]]:
    """Match each row whole with the pattern, and return the groups. Raises RulesError.

    A fault says what was `expected`, and calls the file by `title` or else by its name.
    """
    rows = []
    for number, text in _lines(path):
        match = pattern.fullmatch(text)
        if not match:
            raise RulesError(title or path.name, number, f"expected {expected}")
        rows.append(match.groups())
    return rows


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(Document.read(path).text.splitlines(), 1):
        text = line.rstrip()
        if text and not text.startswith(("#", '"#')):
            yield number, text
