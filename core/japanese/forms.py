"""The other ways to write a spelling that Japanese forms ask for, and how to say it."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import read_yaml
from jname.core.japanese.kana import TO_KATAKANA, Kana
from jname.core.japanese.speech import Speech, Word
from jname.core.result import Sides

_HIRAGANA = {katakana: hiragana for hiragana, katakana in TO_KATAKANA.items()}
_HALF_WIDTH = {
    ord(unicodedata.normalize("NFKC", half)): half
    for half in map(chr, range(ord("･"), ord("ﾟ") + 1))
} | {ord("＝"): "="}


class Forms(NamedTuple):
    """One spelling in each form. Japanese systems count a form's length as `len` does."""

    hiragana: str
    half_width: str
    bank: str  # half-width, with no small kana
    guide: str  # how an English speaker should say it
    full_width: str
    sei: str  # the family name, in full width; empty if it is not known
    mei: str  # the given and middle names


class FormWriter:
    def __init__(self, folder: Path, kana: Kana) -> None:
        sections = read_yaml(folder / "japanese/forms.yaml").sections(
            "bank", "full_width", "plain", "guide"
        )
        self._speech = Speech(kana, folder)
        self._guide = sections["guide"].texts()
        self._bank = sections["bank"].translation()
        self._full_width = sections["full_width"].translation()
        self._plain = sections["plain"].translation()

    def write(self, katakana: str, sides: Sides) -> Forms:
        plain = katakana.translate(self._plain)
        return Forms(
            hiragana=plain.translate(_HIRAGANA),
            half_width=_half_width(plain),
            bank=_half_width(plain.translate(self._bank)),
            guide=" / ".join(map(self._say, self._speech.words(katakana))),
            full_width=katakana.translate(self._full_width),
            sei=sides.family.translate(self._full_width),
            mei=sides.given.translate(self._full_width),
        )

    def _say(self, word: Word) -> str:
        """Spell each beat as an English speaker would, with the accented one in capitals."""
        beats = [self._say_beat(sound) for sound in word.sounds]
        beats[word.accent] = beats[word.accent].upper()
        return "-".join(beats)

    def _say_beat(self, sound: str) -> str:
        if sound in self._guide:
            return self._guide[sound]
        consonants, vowel = sound[:-1], sound[-1]
        return consonants + self._guide.get(vowel, vowel)


def _half_width(katakana: str) -> str:
    return unicodedata.normalize("NFD", katakana).translate(_HALF_WIDTH)
