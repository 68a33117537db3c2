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
    """A form's length, as Japanese systems count it, is the length of its string."""

    hiragana: str
    half_width: str
    bank: str
    guide: str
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
        with sections["bank"].blamed():
            self._bank = str.maketrans(sections["bank"].texts())
        with sections["full_width"].blamed():
            self._spaced = str.maketrans(sections["full_width"].texts())
        with sections["plain"].blamed():
            self._plain = str.maketrans(sections["plain"].texts())

    def write(self, katakana: str, sides: Sides) -> Forms:
        plain = katakana.translate(self._plain)
        return Forms(
            plain.translate(_HIRAGANA),
            _half_width(plain),
            _half_width(plain.translate(self._bank)),
            " / ".join(map(self._say, self._speech.words(katakana))),
            *(text.translate(self._spaced) for text in (katakana, sides.family, sides.given)),
        )

    def _say(self, word: Word) -> str:
        """Each beat as an English speaker would spell it, and the accented one in capitals."""
        guide = self._guide
        beats = [guide.get(s) or s[:-1] + guide.get(s[-1], s[-1]) for s in word.sounds]
        beats[word.accent] = beats[word.accent].upper()
        return "-".join(beats)


def _half_width(katakana: str) -> str:
    return unicodedata.normalize("NFD", katakana).translate(_HALF_WIDTH)
