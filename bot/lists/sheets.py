"""Chooses which of a workbook's sheets to read."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from itertools import islice

from jname.bot.lists.columns import KNOWN_ENOUGH
from jname.bot.lists.errors import ListError, quoted
from jname.bot.lists.grid import Grid
from jname.bot.lists.header import MOST_TITLE_ROWS, find_header
from jname.bot.lists.names import filled, is_name_like
from jname.bot.lists.vocabulary import Vocabulary
from jname.core.translation import _

ALL_SHEETS = "all"
_MOST_LISTED = 10


class Content(IntEnum):
    """What a sheet holds, from the least like a class list to the most."""

    NOTHING = 0
    NO_NAMES = 1
    OTHER_NAMES = 2  # under a heading such as Teacher
    COMMON_NAMES = 3
    HEADED_NAMES = 4


def content_of(words: Vocabulary, grid: Grid, column: str | None) -> Content:
    """Judge a sheet by its first rows. `column` is the one that was asked for."""
    rows = [line.cells for line in islice(grid.used_lines(), 2 * MOST_TITLE_ROWS)]
    if not rows:
        return Content.NOTHING
    header, body = [], rows
    if (found := find_header(words, rows, column)) is not None:
        header, body = rows[found], rows[found + 1 :]
    best = Content.NO_NAMES
    for index in range(max(map(len, rows))):
        cells = filled([row[index] for row in body if index < len(row)])
        has_names = any(is_name_like(cell) and not words.is_no_person(cell) for cell in cells)
        heading = words.name_heading(header[index]) if index < len(header) else None
        if has_names and ((column and header) or (heading and heading.rank < 2)):
            return Content.HEADED_NAMES
        if words.given_share(cells) >= KNOWN_ENOUGH:
            best = Content.COMMON_NAMES
        elif has_names and heading:
            best = max(best, Content.OTHER_NAMES)
    return best


def chosen_sheets(contents: Mapping[str, Content], asked: str | int | None) -> list[str]:
    """Return the titles of those asked for, by title, place or “all”, or else the likeliest.

    Raises ListError.
    """
    best = max(contents, key=contents.__getitem__)
    if isinstance(asked, int):
        return list(contents)[asked : asked + 1] or [best]
    if not asked:
        return [best]
    for title in contents:
        if title.casefold() == asked.casefold():
            return [title]
    if asked.casefold() == ALL_SHEETS:
        return [title for title in contents if contents[title] >= Content.COMMON_NAMES] or [best]
    message = _("There is no sheet {sheet}. The sheets are {sheets}.")
    raise ListError(message.format(sheet=quoted(asked), sheets=listing(contents)))


def listing(titles: Iterable[str]) -> str:
    """Name some sheets in a message."""
    names = [quoted(title) for title in titles]
    shown = ", ".join(names[:_MOST_LISTED])
    if len(names) > _MOST_LISTED:
        return _("{sheets} and more").format(sheets=shown)
    return shown
