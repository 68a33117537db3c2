"""How a spelling is said: its beats, their phonemes and each word's pitch accent."""

import re
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import RULES, Node, read_yaml
from jname.core.datafiles.patterns import pattern
from jname.core.japanese.kana import JOINERS, Kana

_WORD = re.compile(f"[^{''.join(JOINERS)}]+")


class Word(NamedTuple):
    sounds: list[str]  # one for each beat
    accent: int  # the beat after which the pitch drops, counted from 0


class Speech:
    """The rules of speech in one rules folder."""

    def __init__(self, kana: Kana, folder: Path = RULES) -> None:
        sections = read_yaml(folder / "japanese/speech.yaml").sections(
            "syllable", "kinds", "accent", "phonemes", "whispered"
        )
        self._kana = kana
        self._syllable = pattern(sections["syllable"])
        self._kinds = {kind: pattern(node) for kind, node in sections["kinds"].mapping().items()}
        self._accents = [_accent_rule(rule) for rule in sections["accent"].items()]
        self._phonemes = sections["phonemes"].texts()
        whispered = sections["whispered"].sections("vowels", "between")
        self._weak = set(whispered["vowels"].text_items())
        self._voiceless = set(whispered["between"].text_items())

    def words(self, katakana: str) -> list[Word]:
        """Return each part of the name, with the accent that is usual in foreign names."""
        words = []
        for word in _WORD.findall(katakana):
            sounds = [self._kana.sounds(beat) for beat in self._kana.beats(word)]
            words.append(Word(sounds, self._accent(sounds)))
        return words

    def phonemes(self, word: Word) -> list[list[str]]:
        """Return each beat's phonemes as Open JTalk writes them. A whispered vowel is a capital."""
        beats: list[list[str]] = []
        for sound in word.sounds:
            if sound != "-":
                parts = (self._phonemes.get(part, part) for part in (sound[:-1], sound[-1]))
                beats.append(" ".join(parts).split())
            elif beats:  # ー holds the last phoneme
                beats.append(beats[-1][-1:])
            else:  # nothing to hold, so it is a silent beat
                beats.append(self._phonemes["Q"].split())
        self._whisper(beats, word.accent)
        return beats

    def _whisper(self, beats: list[list[str]], accent: int) -> None:
        """Capitalise each weak vowel between voiceless consonants, but never two in a row."""
        was_whispered = False
        for number, (beat, following) in enumerate(pairwise(beats)):
            is_enclosed = {beat[0], following[0]} <= self._voiceless
            is_weak = beat[-1] in self._weak and number != accent
            was_whispered = is_enclosed and is_weak and not was_whispered
            if was_whispered:
                beat[-1] = beat[-1].upper()

    def _accent(self, sounds: list[str]) -> int:
        """Return the number of the beat that opens the accented syllable."""
        syllables = list(self._syllable.finditer("".join(sounds)))
        kinds = "".join(self._kind(syllable[0]) for syllable in syllables)
        for rule in self._accents:
            if found := rule.search(kinds):
                before = syllables[found.start(1)].start()
                return sum(end <= before for end in accumulate(map(len, sounds)))
        return 0

    def _kind(self, syllable: str) -> str:
        for kind, rule in self._kinds.items():
            if rule.fullmatch(syllable):
                return kind
        return "?"


def _accent_rule(node: Node) -> re.Pattern[str]:
    rule = pattern(node)
    if rule.groups != 1:
        raise node.error("put brackets round the one syllable that takes the accent")
    return rule
