"""Reads the entries of UniDic, straight from the unidic-lite package's binary file."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_FEWEST_COMMAS = 21  # in an entry; the rest of the file is its index


class Entry(NamedTuple):
    is_proper_noun: bool
    name_kind: str  # "family" or "given" for a Japanese person's name, or else empty
    reading: str
    lemma: str  # A foreign word's has its original too: マイケル-Michael.
    written: str


def unidic_entries() -> Iterator[Entry]:
    import unidic_lite  # only here, so that the benchmark runs without the train extra

    kinds = {("人名", "姓"): "family", ("人名", "名"): "given"}
    for record in (Path(unidic_lite.DICDIR) / "sys.dic").read_bytes().split(b"\0"):
        if record.count(b",") >= _FEWEST_COMMAS:
            fields = record.decode(errors="ignore").split(",")
            kind = kinds.get((fields[2], fields[3]), "")
            yield Entry(fields[1] == "固有名詞", kind, *fields[6:9])
