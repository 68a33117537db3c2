"""Decides which pairs the held-out models may see, and which are kept for tuning and testing."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from jname.core.guessing.styles import Tag
from jname.core.parsing.parser import name_key
from jname.core.result import ENGLISH
from jname.core.training import sources
from jname.core.training.data import Data
from jname.core.training.pairs import Pair

_ONE_IN = 8  # of the project's names outside English is kept for tuning


class Splits:
    """The pairs of each source: `everything`, and those that may be `seen` by held-out models."""

    def __init__(
        self, data: Data, public: sources.PublicSources, folder: Path, unseen: Iterable[Pair]
    ) -> None:
        """`unseen` holds more names to hide. A full name hides each of its words."""
        self.data, self.public = data, public
        own = sources.own_pairs(folder)
        self.own_development = [pair for pair in own if is_for_tuning(pair)]
        self.everything = {
            Tag.WIKIDATA: data.train + data.development + data.test,
            Tag.OWN: own,
            Tag.CONVERTER: data.english,
            Tag.ENAMDICT: self.public.enamdict,
            Tag.UNIDIC: self.public.unidic_names + self.public.loanwords,
        }
        tuning = [*data.development, *data.english_development, *self.own_development]
        tests = [*data.test, *data.english_test, *unseen]
        hidden = {word for pair in tuning + tests for word in name_key(pair.name).split()}
        self.seen = {
            source: [pair for pair in pairs if name_key(pair.name) not in hidden]
            for source, pairs in self.everything.items()
        }


def is_for_tuning(pair: Pair) -> bool:
    """Return whether one of the project's own pairs is kept for tuning.

    The spelling decides, so that all ways to write one name fall on the same side.
    """
    digest = sha256(pair.spellings[0].encode()).digest()
    return pair.language != ENGLISH and digest[0] % _ONE_IN == 0
