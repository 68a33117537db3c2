"""Cleans typed text, so that the fonts can show all that is left."""

import re
import unicodedata

from anyascii import anyascii

from jname.bot.pictures.drawing.fonts import SANS, font_for
from jname.bot.pictures.drawing.shaping import JOINERS
from jname.core.parsing.characters import HAN, TRANSCRIBED

_ALPHABET = re.compile("(LATIN|GREEK|CYRILLIC) .*LETTER")
# A letter of a script whose fonts may be missing or incomplete.
_OTHER_LETTER = f"[{HAN}{''.join(TRANSCRIBED.values())}]"
_OTHER_WORD = re.compile(f"{_OTHER_LETTER}+(?:[{JOINERS}]{_OTHER_LETTER}+)*")
_STRAY_JOINER = re.compile(f"(?<!{_OTHER_LETTER})[{JOINERS}]|[{JOINERS}](?!{_OTHER_LETTER})")
_MOST_MARKS = 2  # on one letter; a taller pile would run into other lines
_FILLERS = "\u115f\u1160\u3164\uffa0"  # blank, though Unicode calls them letters


def printable(text: str) -> str:
    """Return the text with decorative letters made plain, and without what no font can show."""
    text = unicodedata.normalize("NFC", "".join(map(_plain, text)))
    text = _OTHER_WORD.sub(_whole_or_nothing, text)
    text = _STRAY_JOINER.sub("", text)
    kept = []
    room_for_marks = 0
    for character in text:
        category = unicodedata.category(character)
        if character in JOINERS:
            kept.append(character)
        elif not category.startswith("M"):
            shown = _shown(character)
            kept.append(shown)
            room_for_marks = _MOST_MARKS if shown.strip() else 0
        elif room_for_marks and font_for(character, SANS):
            kept.append(character)
            if category != "Mc":  # That kind of mark stands beside its letter.
                room_for_marks -= 1
    return " ".join("".join(kept).split())


def _plain(character: str) -> str:
    """Return the character's compatibility form, such as M for 𝓜."""
    plain = unicodedata.normalize("NFKC", character)
    # That of ´ or ゛ begins with a space, and that of Thai's ำ with a mark.
    if plain.startswith((" ", "\u0e4d")):
        return character
    return plain


def _whole_or_nothing(word: re.Match[str]) -> str:
    """Drop a word that the fonts have only in part: the rest would be somebody else's name."""
    if all(letter in JOINERS or font_for(letter, SANS) for letter in word[0]):
        return word[0]
    return " "


def _shown(character: str) -> str:
    """Return what is printed for the character: itself, a stand-in, a space or nothing."""
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category.startswith("C") or character in _FILLERS:
        return ""
    if font_for(character, SANS):
        return character
    if category.startswith("P") or _ALPHABET.search(unicodedata.name(character, "")):
        return anyascii(character)
    if category == "So":  # an emoji, which may part two words
        return " "
    return ""
