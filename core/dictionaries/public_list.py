"""The generated dictionary of names and loanwords from ENAMDICT and UniDic."""

import re
from enum import StrEnum
from pathlib import Path

from jname.core.datafiles.sorted_table import SortedTable

PUBLIC_LIST = "generated/public.tsv"

Entries = list[tuple[str, str]]  # spellings, each with its marks


class Mark(StrEnum):
    """A letter after a spelling in the file, which tells its source or its kind."""

    ENAMDICT = "E"
    UNIDIC = "U"
    LOANWORD = "L"  # of UniDic
    JAPANESE = "J"  # the usual reading of a Japanese name, by ENAMDICT
    SAID_IN_ENGLISH = "*"


_ENTRY = re.compile(f"([ァ-ー]+)([{''.join(Mark)}]+)")


def title_of(marks: str) -> str:
    """Return the name of the dictionary that a spelling with these marks is credited to."""
    if Mark.UNIDIC in marks or Mark.LOANWORD in marks:
        return "UniDic"
    return "ENAMDICT"


class PublicList:
    def __init__(self, folder: Path) -> None:
        self._table = SortedTable.read(folder / PUBLIC_LIST)

    def check(self) -> int:
        """Count the rows. Raises RulesError if one was damaged."""
        return self._table.check(f"{_ENTRY.pattern}(?: {_ENTRY.pattern})*", "its spellings")

    def get(self, key: str) -> Entries:
        """Return a name's spellings, each with its marks."""
        return _ENTRY.findall(self._table.get(key))
