"""Lets converters share what they make of unchanged files, so that a reload needs no copy."""

from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakValueDictionary
from zlib import crc32

from jname.core.datafiles.documents import Document, File

T = TypeVar("T")

_in_use: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()


def shared(make: Callable[[], T], *files: File | Document) -> T:
    """Return what `make` builds from these files, or what it built from equal ones if that lives.

    It must depend on nothing else, and no other kind of thing may be built from the same files.
    """
    key = tuple((file.name, _checksum(file)) for file in files)
    found: T | None = _in_use.get(key)
    if found is None:
        found = make()
        _in_use[key] = found
    return found


def _checksum(file: File | Document) -> int:
    if isinstance(file, Document):
        return crc32(file.text.encode())
    return crc32(file.data)
