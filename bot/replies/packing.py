"""Fits a spelling into a button, so that a press gives it whatever the rules say by then."""

import zlib
from base64 import b85decode, b85encode
from collections.abc import Iterable
from contextlib import suppress

from jname.bot.replies.buttons import MAX_ARGUMENT, Stale, digest

# Katakana takes three bytes a character in UTF-8, and one here.
_KANA = "".join(map(chr, range(ord("ァ"), ord("ー") + 1))) + "＝"
_ASCII = "".join(map(chr, range(ord("!"), ord("!") + len(_KANA))))
_PACK, _UNPACK = str.maketrans(_KANA, _ASCII), str.maketrans(_ASCII, _KANA)
_LONG = "~"
_HEAD = len(_LONG + digest(""))
_RAW = -zlib.MAX_WBITS  # no header or checksum


def pack(katakana: str, shown: str) -> str:
    """The spelling itself, or its digest and how it differs from the one that is `shown`.

    One that is long and quite unlike it keeps only the digest.
    """
    if len(katakana) <= MAX_ARGUMENT:
        return katakana.translate(_PACK)
    deflate = zlib.compressobj(9, wbits=_RAW, zdict=_narrow(shown))
    difference = b85encode(deflate.compress(_narrow(katakana)) + deflate.flush()).decode()
    return _LONG + digest(katakana) + difference * (_HEAD + len(difference) <= MAX_ARGUMENT)


def unpack(argument: str, shown: str, candidates: Iterable[str]) -> str:
    """Exactly the spelling that was packed. A bare digest needs `candidates`. Raises Stale."""
    if not argument.startswith(_LONG):
        return _wide(argument)
    with suppress(ValueError, zlib.error, Stale):
        inflate = zlib.decompressobj(_RAW, zdict=_narrow(shown))
        candidates = [_wide(inflate.decompress(b85decode(argument[_HEAD:])).decode()), *candidates]
    for katakana in candidates:
        if _LONG + digest(katakana) == argument[:_HEAD]:
            return katakana
    raise Stale


def _narrow(katakana: str) -> bytes:
    return katakana.translate(_PACK).encode()


def _wide(packed: str) -> str:
    if not (packed and set(packed) <= set(_ASCII)):
        raise Stale
    return packed.translate(_UNPACK)
