"""Which language each of a common name's spellings belongs to, worked out when rules are built."""

from pathlib import Path

from jname.core.datafiles.sorted_table import SortedTable
from jname.core.result import Reading, Readings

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
        labelled = [
            Reading(entry.katakana, entry.source, entry.dictionary, languages[entry.katakana])
            if entry.katakana in languages
            else entry
            for entry in entries
        ]
        # Another language's name is worth more than a fourth variant of the same one.
        rest = sorted(labelled[3:], key=lambda entry: entry.katakana not in languages)
        return (*labelled[:3], *rest)
