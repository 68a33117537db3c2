"""Which language each of a common name's spellings belongs to, worked out when rules are built."""

from pathlib import Path

from jname.core.result import Readings
from jname.core.table import SortedTable

ORIGINS = "languages/origins.tsv"


class Origins:
    def __init__(self, folder: Path) -> None:
        self._table = SortedTable(folder / ORIGINS)

    def check(self) -> int:
        return self._table.check(r"[ァ-ー]+ \w+(?: [ァ-ー]+ \w+)*", "spellings and languages")

    def label(self, key: str, entries: Readings) -> Readings:
        if not (row := self._table.get(key).split()):
            return entries
        languages = dict(zip(row[::2], row[1::2], strict=False))
        return tuple(
            entry._replace(language=code) if (code := languages.get(entry.katakana)) else entry
            for entry in entries
        )
