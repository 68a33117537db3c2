"""A big generated TSV, searched in place: parsing it would cost time and memory at every start."""

import io
import re
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path

from jname.core.datafiles.documents import RulesError, read_bytes
from jname.core.datafiles.sharing import shared

_BLOCK = 1024


class SortedTable:
    @classmethod
    def read(cls, path: Path) -> "SortedTable":
        return shared(lambda: cls(path), path)

    def __init__(self, path: Path) -> None:
        self._checked_rows = 0
        self._name = path.name
        self._data = data = b"\n" + read_bytes(path).replace(b"\r\n", b"\n") + b"\n"
        header = re.match(rb"(?:\n(?:\xef\xbb\xbf)?#.*)*", data)
        self._starts: list[int] = []
        start = header.end() if header else 0
        while 0 <= start < len(data) - 2:
            self._starts.append(start)
            start = data.find(b"\n", start + _BLOCK)
        self._firsts = [data[start + 1 : data.find(b"\t", start)] for start in self._starts]
        self._starts.append(len(data))

    def get(self, key: str) -> str:
        """The rest of the key's row, or an empty string."""
        encoded = key.encode()
        block = bisect_right(self._firsts, encoded)
        if block:
            at = self._data.find(b"\n%b\t" % encoded, self._starts[block - 1], self._starts[block])
            if at >= 0:
                at += len(encoded) + 2
                return self._data[at : self._data.find(b"\n", at)].decode()
        return ""

    def check(self, value: str, expected: str) -> int:
        """Count the rows. Raises RulesError unless they are sorted and match `value`."""
        if self._checked_rows:
            return self._checked_rows
        is_row = re.compile(rf"[^\t]+\t(?:{value})").fullmatch
        count, previous = 0, ""
        for number, row in enumerate(io.BytesIO(self._data)):
            line = row.decode(errors="replace").strip("\ufeff\n")
            if line and line[0] != "#":
                if not is_row(line):
                    raise RulesError(self._name, number, f"expected a word, a tab and {expected}")
                if line <= previous:
                    raise RulesError(self._name, number, "rows must be in sorted order")
                count, previous = count + 1, line
        self._checked_rows = count
        return count


def write_table(path: Path, header: str, rows: Iterable[tuple[str, str]]) -> None:
    comments = [f"# {line}\n" for line in header.splitlines()]
    lines = sorted(f"{key}\t{value}\n" for key, value in rows)
    path.write_text("".join(comments + lines), encoding="utf-8", newline="\n")
