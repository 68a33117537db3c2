"""The generated dictionary of names and loanwords from ENAMDICT and UniDic."""

import re
from enum import StrEnum
from pathlib import Path

from jname.core.datafiles.sorted_table import SortedTable

PUBLIC_LIST = "generated/public.tsv"


class Mark(StrEnum):
    """What follows a spelling in the file."""

    ENAMDICT = "E"
    UNIDIC = "U"
    LOANWORD = "L"  # of UniDic
    JAPANESE = "J"  # the usual reading of a Japanese name, by ENAMDICT
    SAID_IN_ENGLISH = "*"


_ENTRY = re.compile(f"([ァ-ー]+)([{''.join(Mark)}]+)")


def title_of(marks: str) -> str:
    return "UniDic" if Mark.UNIDIC in marks or Mark.LOANWORD in marks else "ENAMDICT"


class PublicList:
    def __init__(self, folder: Path) -> None:
        self._table = SortedTable.read(folder / PUBLIC_LIST)

    def check(self) -> int:
        """Count the rows. Raises RulesError if one was damaged."""
        return self._table.check(f"{_ENTRY.pattern}(?: {_ENTRY.pattern})*", "its spellings")

    def get(self, key: str) -> list[tuple[str, str]]:
        """A name's spellings, each with its marks."""
        return _ENTRY.findall(self._table.get(key))
