"""Fits a spelling into a button, so that a press can never give another one."""

from collections.abc import Iterable

from jname.bot.replies.buttons import MAX_ARGUMENT, Stale, digest

# Katakana takes three bytes a character in UTF-8, and one here.
_KANA = "".join(map(chr, range(ord("ァ"), ord("ー") + 1))) + "＝"
_ASCII = "".join(map(chr, range(ord("!"), ord("!") + len(_KANA))))
_TO_ASCII = str.maketrans(_KANA, _ASCII)
_TO_KANA = str.maketrans(_ASCII, _KANA)
_DIGEST_MARK = "~"  # which is not in _ASCII


def fits(katakana: str) -> bool:
    """Whether a button has room for the spelling itself."""
    return len(katakana) <= MAX_ARGUMENT


def pack(katakana: str) -> str:
    """Return a button's argument: the spelling itself if it fits, and otherwise its digest."""
    if fits(katakana):
        return katakana.translate(_TO_ASCII)
    return _DIGEST_MARK + digest(katakana)


def unpack(argument: str, candidates: Iterable[str]) -> str:
    """Return the spelling that was packed. A digest is looked for in `candidates`. Raises Stale."""
    if argument.startswith(_DIGEST_MARK):
        for katakana in candidates:
            if pack(katakana) == argument:
                return katakana
        raise Stale
    if not (argument and set(argument) <= set(_ASCII)):
        raise Stale
    return argument.translate(_TO_KANA)
