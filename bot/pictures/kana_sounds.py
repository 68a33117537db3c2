"""Says what each kana sounds like, for the words under its practice square."""

import unicodedata
from typing import NamedTuple

from jname.core.japanese.kana import Kana
from jname.core.translation import N_, _

_MARKS = {
    "ー": (N_("long"), N_("hold the vowel")),
    "ッ": (N_("small tsu"), N_("a short pause")),
    "・": (N_("dot"), N_("between names")),
    "＝": (N_("hyphen"), N_("joins names")),
}
_VOICING = {"\u3099": N_("two ticks"), "\u309a": N_("circle")}


class KanaSound(NamedTuple):
    sound: str  # such as "ji" or "small yo"
    note: str = ""  # what is special about the kana, such as "シ + two ticks"


def kana_sounds(katakana: str, kana: Kana) -> list[KanaSound]:
    """Return the sound of each character of the katakana."""
    return [_sound(character, beat, kana) for beat in kana.beats(katakana) for character in beat]


def _sound(character: str, beat: str, kana: Kana) -> KanaSound:
    if character in _MARKS:
        sound, note = _MARKS[character]
        return KanaSound(_(sound), _(note))
    romaji = kana.romaji(character)
    if "SMALL" in unicodedata.name(character):
        small = _("small {sound}").format(sound=romaji)
        if beat == character:
            return KanaSound(small)
        return KanaSound(small, f"{beat} = {kana.romaji(beat)}")
    parts = unicodedata.normalize("NFD", character)  # ジ is シ and a voicing mark
    if len(parts) > 1:
        return KanaSound(romaji, f"{parts[0]} + {_(_VOICING[parts[1]])}")
    return KanaSound(romaji)
