"""Converts between sounds, katakana and romaji, all from one table.

Sounds are romaji with N for ン, Q for ッ and - for ー, which makes them lossless.
"""

import re
from functools import lru_cache
from pathlib import Path

from jname.core.datafiles.documents import RULES, read_yaml
from jname.core.datafiles.patterns import substitution
from jname.core.japanese.twins import Twins
from jname.core.translation import _

MARKS = {"ン": "N", "ッ": "Q", "ー": "-"}
JOINERS = {"・": " ", "＝": "-"}
VOWELS = "aiueo"
TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}

_SOUND = re.compile(r"[^aiueoNQ-]*[aiueo]|.")
_TYPED_JOINER = re.compile(r"(\s+|-)")


class Kana:
    """The kana table of one rules folder."""

    def __init__(self, folder: Path = RULES, *, macrons: bool = False) -> None:
        table = read_yaml(folder / "japanese/kana.yaml").sections(
            "syllables", "rare", "macrons", "twins", "typed"
        )
        self.twins = Twins(table["twins"])
        written = table["syllables"].required().texts() | MARKS
        self.spelling = {sound: kana for kana, sound in written.items()}
        self._sound = table["rare"].texts() | written
        self._long = table["macrons"].texts() if macrons else {v: v + v for v in VOWELS}
        self._typed = [substitution(*step.row(2)) for step in table["typed"].items()]
        pairs = "|".join(re.escape(kana) for kana in self._sound if len(kana) > 1)
        self._beat = re.compile(f"{pairs}|.", re.DOTALL)
        # Runs of kana that are romanised together; there are few, so each is worked out once.
        tails = re.escape("".join({kana[1:] for kana in self._sound}))
        self._runs = re.compile(f".(?:[{tails}ー]|(?<=[ッン]).)*", re.DOTALL).findall
        self._run_romaji = lru_cache(4096)(self._romanise)

    def beats(self, katakana: str) -> list[str]:
        """Split into beats: ジョーン is ジョ, ー, ン. A joiner is an item of its own."""
        return self._beat.findall(katakana)

    def sounds(self, katakana: str) -> str:
        """The sounds of one word. Raises ValueError on anything but katakana."""
        try:
            return "".join([self._sound[beat] for beat in self.beats(katakana)])
        except KeyError as error:
            raise ValueError(f"{error} is not katakana") from None

    def katakana(self, sounds: str) -> str:
        """Spell clean sounds. Raises ValueError on a syllable that has no kana."""
        try:
            return "".join([self.spelling[sound] for sound in _SOUND.findall(sounds)])
        except KeyError as error:
            message = _("{sound} is not a Japanese syllable")
            raise ValueError(message.format(sound=error)) from None

    def romaji(self, katakana: str) -> str:
        """Hepburn romaji, with a space for ・ and a hyphen for ＝."""
        return "".join(map(self._run_romaji, self._runs(katakana)))

    def _romanise(self, katakana: str) -> str:
        """Romanise one run of kana, beat by beat."""
        out: list[str] = []
        previous = ""
        for beat in self.beats(katakana):
            sound = JOINERS.get(beat) or self._sound[beat]
            if beat == "ー":
                if out and out[-1][-1] in VOWELS:
                    out[-1] = out[-1][:-1] + self._long[out[-1][-1]]
            elif beat == "ン":
                out.append("n")
            elif beat != "ッ":
                if previous == "ン" and sound[0] in "aiueoy":
                    out.append("'")
                elif previous == "ッ" and sound[0] not in "aiueo -":
                    out.append(sound[0])
                out.append(sound)
            previous = beat
        return "".join(out)

    def from_romaji(self, romaji: str) -> str:
        """Katakana for typed romaji, passport spellings included. Raises ValueError."""
        words = _TYPED_JOINER.split(romaji.strip().lower())
        for i, word in enumerate(words):
            if i % 2:
                words[i] = "＝" if word == "-" else "・"
                continue
            for pattern, replacement in self._typed:
                word = pattern.sub(replacement, word)
            words[i] = self.katakana(word)
        return "".join(words)
