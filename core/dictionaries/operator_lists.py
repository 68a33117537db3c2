"""The operator's own TSV files of names, which beat every shipped dictionary."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from jname.core.datafiles.tsv import read_tsv
from jname.core.dictionaries.custom import given_katakana
from jname.core.japanese.kana import Kana
from jname.core.parsing.parser import Parser
from jname.core.result import Reading, Readings, Source

_KATAKANA = re.compile(r"(?:(?![ァィゥェォャュョッー])[ァ-ヺ][ァ-ヺー]*(?:[・＝](?!$)|$))+")


def read_operator_lists(paths: Sequence[Path], parser: Parser, kana: Kana) -> dict[str, Readings]:
    """Return each name's spellings by its key, earlier files first. Raises RulesError."""
    listed: dict[str, Readings] = {}
    for path in paths:
        for name, katakana in _entries(path, parser, kana):
            key = parser.key(name)
            known = listed.get(key, ())
            if all(reading.katakana != katakana for reading in known):
                listed[key] = (*known, Reading(katakana, Source.DICTIONARY, path.name))
    return listed


def _entries(path: Path, parser: Parser, kana: Kana) -> Iterator[tuple[str, str]]:
    """Yield a name with each of its spellings, which follow it after tabs or bars."""
    for row in read_tsv(path):
        name, *cells = row.unquoted_cells()
        spellings = [spelling for spelling in "|".join(cells).split("|") if spelling.strip()]
        if not name.strip() or not spellings:
            raise row.error("expected a name, a tab and its spelling")
        for spelling in spellings:
            if not _KATAKANA.fullmatch(spelling):
                with row.blamed():
                    spelling = given_katakana(spelling, parser, kana)
            yield name, spelling
