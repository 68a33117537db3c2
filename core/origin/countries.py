"""Finds a country by its code, name or nationality, and knows the languages of its names."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import Document, RulesError
from jname.core.result import UnreadableName
from jname.core.translation import _, country_titles

_FILE = "input/countries.tsv"
_IGNORED = re.compile(r"^the |\W")
_NATIONALITY_ENDINGS = ("", "人", "籍", "国籍")
_LONGEST = 80


class Country(NamedTuple):
    code: str  # ISO 3166, of two letters
    name: str
    languages: dict[str, float]  # shares; what they leave of 1 is in other languages


class Countries:
    def __init__(self, folder: Path) -> None:
        """Raises RulesError."""
        document = Document.read(folder / _FILE)
        self._by_name: dict[str, Country] = {}
        for number, line in enumerate(document.text.splitlines(), 1):
            if not line.strip() or line.startswith("#"):
                continue
            try:
                code, long_code, shares, names = line.split("\t")
                cells = shares.strip("-").split()
                pairs = zip(cells[::2], cells[1::2], strict=True)
                languages = {language: int(percent) / 100 for language, percent in pairs}
            except ValueError:
                cause = "expected two codes, languages with percentages, and names"
                raise RulesError(document.name, number, cause) from None
            country = Country(code, names.partition("|")[0], languages)
            for name in (code, long_code, *names.split("|")):
                self._by_name.setdefault(_key(name), country)

    def get(self, text: str) -> Country | None:
        key = _key(text[:_LONGEST])
        found = (self._by_name.get(key.removesuffix(ending)) for ending in _NATIONALITY_ENDINGS)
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


def _key(name: str) -> str:
    """The name without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.strip().casefold())
    return _IGNORED.sub("", unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters)))
