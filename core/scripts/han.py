"""Reads names in Chinese characters, as Japanese, Mandarin or Cantonese."""

from collections.abc import Callable, Sequence
from pathlib import Path

from jname.core.datafiles.documents import Node, read_yaml
from jname.core.datafiles.patterns import Rewrites, pattern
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
from jname.core.scripts.transcripts import unknown_reading

FILE = "scripts/han.yaml"
UNLISTED = 3  # the weight of a Japanese name's readings that no list has
ON_READING = 0.5  # its standing beside the Chinese reading, which makes it an early alternative


class _Dialect:
    """How Mandarin or Cantonese names are spelt in Latin letters."""

    def __init__(self, section: Node) -> None:
        sections = section.sections("surnames", "given", "spelling", "joining")
        self.surnames, self.given = sections["surnames"].texts(), sections["given"].texts()
        self.spelling = Rewrites(sections["spelling"])
        self.joining = Rewrites(sections["joining"])


def chinese_surnames(folder: Path) -> set[str]:
    """Return the Chinese family names of one character, simplified."""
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
        """Return a name's tokens in the order typed.

        Raises UnreadableName if a reading is unknown, or the name could be of either country.
        """
        pieces, is_chinese = self.names.divide(words, evidence)
        tokens = []
        for piece in pieces:
            readings = given(piece.text)
            if not readings and not is_chinese:
                readings = self._japanese(piece, "".join(words))
            if not readings and evidence.lang == JAPANESE:
                readings = self._on_readings(piece.text, 1)
            token = Token(piece.text, piece.text, fixed=readings, role=piece.role)
            if not readings:
                token = self._chinese(token, asked_dialect(evidence) or MANDARIN)
            tokens.append(token)
        return tokens

    def _japanese(self, piece: Piece, name: str) -> Readings:
        if KANA.fullmatch(piece.text):
            return (Reading(piece.text, Source.TYPED),)
        weights = self.names.weights(piece)
        if not weights:
            raise unknown_name(name)
        total = sum(weights.values()) + UNLISTED
        return tuple(
            Reading(katakana, Source.DICTIONARY, "ENAMDICT", JAPANESE, weight / total)
            for katakana, weight in weights.items()
        )

    def _chinese(self, token: Token, code: str) -> Token:
        """Give the token its Latin spelling in a dialect, and its on-reading as an alternative."""
        dialect = self._dialects[code]
        special = dialect.surnames if token.role is Role.FAMILY else dialect.given
        word = special.get(self.names.simplified(token.text))
        if not word:
            syllables = (self._syllable(char, code, special) for char in token.text)
            word = dialect.joining.apply("-".join(syllables))
        also = self._on_readings(token.text, ON_READING)
        return token._replace(word=word, transcript=Transcript(code, also=also))

    def _syllable(self, char: str, code: str, special: dict[str, str]) -> str:
        character = self._tables.character(char)
        simplified = character.simplified or char
        if simplified in special:
            return special[simplified]
        syllable = character.pinyin if code == MANDARIN else character.jyutping
        if not syllable:
            raise unknown_reading(char)
        return self._dialects[code].spelling.apply(syllable)

    def _on_readings(self, text: str, probability: float) -> Readings:
        """Return the Japanese reading of a Chinese name, if all its characters have one."""
        katakana = self.names.on_reading(text)
        if not katakana:
            return ()
        return (Reading(katakana, Source.DICTIONARY, "KANJIDIC2", JAPANESE, probability),)
