"""Tells names from other cells."""

import re
from collections.abc import Callable, Sequence

from jname.core.parsing.parser import MAX_LENGTH

_MOST_WORDS = 7
_NOT_IN_NAMES = re.compile(r"[\d@/:=#%]")
_LIST_MARKER = re.compile(r"^(\d+[.)]\s*|[-*•]\s+)(?=\D)")
_KANA = "ぁ-ゖァ-ヺｦ-ﾝ"
# With no space or kana after it, = is the hyphen of Jean=Pierre or メアリー＝ジェーン.
_SPELLING = re.compile(f"(?<=[^{_KANA}ーｰﾞﾟ])[=＝](?=[{_KANA}])|(?<= )[=＝]|[=＝](?= )")


def without_marker(text: str) -> str:
    """Drop the number or bullet of a typed list."""
    return _LIST_MARKER.sub("", text.strip())


def name_and_spelling(cell: str) -> tuple[str, str]:
    """Return the two sides of “Siobhan = シヴォーン”. Most cells have only the first."""
    name, *spelling = _SPELLING.split(" ".join(without_marker(cell).split()), maxsplit=1)
    return name.strip(), "".join(spelling).strip()


def is_name_like(cell: str) -> bool:
    text, _ = name_and_spelling(cell)
    return (
        len(text) <= MAX_LENGTH
        and len(text.split()) <= _MOST_WORDS
        and text not in ("TRUE", "FALSE")  # a spreadsheet's ticks, though True is a surname
        and not _NOT_IN_NAMES.search(text)
        # One letter is a grade or a class, but 김 and 王 are surnames.
        and (sum(map(str.isalpha, text)) > 1 or (text.isalpha() and not text.isascii()))
    )


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    """Return the share of the cells that pass a test, from 0 to 1."""
    return sum(1 for cell in cells if test(cell)) / max(len(cells), 1)


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]
