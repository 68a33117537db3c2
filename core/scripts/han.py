"""Reads names in Chinese characters, as Japanese, Mandarin or Cantonese."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from jname.core.datafiles.documents import Node, read_yaml
from jname.core.datafiles.patterns import pattern
from jname.core.origin.evidence import Evidence
from jname.core.parsing.parser import Token, Transcript
from jname.core.result import Reading, Readings, Role, Source
from jname.core.scripts.han_names import (
    DIALECTS,
    JAPANESE,
    KANA,
    MANDARIN,
    HanNames,
    Piece,
    asked_dialect,
    unknown_name,
)
from jname.core.scripts.han_tables import HanTables
from jname.core.scripts.script_file import Rewrites
from jname.core.scripts.transcripts import unknown_reading

FILE = "scripts/han.yaml"
UNLISTED = 3  # the weight of a Japanese name's readings that no list has
ON_READING = 0.5  # its standing beside the Chinese reading, which makes it an early alternative


class _Dialect:
    def __init__(self, section: Node) -> None:
        sections = section.sections("surnames", "given", "spelling")
        self.surnames, self.given = sections["surnames"].texts(), sections["given"].texts()
        self.spelling = Rewrites(sections["spelling"])


def chinese_surnames(folder: Path) -> set[str]:
    """Those of one character, simplified."""
    return {*read_yaml(folder / FILE).mapping()["surnames"].text()} - {"\n"}


class Han:
    def __init__(self, folder: Path) -> None:
        """Raises RulesError."""
        sections = read_yaml(folder / FILE).sections(*HanNames.SECTIONS, *DIALECTS, "honorifics")
        self.honorifics = pattern(sections["honorifics"])
        self._dialects = {code: _Dialect(sections[code]) for code in DIALECTS}
        self._tables = HanTables(folder)
        self.names = HanNames(sections, self._tables)

    def read(
        self, words: Sequence[str], evidence: Evidence, given: Callable[[str], Readings]
    ) -> list[Token]:
        """A name's tokens, in the order typed. Raises UnreadableName rather than risk Chinese."""
        pieces, is_chinese = self.names.divide(words, evidence)
        tokens = []
        for piece in pieces:
            token = Token(piece.text, piece.text, role=piece.role)
            if readings := given(piece.text):
                tokens.append(token._replace(fixed=readings))
            elif not is_chinese:
                tokens.append(token._replace(fixed=self._japanese(piece, "".join(words))))
            elif evidence.lang == JAPANESE and (readings := self._on_readings(piece.text, 1)):
                tokens.append(token._replace(fixed=readings))
            else:
                tokens.append(self._chinese(token, asked_dialect(evidence) or MANDARIN))
        return tokens

    def _japanese(self, piece: Piece, name: str) -> Readings:
        if KANA.fullmatch(piece.text):
            return (Reading(piece.text, Source.TYPED),)
        if not (weights := self.names.weights(piece)):
            raise unknown_name(name)
        total = sum(weights.values()) + UNLISTED
        return tuple(
            Reading(katakana, Source.DICTIONARY, "ENAMDICT", JAPANESE, weight / total)
            for katakana, weight in weights.items()
        )

    def _chinese(self, token: Token, code: str) -> Token:
        dialect = self._dialects[code]
        special = dialect.surnames if token.role is Role.FAMILY else dialect.given
        word = special.get(self.names.simplified(token.text))
        if not word:
            syllables = (self._syllable(char, code, special) for char in token.text)
            word = "-".join(syllables)
            if code == MANDARIN:  # Pinyin parts syllables only where they could run together.
                word = re.sub("-(?![aeo])", "", word)
        also = self._on_readings(token.text, ON_READING)
        return token._replace(word=word, transcript=Transcript(code, also=also))

    def _syllable(self, char: str, code: str, special: dict[str, str]) -> str:
        character = self._tables.character(char)
        if syllable := special.get(character.simplified or char):
            return syllable
        if not (syllable := character.pinyin if code == MANDARIN else character.jyutping):
            raise unknown_reading(char)
        return self._dialects[code].spelling.apply(syllable)

    def _on_readings(self, text: str, probability: float) -> Readings:
        if katakana := self.names.on_reading(text):
            return (Reading(katakana, Source.DICTIONARY, "KANJIDIC2", JAPANESE, probability),)
        return ()
