"""What stands under a kana in its practice square."""

import unicodedata

from jname.core.japanese.kana import Kana

_MARKS = {
    "ー": ("long", "hold the vowel"),
    "ッ": ("small tsu", "a short pause"),
    "・": ("dot", "between names"),
    "＝": ("hyphen", "joins names"),
}
_VOICING = {"\u3099": "two ticks", "\u309a": "circle"}


def captions(beat: str, kana: Kana) -> list[tuple[str, str]]:
    """For each kana of a beat, its sound and a note on what is special about it."""
    if beat in _MARKS:
        return [_MARKS[beat]]
    found = []
    for character in beat:
        sound = kana.romaji(character)
        parts = unicodedata.normalize("NFD", character)
        if "SMALL" in unicodedata.name(character):
            found.append((f"small {sound}", f"{beat} = {kana.romaji(beat)}" if beat[1:] else ""))
        else:
            found.append((sound, f"{parts[0]} + {_VOICING[parts[1]]}" if parts[1:] else ""))
    return found
