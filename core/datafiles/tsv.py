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


def read_tsv(file: Path | Document) -> Iterator[Row]:
    """Yield a file's rows, without blank lines and # comments. Raises RulesError."""
    for number, text in _lines(file):
        yield Row(file.name, number, text)


def read_groups(
    file: Path | Document, pattern: re.Pattern[str], expected: str
) -> list[tuple[str, ...]]:
    """Match each row whole with the pattern, and return the groups.

    Raises a RulesError that says what was `expected` if a row does not match.
    """
    rows = []
    for number, text in _lines(file):
        match = pattern.fullmatch(text)
        if not match:
            raise RulesError(file.name, number, f"expected {expected}")
        rows.append(match.groups())
    return rows


def _lines(file: Path | Document) -> Iterator[tuple[int, str]]:
    if isinstance(file, Path):
        file = Document.read(file)
    for number, line in enumerate(file.text.splitlines(), 1):
        text = line.rstrip()
        if text and not text.startswith(("#", '"#')):
            yield number, text
