"""Turns text into positioned glyphs, from fonts that are installed as packages."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib import import_module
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
_JOINERS = "\u200c\u200d"  # They choose the shapes of Persian and Indian letters.
_OTHER_LETTER = f"[{HAN}{''.join(TRANSCRIBED.values())}]"
_OTHER_WORD = re.compile(f"{_OTHER_LETTER}+(?:[{_JOINERS}]{_OTHER_LETTER}+)*")
_STRAY_JOINER = re.compile(f"(?<!{_OTHER_LETTER})[{_JOINERS}]|[{_JOINERS}](?!{_OTHER_LETTER})")
# The packages of further fonts, by the first word of their characters' names.
_PACKAGES = {"ARABIC": "ar", "HEBREW": "he", "DEVANAGARI": "hi", "THAI": "th"}
_ARABIC, _HEBREW = (
    f"[{TRANSCRIBED[script]}](?:[ '{_JOINERS}-]*[{TRANSCRIBED[script]}])*"
    for script in ("arabic", "hebrew")
)
_RIGHT_TO_LEFT = re.compile(f"({_ARABIC}|{_HEBREW})")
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
    for character in _STRAY_JOINER.sub("", _OTHER_WORD.sub(_whole_or_nothing, plain)):
        if character in _JOINERS:
            kept.append(character)
        elif not unicodedata.category(character).startswith("M"):
            kept.append(shown := _shown(character))
            marks = 0 if shown.strip() else _MOST_MARKS
        elif marks < _MOST_MARKS and _holder(SANS, character):
            kept.append(character)
            if unicodedata.category(character) != "Mc":  # That kind stands beside its letter.
                marks += 1
    return " ".join("".join(kept).split())


def _whole_or_nothing(word: re.Match[str]) -> str:
    """A word that lost some of its letters would be somebody else's name."""
    letters = (letter for letter in word[0] if letter not in _JOINERS)
    return word[0] if all(_holder(SANS, letter) for letter in letters) else " "


def _plain(character: str) -> str:
    # The compatibility form of ´ or ゛ begins with a space, and that of Thai's ำ with a mark.
    plain = unicodedata.normalize("NFKC", character)
    return character if plain.startswith((" ", "\u0e4d")) else plain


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
    for font, run, direction in _runs(text, family):
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.cluster_level = hb.BufferClusterLevel.CHARACTERS
        buffer.direction = "ttb" if vertical else direction
        buffer.guess_segment_properties()
        hb.shape(font, buffer, {"liga": False})
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = place.x_offset / EM, -place.y_offset / EM
            x, y = (x, y + along) if vertical else (x + along, y + _MIDDLE)
            glyphs.append(Glyph(font, info.codepoint, x, y, run[info.cluster]))
            if advance := place.x_advance - place.y_advance:
                along += advance / EM + spacing
    return Line(glyphs, max(along - spacing, 0))


def _runs(text: str, family: Family) -> Iterator[tuple[hb.Font, str, str]]:
    """Each stretch that one font sets in one direction. The stretches go from left to right."""
    for place, stretch in enumerate(_RIGHT_TO_LEFT.split(text)):
        if place % 2:
            yield _holder(family, stretch[0]) or family[0], stretch, "rtl"
            continue
        # A joiner stays with the letter before it.
        letters = re.findall(f"(?s).[{_JOINERS}]?", stretch)
        for font, run in groupby(letters, lambda each: _holder(family, each[0]) or family[0]):
            yield font, "".join(run), "ltr"


def _holder(family: Family, character: str) -> hb.Font | None:
    if package := _PACKAGES.get(unicodedata.name(character, "").partition(" ")[0]):
        family = (_script_font(package),)
    return next((font for font in family if font.get_nominal_glyph(ord(character))), None)


@cache
def _script_font(package: str) -> hb.Font:
    """Opened when a name first needs it."""
    font = _font(hb.Blob.from_file_path(import_module(f"pylopdf_fonts_{package}").sans_path()))
    font.set_variations({"wght": 400})  # The Hebrew one is a hairline by default.
    return font
