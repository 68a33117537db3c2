"""The operator's own TSV files of names, which beat every shipped dictionary."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from jname.core.datafiles.documents import Document, RulesError
from jname.core.japanese.kana import TO_KATAKANA, Kana
from jname.core.parsing.parser import Parser
from jname.core.result import Reading, Readings, Source

_WELL_FORMED = re.compile(r"(?:(?![ァィゥェォャュョッー])[ァ-ヺ][ァ-ヺー]*(?:[・＝](?!$)|$))+")


def read_operator_lists(paths: Sequence[Path], parser: Parser, kana: Kana) -> dict[str, Readings]:
    """Each name's spellings by its key, earlier files first. Raises RulesError."""
    listed: dict[str, Readings] = {}
    for path in paths:
        for name, katakana in _rows(path, kana):
            known = listed.get(key := parser.key(name), ())
            if all(reading.katakana != katakana for reading in known):
                listed[key] = (*known, Reading(katakana, Source.DICTIONARY, path.name))
    return listed


def _rows(path: Path, kana: Kana) -> Iterator[tuple[str, str]]:
    """Rows of a name and its spellings, in kana or romaji, after tabs or bars."""
    for number, line in enumerate(Document.read(path).text.splitlines(), 1):
        if not line.strip() or line.lstrip('"').startswith("#"):
            continue
        try:
            name, *cells = next(csv.reader([line], delimiter="\t"))
            spellings = [spelling for spelling in "|".join(cells).split("|") if spelling.strip()]
            if not name.strip() or not spellings:
                raise ValueError("expected a name, a tab and its spelling")
            for spelling in spellings:
                yield name, _katakana(spelling, kana)
        except (ValueError, csv.Error) as error:
            raise RulesError(path.name, number, str(error)) from None


def _katakana(spelling: str, kana: Kana) -> str:
    if _WELL_FORMED.fullmatch(spelling):
        return spelling
    text = unicodedata.normalize("NFKC", spelling).strip().translate(TO_KATAKANA).replace("=", "＝")
    text = kana.from_romaji(text) if text < "ァ" else "・".join(text.split())
    if not _WELL_FORMED.fullmatch(text):
        raise ValueError(f"'{spelling}' is neither kana nor romaji")
    return text
