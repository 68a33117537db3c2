"""Searches a big generated TSV in place: parsing it would cost time and memory at every start."""

import io
import re
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path

from jname.core.datafiles.documents import File, RulesError
from jname.core.datafiles.sharing import shared

_BLOCK = 2048  # bytes
_HEADER = re.compile(rb"(?:\n(?:\xef\xbb\xbf)?#.*)*")  # comments, perhaps after a byte-order mark


class SortedTable:
    """A file's sorted rows, and the first key of each block of them. A search scans one block."""

    @classmethod
    def read(cls, path: Path) -> "SortedTable":
        file = File.read(path)
        return shared(lambda: cls(file), file)

    def __init__(self, file: File) -> None:
        self._checked_rows = 0
        self._name, data = file
        if b"\r" in data:
            data = data.replace(b"\r\n", b"\n")
        self._data = data = b"".join([b"\n", data, b"\n"])  # Each row now lies between newlines.
        header = _HEADER.match(data)
        start = header.end() if header else 0
        self._block_starts: list[int] = []
        self._first_keys: list[bytes] = []
        while 0 <= start < len(data) - 2:
            self._block_starts.append(start)
            self._first_keys.append(data[start + 1 : data.find(b"\t", start)])
            start = data.find(b"\n", start + _BLOCK)
        self._block_starts.append(len(data))

    def get(self, key: str) -> str:
        """Return the rest of the key's row, or an empty string."""
        encoded = key.encode()
        block = bisect_right(self._first_keys, encoded) - 1
        if block < 0:
            return ""
        opening = b"\n%b\t" % encoded
        row = self._data.find(opening, self._block_starts[block], self._block_starts[block + 1])
        if row < 0:
            return ""
        value = row + len(opening)
        return self._data[value : self._data.find(b"\n", value)].decode()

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
    """Write keys and their values in the form that SortedTable reads."""
    comments = [f"# {line}\n" for line in header.splitlines()]
    lines = sorted(f"{key}\t{value}\n" for key, value in rows)
    path.write_text("".join(comments + lines), encoding="utf-8", newline="\n")
