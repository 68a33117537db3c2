"""What is known of a word beside its letters."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Evidence(NamedTuple):
    """What the caller knows beside the name."""

    lang: str = ""
    country: Mapping[str, float] | None = None  # the languages of its people's names
    locale: str = ""


class Place(Enum):
    """Where in a name a word stands."""

    ANY = auto()
    FIRST = auto()
    LAST = auto()
