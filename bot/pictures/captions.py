"""What stands under a kana in its practice square."""

import unicodedata

from jname.core.japanese.kana import Kana
from jname.core.translation import N_, _

_MARKS = {
    "ー": (N_("long"), N_("hold the vowel")),
    "ッ": (N_("small tsu"), N_("a short pause")),
    "・": (N_("dot"), N_("between names")),
    "＝": (N_("hyphen"), N_("joins names")),
}
_VOICING = {"\u3099": N_("two ticks"), "\u309a": N_("circle")}


def captions(beat: str, kana: Kana) -> list[tuple[str, str]]:
    """For each kana of a beat, its sound and a note on what is special about it."""
    if beat in _MARKS:
        sound, note = _MARKS[beat]
        return [(_(sound), _(note))]
    found = []
    for character in beat:
        sound = kana.romaji(character)
        parts = unicodedata.normalize("NFD", character)
        if "SMALL" in unicodedata.name(character):
            found.append(
                (
                    _("small {sound}").format(sound=sound),
                    f"{beat} = {kana.romaji(beat)}" if beat[1:] else "",
                )
            )
        else:
            found.append((sound, f"{parts[0]} + {_(_VOICING[parts[1]])}" if parts[1:] else ""))
    return found
