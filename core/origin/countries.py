"""Finds a country by its code, name or nationality, and knows the languages of its names."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import read_yaml
from jname.core.datafiles.patterns import pattern
from jname.core.datafiles.tsv import read_tsv
from jname.core.result import UnreadableName
from jname.core.translation import _, country_titles

_EXPECTED = "expected two codes, languages with percentages, and names"
_LONGEST = 80


class Country(NamedTuple):
    code: str  # ISO 3166, of two letters
    name: str
    languages: dict[str, float]  # shares; what they leave of 1 is in other languages


class Countries:
    def __init__(self, folder: Path) -> None:
        """Raises RulesError."""
        words = read_yaml(folder / "input/countries.yaml").sections("ignored", "endings")
        self._ignored = pattern(words["ignored"])
        self._endings = ["", *words["endings"].text_items()]
        self._by_name: dict[str, Country] = {}
        for row in read_tsv(folder / "input/countries.tsv"):
            with row.blamed(_EXPECTED):
                code, long_code, shares, names = row.cells()
                cells = shares.strip("-").split()
                pairs = zip(cells[::2], cells[1::2], strict=True)
                languages = {language: int(percent) / 100 for language, percent in pairs}
            country = Country(code, names.partition("|")[0], languages)
            for name in (code, long_code, *names.split("|")):
                self._by_name.setdefault(self._key(name), country)

    def get(self, text: str) -> Country | None:
        key = self._key(text[:_LONGEST])
        found = (self._by_name.get(key.removesuffix(ending)) for ending in self._endings)
        return next(filter(None, found), None)

    def named(self, text: str) -> Country:
        """Like `get`, or by its name in the caller's language. Raises UnreadableName."""
        if country := self.get(text):
            return country
        typed = text.strip().casefold()
        for code, title in country_titles().items():
            if title.casefold() == typed and (country := self.get(code)):
                return country
        message = _(
            "I don't know the country '{text}'. "
            "Give its code, name or nationality, such as BR, Brazil, Brazilian or ブラジル."
        )
        raise UnreadableName(message.format(text=text.strip()[:40]))

    def _key(self, name: str) -> str:
        """The name without case, accents or what the rules ignore."""
        letters = unicodedata.normalize("NFKD", name.strip().casefold())
        unaccented = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
        return self._ignored.sub("", unaccented)
