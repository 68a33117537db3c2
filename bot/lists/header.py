"""Finds where a list starts: its titles and its header row."""

from collections.abc import Sequence

from jname.bot.lists.names import filled, is_name_like
from jname.bot.lists.references import Rows, row_headed
from jname.bot.lists.vocabulary import Vocabulary

MOST_TITLE_ROWS = 20


def find_header(words: Vocabulary, rows: Rows, column: str | None) -> int | None:
    """Return the index of the row most like a header, or else of one that has `column` in it."""
    top = rows[: MOST_TITLE_ROWS + 1]
    scores = {
        i: _score(words, row) for i, row in enumerate(top) if _could_be_header(words, rows, i)
    }
    if scores:
        best = max(scores, key=scores.__getitem__)
        # The title "Names" scores as well as the "Name" under it.
        if scores.get(best + 1) == scores[best] or _names_the_parts(words, rows, best + 1):
            return best + 1
        return best
    return row_headed(column, top) if column else None


def count_titles(words: Vocabulary, rows: Rows) -> int:
    """Count the rows at the top of a list with no header that are not part of it."""
    top = rows[:-1][:MOST_TITLE_ROWS]
    for index, row in enumerate(top):
        cell, *more = filled(row)
        stands_out = _is_narrow(rows, index) and (words.is_heading(cell) or not is_name_like(cell))
        if more or not (words.is_title(cell) or stands_out):
            return index
    return len(top)


def _names_the_parts(words: Vocabulary, rows: Rows, index: int) -> bool:
    """Whether this is the row of “First, Last”, under a heading that spans both."""
    headings = [words.name_heading(cell) for row in rows[index : index + 1] for cell in row]
    return {"first", "last"} <= {heading.part for heading in headings if heading}


def _score(words: Vocabulary, row: Sequence[str]) -> tuple[int, int, int]:
    """Rate a header by its best name heading, then its known headings, then its width."""
    return -_best_rank(words, row), _count_headings(words, row), len(filled(row))


def _could_be_header(words: Vocabulary, rows: Rows, index: int) -> bool:
    """Whether a row may be the header.

    A wrong header costs the names in and above it, so Julia Child must not become one.
    """
    row = filled(rows[index])
    known, rank = _count_headings(words, row), _best_rank(words, row)
    if rank == 0 and known > 1:
        return True
    if not known or _is_narrow(rows, index) or _has_names_above(words, rows, index):
        return False
    if len(row) == 1 and words.may_be_name(row[0]):
        return False
    if known == 1 and rank > 1 and (len(row) == 1 or words.given_share(row)):
        return False
    # Words such as Student and Teacher that go on down a column are its values.
    below = [other for other in rows[index + 1 : index + 4] if other != rows[index]]
    if len(row) == 1 or not below:
        return True
    return any(_count_headings(words, other) < known for other in below)


def _has_names_above(words: Vocabulary, rows: Rows, index: int) -> bool:
    wide = (filled(row) for row in rows[:index] if len(row) >= len(rows[index]))
    entries = [row for row in wide if not (words.is_title(row[0]) or words.is_heading(row[0]))]
    return len(entries) > 2 or any(map(words.given_share, entries))


def _is_narrow(rows: Rows, index: int) -> bool:
    """Whether this row has one cell, above a table of several columns."""
    below = rows[index + 1 : index + 11]
    wider = sum(len(filled(row)) > 1 for row in below)
    return len(filled(rows[index])) == 1 and wider > 0.7 * len(below)


def _count_headings(words: Vocabulary, row: Sequence[str]) -> int:
    return sum(map(words.is_heading, row))


def _best_rank(words: Vocabulary, row: Sequence[str]) -> int:
    return min((heading.rank for heading in map(words.name_heading, row) if heading), default=3)
