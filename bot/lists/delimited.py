"""Reads and writes CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from jname.bot.lists.names import without_marker
from jname.bot.lists.vocabulary import Vocabulary

_DELIMITERS = "\t;,|"
_SAMPLE = 100  # lines that decide the delimiter
_STRAY_QUOTES = 100  # each may have the rest of the file read in vain
_EXCEL_HINT = re.compile(r"\Asep=.\r?\n")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-][\d.,]*%?")


def read_csv(words: Vocabulary, text: str) -> tuple[Iterator[list[str]], str]:
    """Return the rows, and their delimiter."""
    # The file's size is limited already, and one huge cell should spoil only its own row.
    csv.field_size_limit(2**31 - 1)
    lines = io.StringIO(_EXCEL_HINT.sub("", text), newline="").readlines()
    delimiter = _delimiter(words, [*islice(filter(_has_text, lines), _SAMPLE)])
    return _rows(lines, delimiter), delimiter


def read_pasted(words: Vocabulary, text: str) -> Iterator[list[str]]:
    """Read cells from a spreadsheet, or names between line breaks, semicolons or commas."""
    lines = [line for line in text.splitlines() if line.strip()]
    has_header = len(lines) > 1 and any(
        map(words.is_heading, re.split("[,;]", lines[0], maxsplit=20))
    )
    if "\t" in text or has_header:
        return read_csv(words, text)[0]
    items = [item for line in lines for item in re.split("[;、]", line)]
    if len(items) == 1 or not words.is_last_first(items[:_SAMPLE]):
        return ([without_marker(name)] for item in items for name in _between_commas(words, item))
    return ([without_marker(item)] for item in items)


def _between_commas(words: Vocabulary, text: str) -> Iterator[str]:
    """Split names at commas, but not at that of “John Smith, Jr.” or “Peter Holt, PhD”."""
    name, *pieces = text.split(",")
    for piece in pieces:
        if words.is_addition(name, piece):
            name += f",{piece}"
        else:
            yield name
            name = piece
    yield name


def write_csv(rows: Iterable[Sequence[str]], delimiter: str) -> bytes:
    """Return CSV with a byte-order mark, without which Excel does not read UTF-8."""
    data = io.BytesIO()
    text = io.TextIOWrapper(data, "utf-8-sig", "replace", newline="")
    csv.writer(text, delimiter=delimiter).writerows(map(_defused, row) for row in rows)
    text.flush()
    return data.getvalue()


def looks_like_formula(cell: str) -> bool:
    return bool(_FORMULA.match(cell)) and not _NUMBER.fullmatch(cell)


def _defused(cell: str) -> str:
    """Return the cell in a form that a spreadsheet does not run."""
    return f"'{cell}" if looks_like_formula(cell) else cell


def _delimiter(words: Vocabulary, lines: Sequence[str]) -> str:
    """Return the one that splits the most rows evenly. Names hold commas, so those lose a tie."""

    def score(delimiter: str) -> int:
        rows = list(_rows(lines, delimiter))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        headed = any(sum(map(words.is_heading, row[:20])) > 1 for row in rows)
        even = max(widths.values(), default=0)
        if headed:
            return even + _SAMPLE
        if delimiter == "," and words.is_last_first(lines) and '"' not in "".join(lines):
            return 0
        if delimiter == "|" and even < len(rows):  # the tag of “Alex | N4”
            return 0
        return even

    return max(_DELIMITERS, key=score)


def _has_text(line: str) -> bool:
    return bool(line.strip(f"{_DELIMITERS} \r\n"))


def _rows(lines: Sequence[str], delimiter: str) -> Iterator[list[str]]:
    """Yield each row's cells. A stray quote spoils only its own line."""
    start, strays = 0, 0
    while start < len(lines):
        if not _has_text(lines[start]):  # there may be a million of these
            start += 1
            continue
        end = len(lines) if strays < _STRAY_QUOTES else start + 1
        ahead = map(lines.__getitem__, range(start, end))
        reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            yield next(reader)
            start += reader.line_num
        except csv.Error:
            yield _cells_alone(lines[start].rstrip("\r\n"), delimiter)
            if reader.line_num > 1:
                strays += 1
            start += 1


def _cells_alone(line: str, delimiter: str) -> list[str]:
    """Split a line whose quotes are wrong. One that is left open counts as text."""
    if line.count('"') % 2:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter))
