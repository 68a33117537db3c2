"""Name lists, looked up in order of trust: the operator's, the project's own, the public ones."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from anyascii import anyascii

from jname.core.datafiles.documents import Document, RulesError
from jname.core.datafiles.sorted_table import SortedTable
from jname.core.japanese.kana import TO_KATAKANA, Kana
from jname.core.result import Reading, Source

OWN_LISTS = ("given/en.tsv", "family/en.tsv")
OWN_TITLE = "jname's list"
PUBLIC_LIST = "generated/public.tsv"
PUBLIC_TITLES = {"ENAMDICT": "E", "UniDic": "U"}
ENGLISH_MARK = "*"
GUESS_MARK = "?"

_TITLES = {letter: title for title, letter in PUBLIC_TITLES.items()}
_ENTRY = re.compile(r"([ァ-ー]+)([EU?])(\*?)")
_WELL_FORMED = re.compile(r"(?:(?![ァィゥェォャュョッー])[ァ-ヺ][ァ-ヺー]*(?:[・＝](?!$)|$))+")


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).lower().strip().replace("'", "").replace("’", "")


class Dictionaries:
    def __init__(self, folder: Path, kana: Kana, extra: Sequence[Path] = ()) -> None:
        self._public = SortedTable(folder / PUBLIC_LIST)
        self._listed: dict[str, tuple[Reading, ...]] = {}
        own = [(folder / "dictionaries" / name, OWN_TITLE) for name in OWN_LISTS]
        for path, title in [*((path, path.name) for path in extra), *own]:
            for key, katakana in _read_list(path, kana):
                known = self._listed.get(key, ())
                if all(reading.katakana != katakana for reading in known):
                    self._listed[key] = (*known, Reading(katakana, Source.DICTIONARY, title))

    def check(self) -> int:
        """Count the rows. Raises RulesError if a generated one was damaged."""
        entry = _ENTRY.pattern
        return len(self._listed) + self._public.check(f"{entry}(?: {entry})*", "its spellings")

    def lookup(self, word: str, *, fold: bool = True) -> tuple[Reading, ...]:
        """A key's spellings, best first. `fold` tries it without accents if it has none."""
        found = self._listed.get(word, ())
        known = [reading.katakana for reading in found]
        for katakana, letter, is_english in _ENTRY.findall(self._public.get(word)):
            if katakana in known:
                continue
            if letter != GUESS_MARK:
                # Beside a listed name's English reading, the label would mislead.
                language = "en" if is_english and not known else ""
                found += (Reading(katakana, Source.DICTIONARY, _TITLES[letter], language),)
            elif found:
                found += (Reading(katakana, Source.UNSURE),)
        if found or not fold or word.isascii():
            return found
        return self.lookup(anyascii(word).lower(), fold=False)

    def is_doubted(self, word: str) -> bool:
        """Whether a guess belongs before the public spellings, which look dated or foreign."""
        return self._public.get(word).partition(" ")[0].endswith(GUESS_MARK)


def _read_list(path: Path, kana: Kana) -> Iterator[tuple[str, str]]:
    """Rows of a name and its spellings, in kana or romaji, after tabs or bars."""
    for number, line in enumerate(Document.read(path).text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        name, _, rest = line.partition("\t")
        spellings = [cell for cell in rest.replace("\t", "|").split("|") if cell.strip()]
        try:
            if not name.strip() or not spellings:
                raise ValueError("expected a name, a tab and its spelling")
            for spelling in spellings:
                yield name_key(name), _katakana(spelling, kana)
        except ValueError as error:
            raise RulesError(path.name, number, str(error)) from None


def _katakana(spelling: str, kana: Kana) -> str:
    if _WELL_FORMED.fullmatch(spelling):
        return spelling
    text = unicodedata.normalize("NFKC", spelling).strip().translate(TO_KATAKANA).replace("=", "＝")
    text = kana.from_romaji(text) if text < "ァ" else "・".join(text.split())
    if not _WELL_FORMED.fullmatch(text):
        raise ValueError(f"'{spelling}' is neither kana nor romaji")
    return text
