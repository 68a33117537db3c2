"""Turns text into positioned glyphs, from fonts that are installed as packages."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

import pylopdf_fonts_cjk
import pylopdf_fonts_ko
import pymupdf_fonts
import uharfbuzz as hb
from anyascii import anyascii

from jname.core.parsing.characters import HAN, TRANSCRIBED

EM = 1000  # glyph outlines are this many units high

Family = tuple[hb.Font, ...]  # a character takes the first font that has it


def _font(blob: hb.Blob) -> hb.Font:
    font = hb.Font(hb.Face(blob))
    font.scale = (EM, EM)
    return font


# The large files are mapped, not read, so only the glyphs in use take memory.
_LATIN = _font(hb.Blob(pymupdf_fonts.myfont("notos")))  # with Greek and Cyrillic
_GOTHIC = _font(hb.Blob.from_file_path(pylopdf_fonts_cjk.sans_path()))
_MINCHO = _font(hb.Blob.from_file_path(pylopdf_fonts_cjk.serif_path()))
_HANGUL = _font(hb.Blob.from_file_path(pylopdf_fonts_ko.sans_path()))
SANS: Family = (_LATIN, _GOTHIC, _HANGUL)
SERIF: Family = (_MINCHO, *SANS)
_BOLD_MINCHO = _font(hb.Blob.from_file_path(pylopdf_fonts_cjk.serif_path()))
_BOLD_MINCHO.synthetic_bold = (0.014, 0.014, True)  # in ems; True keeps each glyph in place
BOLD_SERIF: Family = (_BOLD_MINCHO, *SANS)

_MIDDLE = 0.37  # from the baseline up to the centre of a kana or a capital
_ALPHABET = re.compile("(LATIN|GREEK|CYRILLIC) .*LETTER")
_OTHER_WORD = re.compile(f"[{HAN}{''.join(TRANSCRIBED.values())}]+")
_MOST_MARKS = 2  # on one letter; a taller pile would run into other lines
_FILLERS = "\u115f\u1160\u3164\uffa0"  # blank, though Unicode calls them letters


class Glyph(NamedTuple):
    """Placed in ems from the start of its line's centre line, with y downwards."""

    font: hb.Font
    id: int
    x: float
    y: float
    text: str


class Line(NamedTuple):
    glyphs: list[Glyph]
    length: float  # in ems


def printable(text: str) -> str:
    """Typed text as the fonts can show it: decorative letters made plain, emoji left out."""
    kept, marks = [], _MOST_MARKS
    plain = unicodedata.normalize("NFC", "".join(map(_plain, text)))
    for character in _OTHER_WORD.sub(_whole_or_nothing, plain):
        if not unicodedata.category(character).startswith("M"):
            kept.append(shown := _shown(character))
            marks = 0 if shown.strip() else _MOST_MARKS
        elif marks < _MOST_MARKS and _holder(SANS, character):
            kept.append(character)
            marks += 1
    return " ".join("".join(kept).split())


def _whole_or_nothing(word: re.Match[str]) -> str:
    """A word that lost some of its letters would be somebody else's name."""
    return word[0] if all(_holder(SANS, letter) for letter in word[0]) else " "


def _plain(character: str) -> str:
    # The compatibility form of ´ or ゛ begins with a space.
    plain = unicodedata.normalize("NFKC", character)
    return character if plain.startswith(" ") else plain


def _shown(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category.startswith("C") or character in _FILLERS:
        return ""
    if _holder(SANS, character):
        return character
    if category.startswith("P") or _ALPHABET.search(unicodedata.name(character, "")):
        return anyascii(character)
    return " " if category == "So" else ""


def shape(text: str, family: Family, *, vertical: bool = False, spacing: float = 0) -> Line:
    """Set one line. Vertical text takes the font's own vertical forms of ー, ＝ and small kana."""
    glyphs, along = [], 0.0
    for font, characters in groupby(text, lambda c: _holder(family, c) or family[0]):
        run = "".join(characters)
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.cluster_level = hb.BufferClusterLevel.CHARACTERS
        buffer.direction = "ttb" if vertical else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font, buffer, {"liga": False})
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = place.x_offset / EM, -place.y_offset / EM
            x, y = (x, y + along) if vertical else (x + along, y + _MIDDLE)
            glyphs.append(Glyph(font, info.codepoint, x, y, run[info.cluster]))
            if advance := place.x_advance - place.y_advance:
                along += advance / EM + spacing
    return Line(glyphs, max(along - spacing, 0))


def _holder(family: Family, character: str) -> hb.Font | None:
    return next((font for font in family if font.get_nominal_glyph(ord(character))), None)
