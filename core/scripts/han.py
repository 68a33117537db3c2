"""Reads names in Chinese characters, as Japanese, Mandarin or Cantonese."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import Node, read_yaml
from jname.core.datafiles.patterns import pattern
from jname.core.origin.model import Evidence
from jname.core.parsing.parser import Token, Transcript
from jname.core.result import Reading, Readings, Role, Source, UnreadableName
from jname.core.scripts.han_tables import BEARER, HanTables, Use
from jname.core.scripts.script_file import Rewrites
from jname.core.scripts.transcripts import unknown_reading
from jname.core.translation import _

FILE = "scripts/han.yaml"
JAPANESE, MANDARIN, CANTONESE = "ja", "zh", "yue"
LONGEST_GIVEN = 2  # characters of a Chinese given name
UNLISTED = 3  # the weight of a Japanese name's readings that no list has
RARE = 6  # A family name of less weight has no known bearer, and is not in UniDic.
ON_READING = 0.5  # its standing beside the Chinese reading, which makes it an early alternative

_SECTIONS = (
    *("surnames", "compound_surnames", "also_japanese", "seldom_japanese"),
    *("variants", "honorifics", "recent_given"),
)
_COMMONEST = 100
_KANA = re.compile("[ァ-ー]+")


class Piece(NamedTuple):
    text: str
    role: Role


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
        sections = read_yaml(folder / FILE).sections(*_SECTIONS, MANDARIN, CANTONESE)
        compounds = (node.text() for node in sections["compound_surnames"].items())
        self._surnames = {*sections["surnames"].text(), *compounds}
        self._commonest = {*sections["surnames"].text()[:_COMMONEST]}
        self._also_japanese = {*sections["also_japanese"].text()}
        self._seldom_japanese = {*sections["seldom_japanese"].text()}
        with sections["variants"].blamed():
            self._variants = str.maketrans(sections["variants"].texts())
        self._recent = sections["recent_given"].texts()
        self.honorifics = pattern(sections["honorifics"])
        self._dialects = {code: _Dialect(sections[code]) for code in (MANDARIN, CANTONESE)}
        self._tables = HanTables(folder)

    def is_common_family_name(self, word: str) -> bool:
        is_japanese = len(word) > 1 and self._weight(Piece(word, Role.FAMILY)) >= BEARER
        return is_japanese or self._simplified(word) in self._commonest

    def read(
        self, words: Sequence[str], evidence: Evidence, given: Callable[[str], Readings]
    ) -> list[Token]:
        """A name's tokens, in the order typed. Raises UnreadableName rather than risk Chinese."""
        japanese, chinese = self._japanese_pieces(words), self._chinese_pieces(words)
        dialect = _asked_dialect(evidence)
        is_chinese = self._is_chinese(japanese, chinese, evidence)
        is_divided = len(words) == 1 and len(words[0]) == len(japanese) == 2  # 建宏
        is_open = _family(chinese) and not (evidence.lang or evidence.country)
        if not is_chinese and (is_open or is_divided):
            self._refuse_if_far_fetched(japanese)
        tokens = []
        for piece in chinese if is_chinese else japanese:
            token = Token(piece.text, piece.text, role=piece.role)
            if readings := given(piece.text):
                tokens.append(token._replace(fixed=readings))
            elif not is_chinese:
                tokens.append(token._replace(fixed=self._japanese(piece, "".join(words))))
            elif evidence.lang == JAPANESE and (on_reading := self._on_reading(piece.text)):
                tokens.append(token._replace(fixed=(on_reading._replace(probability=1),)))
            else:
                tokens.append(self._chinese(token, dialect or MANDARIN))
        return tokens

    def _is_chinese(self, japanese: list[Piece], chinese: list[Piece], evidence: Evidence) -> bool:
        """Where nothing tells, it is not: a refusal does less harm than the wrong country."""
        text = "".join(piece.text for piece in chinese)
        if _KANA.search(text):
            return False
        if evidence.lang in self._dialects:
            return True
        uses = {self._tables.character(char).use for char in text}
        if Use.JAPANESE in uses or "々" in text:
            return False
        surname = self._simplified(_family(chinese))
        weights = [*map(self._weight, japanese)]
        family_weight = self._weight(Piece(_family(japanese), Role.FAMILY))
        is_tipped = bool(_asked_dialect(evidence)) or evidence.locale in self._dialects
        if len(surname) > 1:  # 欧阳娜娜, but not 東方仗助
            return is_tipped or self._weight(Piece(_family(chinese), Role.FAMILY)) < RARE
        if len(_family(japanese)) > 1 and family_weight >= BEARER:  # 高橋, 田中
            return bool(surname) and is_tipped and not all(weights)
        if is_tipped:
            return len(text) <= 1 + LONGEST_GIVEN or not all(weights)
        is_likely = len(japanese) == 1 or family_weight >= RARE
        if len(_family(japanese)) > 1 and all(weights) and is_likely:  # 唐野, 孫崎亨
            return False
        if surname in self._commonest and self._is_only_on_reading(text):
            return True
        if surname in self._seldom_japanese:
            return len(text) == 1 or len(japanese) > 1 or weights[0] < BEARER
        if all(weights) and len(japanese) == 1:  # 康介
            return False
        if self._has_long_surname(text) or len(text) > 1 + LONGEST_GIVEN:
            return False
        is_common = surname in self._commonest and surname not in self._also_japanese
        return Use.CHINESE in uses or (is_common and weights[-1] < BEARER)

    def _refuse_if_far_fetched(self, pieces: list[Piece]) -> None:
        """林志玲 can be divided as the rare 林志 and 玲, but is far likelier to be Chinese."""
        first, last = pieces[0], pieces[-1]
        name = "".join(piece.text for piece in pieces)
        if len(pieces) == 1:  # 戴静
            is_rare = self._simplified(name[0]) in self._commonest and self._weight(first) < RARE
        else:
            has_rare_given = len(first.text) == 1 and self._weight(last) < BEARER
            least = 3 * BEARER if len(name) == 2 else RARE
            is_rare = self._weight(first) < least or has_rare_given
        if is_rare and not _KANA.search(name):
            raise _unknown(name)

    def _is_only_on_reading(self, text: str) -> bool:
        """Whether Japan knows the name only from Chinese bearers, as it knows 馬 as バ."""
        usual = next(iter(self._weights(Piece(text, Role.FAMILY))), "")
        on_reading = self._on_reading(text)
        is_given = self._weight(Piece(text, Role.GIVEN)) >= 2 * BEARER
        return len(text) == 1 and bool(on_reading and on_reading.katakana == usual) and not is_given

    def _has_long_surname(self, text: str) -> bool:
        """Whether it starts with a Japanese family name of several characters, however rare."""
        starts = (text[:2], text[:3])
        return len(text) > 1 and any(self._weight(Piece(each, Role.FAMILY)) for each in starts)

    def _chinese_pieces(self, words: Sequence[str]) -> list[Piece]:
        """With a family name only where the whole has the shape of a Chinese name."""
        first, last = self._simplified(words[0]), self._simplified(words[-1])
        if len(words) == 2 and first not in self._surnames and last in self._surnames:
            return [Piece(words[0], Role.GIVEN), Piece(words[1], Role.FAMILY)]
        whole = "".join(words)
        for cut in (2, 1):
            family, given = whole[:cut], whole[cut:]
            is_as_typed = len(words) == 1 or len(words[0]) == cut
            if is_as_typed and self._simplified(family) in self._surnames:
                if not given:
                    return [Piece(family, Role.FAMILY)]
                if len(given) <= LONGEST_GIVEN:
                    return [Piece(family, Role.FAMILY), Piece(given, Role.GIVEN)]
        if len(words) == 1 and len(whole) == 1 + LONGEST_GIVEN:
            words = [whole[0], whole[1:]]
        return [Piece(word, Role.GIVEN) for word in words]

    def _japanese_pieces(self, words: Sequence[str]) -> list[Piece]:
        """The division whose pieces are best known. Of equals, the family name comes first."""
        first, *rest = words
        if rest:
            ways = [
                [Piece(first, Role.FAMILY), *(Piece(word, Role.GIVEN) for word in rest)],
                [*(Piece(word, Role.GIVEN) for word in words[:-1]), Piece(rest[-1], Role.FAMILY)],
            ]
        else:
            ways = [[Piece(first, Role.FAMILY)], [Piece(first, Role.GIVEN)]]
            for cut in range(1, min(len(first), 5)):
                ways.append([Piece(first[:cut], Role.FAMILY), Piece(first[cut:], Role.GIVEN)])
        return max(ways, key=self._merit)

    def _merit(self, pieces: list[Piece]) -> tuple[bool, bool, int]:
        weights = [*map(self._weight, pieces)]
        is_one_name = len(pieces) == 1 and weights[0] > 0
        if len(pieces) == 1:
            return is_one_name, is_one_name, weights[0]
        # Almost any one character is somebody's name, so two say more.
        size = len(pieces[0].text) if pieces[0].role is Role.FAMILY else 1
        return all(weights), False, (weights[0] * size**3 + 1) * (weights[-1] + 1)

    def _weights(self, piece: Piece) -> dict[str, int]:
        if _KANA.fullmatch(piece.text):
            return {piece.text: BEARER} if piece.role is Role.GIVEN and piece.text[1:] else {}
        if piece.role is Role.GIVEN and (recent := self._recent.get(piece.text)):
            return {kana: 2 * BEARER // rank**2 for rank, kana in enumerate(recent.split("|"), 1)}
        for text in (piece.text.translate(self._variants), piece.text):
            family, given = self._tables.japanese(text)
            if weights := family if piece.role is Role.FAMILY else given:
                return weights
        return {}

    def _weight(self, piece: Piece) -> int:
        return sum(self._weights(piece).values())

    def _japanese(self, piece: Piece, name: str) -> Readings:
        if _KANA.fullmatch(piece.text):
            return (Reading(piece.text, Source.TYPED),)
        if not (weights := self._weights(piece)):
            raise _unknown(name)
        total = sum(weights.values()) + UNLISTED
        return tuple(
            Reading(katakana, Source.DICTIONARY, "ENAMDICT", JAPANESE, weight / total)
            for katakana, weight in weights.items()
        )

    def _chinese(self, token: Token, code: str) -> Token:
        dialect = self._dialects[code]
        special = dialect.surnames if token.role is Role.FAMILY else dialect.given
        word = special.get(self._simplified(token.text))
        if not word:
            syllables = (self._syllable(char, code, special) for char in token.text)
            word = "-".join(syllables)
            if code == MANDARIN:  # Pinyin parts syllables only where they could run together.
                word = re.sub("-(?![aeo])", "", word)
        also = tuple(filter(None, [self._on_reading(token.text)]))
        return token._replace(word=word, transcript=Transcript(code, also=also))

    def _syllable(self, char: str, code: str, special: dict[str, str]) -> str:
        character = self._tables.character(char)
        if syllable := special.get(character.simplified or char):
            return syllable
        if not (syllable := character.pinyin if code == MANDARIN else character.jyutping):
            raise unknown_reading(char)
        return self._dialects[code].spelling.apply(syllable)

    def _on_reading(self, text: str) -> Reading | None:
        sounds = [self._tables.character(char).on_reading for char in text]
        if not all(sounds):
            return None
        return Reading("".join(sounds), Source.DICTIONARY, "KANJIDIC2", JAPANESE, ON_READING)

    def _simplified(self, text: str) -> str:
        return "".join(self._tables.character(char).simplified or char for char in text)


def _asked_dialect(evidence: Evidence) -> str:
    """The kind of Chinese that the hint names, or that most of the country speaks."""
    country = evidence.country or {}
    code = evidence.lang or max(country, key=country.__getitem__, default="")
    return code if code in (MANDARIN, CANTONESE) else ""


def _family(pieces: Sequence[Piece]) -> str:
    return next((piece.text for piece in pieces if piece.role is Role.FAMILY), "")


def _unknown(name: str) -> UnreadableName:
    if _KANA.search(name):
        message = _("I don't know how {name} is read. Please type it in kana.")
    else:
        message = _(
            "I don't know how {name} is read. Please type it in kana or Latin letters, or, if it"
            " is a Chinese name, give its language as zh or yue."
        )
    return UnreadableName(message.format(name=name))
