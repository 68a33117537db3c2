"""Lets converters share what they read from unchanged files, so that a reload needs no copy."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary
from zlib import crc32

from jname.core.datafiles.documents import Document, File, read_bytes

T = TypeVar("T")

_in_use: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()


def shared(make: Callable[[], T], *files: Path | File | Document) -> T:
    """What `make` reads from these files, made anew only if no equal one is still in use.

    It must depend on nothing else, and no other kind of thing may be read from the same files.
    """
    key = tuple(map(_fingerprint, files))
    found: T | None = _in_use.get(key)
    if found is None:
        _in_use[key] = found = make()
    return found


def _fingerprint(file: Path | File | Document) -> tuple[str, int]:
    if isinstance(file, File):
        return file.name, crc32(file.data)
    if isinstance(file, Document):
        return file.name, crc32(file.text.encode())
    return f"{file.parent.name}/{file.name}", crc32(read_bytes(file))
