"""Cuts the cards' fonts down to what the page needs, for machines with no Japanese font."""

from contextlib import suppress
from functools import cache

import pylopdf_fonts_cjk


def _common_kanji() -> str:
    """The first level of JIS X 0208, which is rows 16 to 47 of EUC-JP."""
    kanji = []
    for row in range(16, 48):
        for cell in range(1, 95):
            with suppress(UnicodeDecodeError):  # The last row is not full.
                kanji.append(bytes([0xA0 + row, 0xA0 + cell]).decode("euc_jp"))
    return "".join(kanji)


def _kana() -> str:
    """Both syllabaries, with Japanese punctuation and the half-width and full-width forms."""
    return "".join(map(chr, [*range(0x3000, 0x3100), *range(0xFF01, 0xFFA0)]))


FONTS = {
    "mincho-kana": (pylopdf_fonts_cjk.serif_path, _kana),
    "gothic-kana": (pylopdf_fonts_cjk.sans_path, _kana),
    "gothic-kanji": (pylopdf_fonts_cjk.sans_path, _common_kanji),
}


@cache
def cut(name: str) -> bytes:
    """The OpenType file of one of FONTS."""
    import uharfbuzz as hb  # A process that serves only the bots never needs it.

    path, characters = FONTS[name]
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters())))
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    return bytes(hb.subset(hb.Face(hb.Blob.from_file_path(path())), wanted).blob.data)
