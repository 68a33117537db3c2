"""What a cell says as a heading, by the words in rules/headings.yaml."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from jname.core.files import RULES, read_yaml

_LONGEST = 80
_IGNORED = re.compile(r"['’]s?|[\u0300-\u036f]")
_ASIDE = re.compile(r"\((?!(first|middle|last)\b).*?\)", re.IGNORECASE)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]+")
_PARTS = {"first", "middle", "last"}


class Heading(NamedTuple):
    """The heading of a column of names."""

    part: str  # first, middle, last or name
    owner: frozenset[str]  # whose names they are; empty for the pupils'
    rank: int  # 0 for "Name", 1 for "Student" and "Parent name", 2 for "Teacher" and "Pet name"


def name_heading(cell: str) -> Heading | None:
    kinds = _kinds(cell)
    found = set(kinds.values())
    says_name = "name" in found or bool(found & _PARTS)
    if found & {"unrelated", "title"} or not found - {"filler", ""}:
        return None
    if "" in found and "name" not in found:
        return None
    parts = found & _PARTS
    owner = frozenset(word for word, kind in kinds.items() if kind in ("others", ""))
    is_vague = "" in found or (owner and not says_name)
    rank = 2 if is_vague else int(bool(found & {"pupil", "others"}))
    return Heading(parts.pop() if len(parts) == 1 else "name", owner, rank)


def is_heading(cell: str) -> bool:
    """Whether this could head a column of any kind."""
    found = set(_kinds(cell).values())
    return ("unrelated" in found and "" not in found) or name_heading(cell) is not None


def is_title(cell: str) -> bool:
    return cell.rstrip().endswith(":") or any(
        "title" in _vocabulary().get(word, ()) for word in _kinds(cell)
    )


def is_label(cell: str) -> bool:
    """Whether a cell among names reads like “Total” or “Class average”."""
    return not {"name", "unrelated", "title"}.isdisjoint(_kinds(cell).values())


def _kinds(cell: str) -> dict[str, str]:
    """Each word's kind, which is empty for an unknown word."""
    return {
        word: _vocabulary().get(word, [""])[0] for word in _words(_ASIDE.sub("", cell[:_LONGEST]))
    }


def _words(text: str) -> list[str]:
    text = _IGNORED.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(_CAMEL_HUMP.sub(" ", text).casefold())


@cache
def _vocabulary() -> dict[str, list[str]]:
    kinds: dict[str, list[str]] = {}
    for kind, text in read_yaml(RULES / "headings.yaml").texts().items():
        for word in _words(text):
            kinds.setdefault(word, []).append(kind)
    return kinds
