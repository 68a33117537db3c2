"""Opens the fonts, which are installed as Python packages, and finds one for each character."""

import unicodedata
from functools import cache, lru_cache
from importlib import import_module

import pylopdf_fonts_cjk
import pylopdf_fonts_ko
import pymupdf_fonts
import uharfbuzz as hb

EM = 1000  # glyph outlines are this many units high

Family = tuple[hb.Font, ...]  # a character takes the first font that has it

# The packages of further fonts, by the first word of their characters' Unicode names.
_SCRIPT_PACKAGES = {
    "ARABIC": "pylopdf_fonts_ar",
    "DEVANAGARI": "pylopdf_fonts_hi",
    "HEBREW": "pylopdf_fonts_he",
    "THAI": "pylopdf_fonts_th",
}


def _open(blob: hb.Blob) -> hb.Font:
    font = hb.Font(hb.Face(blob))
    font.scale = (EM, EM)
    return font


# The large files are mapped, not read, so only the glyphs in use take memory.
_LATIN = _open(hb.Blob(pymupdf_fonts.myfont("notos")))  # with Greek and Cyrillic
_GOTHIC = _open(hb.Blob.from_file_path(pylopdf_fonts_cjk.sans_path()))
_HANGUL = _open(hb.Blob.from_file_path(pylopdf_fonts_ko.sans_path()))
_MINCHO = _open(hb.Blob.from_file_path(pylopdf_fonts_cjk.serif_path()))
_BOLD_MINCHO = _open(_MINCHO.face.blob)
_BOLD_MINCHO.synthetic_bold = (0.014, 0.014, True)  # in ems; True keeps each glyph in place

SANS: Family = (_LATIN, _GOTHIC, _HANGUL)
SERIF: Family = (_MINCHO, *SANS)
BOLD_SERIF: Family = (_BOLD_MINCHO, *SANS)


@lru_cache(maxsize=1024)
def font_for(character: str, family: Family) -> hb.Font | None:
    """Return the font that draws the character, or None if no font has it."""
    script = unicodedata.name(character, "").partition(" ")[0]
    if script in _SCRIPT_PACKAGES:
        family = (_script_font(script),)
    for font in family:
        if font.get_nominal_glyph(ord(character)):
            return font
    return None


@cache
def _script_font(script: str) -> hb.Font:
    """Open a script's font, when a name first needs it."""
    font = _open(hb.Blob.from_file_path(import_module(_SCRIPT_PACKAGES[script]).sans_path()))
    font.set_variations({"wght": 400})  # The Hebrew one is a hairline by default.
    return font
