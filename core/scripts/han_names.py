"""Divides a name in Chinese characters, and tells a Chinese one from a Japanese one."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from jname.core.datafiles.documents import Node
from jname.core.origin.evidence import Evidence
from jname.core.result import Role, UnreadableName
from jname.core.scripts.han_tables import BEARER, HanTables, Use
from jname.core.translation import _

JAPANESE, MANDARIN, CANTONESE = "ja", "zh", "yue"
DIALECTS = (MANDARIN, CANTONESE)
KANA = re.compile("[ァ-ー]+")
LONGEST_GIVEN = 2  # characters of a Chinese given name
RARE = 6  # A family name of less weight has no known bearer, and is not in UniDic.
_COMMONEST = 100  # how many Chinese family names count as common
_LONGEST_FAMILY = 4  # characters of a Japanese family name


class Piece(NamedTuple):
    """A family name or a given name."""

    text: str
    role: Role


class HanNames:
    """Divides names, going by han.yaml and by each piece's weight.

    A weight tells how common a piece is as a Japanese name: BEARER for each known bearer, a few
    for a bare entry in a dictionary, and 0 if it is unknown.
    """

    SECTIONS = (
        *("surnames", "compound_surnames", "also_japanese", "seldom_japanese"),
        *("only_japanese", "japanese_endings", "variants", "recent_given"),
    )

    def __init__(self, sections: Mapping[str, Node], tables: HanTables) -> None:
        compounds = sections["compound_surnames"].text_items()
        self._surnames = {*sections["surnames"].text(), *compounds}
        self._commonest = {*sections["surnames"].text()[:_COMMONEST]}
        self._also_japanese = {*sections["also_japanese"].text()}
        self._seldom_japanese = {*sections["seldom_japanese"].text()}
        self._only_japanese = {*sections["only_japanese"].text()}
        self._japanese_endings = {*sections["japanese_endings"].text()}
        self._variants = sections["variants"].translation()
        self._recent = sections["recent_given"].texts()
        self._tables = tables

    def is_common_family_name(self, word: str) -> bool:
        is_japanese = len(word) > 1 and self._weight(Piece(word, Role.FAMILY)) >= BEARER
        return is_japanese or self.simplified(word) in self._commonest

    def divide(self, words: Sequence[str], evidence: Evidence) -> tuple[list[Piece], bool]:
        """Return the name's pieces, and whether it is Chinese.

        Raises UnreadableName if it is not plainly Chinese and only far-fetched as Japanese.
        """
        japanese, chinese = self._japanese_pieces(words), self._chinese_pieces(words)
        if self._is_chinese(japanese, chinese, evidence):
            return chinese, True
        is_divided = len(words) == 1 and len(words[0]) == len(japanese) == 2  # 建宏
        if is_divided or (_family(chinese) and not (evidence.lang or evidence.country)):
            self._refuse_if_far_fetched(japanese)
        return japanese, False

    def _is_chinese(self, japanese: list[Piece], chinese: list[Piece], evidence: Evidence) -> bool:
        """Choose between the two divisions of a name.

        Where nothing tells, it is not Chinese: a refusal does less harm than the wrong country.
        """
        text = _text(chinese)
        if KANA.search(text):
            return False
        if evidence.lang in DIALECTS:
            return True
        if Use.JAPANESE in self._uses(text) or not self._only_japanese.isdisjoint(text):
            return False
        surname = self.simplified(_family(chinese))
        is_caller_chinese = bool(asked_dialect(evidence)) or evidence.locale in DIALECTS
        if len(surname) > 1:  # 欧阳娜娜, but not 東方仗助
            return is_caller_chinese or self._family_weight(chinese) < RARE
        if len(_family(japanese)) > 1 and self._family_weight(japanese) >= BEARER:  # 高橋, 田中
            return bool(surname) and is_caller_chinese and not all(map(self._weight, japanese))
        if is_caller_chinese:
            return not self._is_plainly_japanese(japanese, has_chinese_surname=bool(surname))
        return self._looks_chinese(japanese, surname)

    def _looks_chinese(self, japanese: list[Piece], surname: str) -> bool:
        """Judge by the characters alone. `surname` is the Chinese one, if the name has one."""
        text, weights = _text(japanese), [self._weight(piece) for piece in japanese]
        if text[-1] in self._japanese_endings:
            return False
        is_likely = len(japanese) == 1 or self._family_weight(japanese) >= RARE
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
        return Use.CHINESE in self._uses(text) or (is_common and weights[-1] < BEARER)

    def _is_plainly_japanese(self, pieces: list[Piece], *, has_chinese_surname: bool) -> bool:
        """Return whether it stays Japanese for a Chinese caller too, as 森健太 and 林健太 do."""
        text, weights = _text(pieces), [self._weight(piece) for piece in pieces]
        if has_chinese_surname:
            return len(text) > LONGEST_GIVEN and min(weights) >= 10 * BEARER
        if len(text) > 1 + LONGEST_GIVEN:
            return all(weights) or self._has_long_surname(text)
        return min(weights) >= 2 * BEARER

    def _refuse_if_far_fetched(self, pieces: list[Piece]) -> None:
        """Raise UnreadableName if the pieces are rare. 林志玲 is hardly 林志 and 玲."""
        first, last = pieces[0], pieces[-1]
        name = _text(pieces)
        if len(pieces) == 1:  # 戴静
            is_rare = self.simplified(name[0]) in self._commonest and self._weight(first) < RARE
        else:
            has_rare_given = len(first.text) == 1 and self._weight(last) < BEARER
            least = 3 * BEARER if len(name) == 2 else RARE
            is_rare = self._weight(first) < least or has_rare_given
        if is_rare and not KANA.search(name):
            raise unknown_name(name)

    def _is_only_on_reading(self, text: str) -> bool:
        """Return whether Japan knows the name only from Chinese bearers, as it knows 馬 as バ."""
        usual = next(iter(self.weights(Piece(text, Role.FAMILY))), "")
        is_given = self._weight(Piece(text, Role.GIVEN)) >= 2 * BEARER
        return len(text) == 1 and usual == self.on_reading(text) and not is_given

    def _has_long_surname(self, text: str) -> bool:
        """Return whether it starts with a Japanese family name of two or three characters."""
        starts = (text[:2], text[:3])
        return len(text) > 1 and any(self._weight(Piece(each, Role.FAMILY)) for each in starts)

    def _chinese_pieces(self, words: Sequence[str]) -> list[Piece]:
        """Divide it as Chinese. All pieces are given names unless it has that shape."""
        first, last = self.simplified(words[0]), self.simplified(words[-1])
        if len(words) == 2 and first not in self._surnames and last in self._surnames:
            return [Piece(words[0], Role.GIVEN), Piece(words[1], Role.FAMILY)]
        whole = "".join(words)
        for cut in (2, 1):
            family, given = whole[:cut], whole[cut:]
            is_as_typed = len(words) == 1 or len(words[0]) == cut
            if is_as_typed and self.simplified(family) in self._surnames:
                if not given:
                    return [Piece(family, Role.FAMILY)]
                if len(given) <= LONGEST_GIVEN:
                    return [Piece(family, Role.FAMILY), Piece(given, Role.GIVEN)]
        if len(words) == 1 and len(whole) == 1 + LONGEST_GIVEN:
            words = [whole[0], whole[1:]]
        return [Piece(word, Role.GIVEN) for word in words]

    def _japanese_pieces(self, words: Sequence[str]) -> list[Piece]:
        """Divide it into the best-known Japanese pieces. Of equals, the family name is first."""
        first, *rest = words
        if rest:
            ways = [
                [Piece(first, Role.FAMILY), *(Piece(word, Role.GIVEN) for word in rest)],
                [*(Piece(word, Role.GIVEN) for word in words[:-1]), Piece(rest[-1], Role.FAMILY)],
            ]
        else:
            ways = [[Piece(first, Role.FAMILY)], [Piece(first, Role.GIVEN)]]
            for cut in range(1, min(len(first), _LONGEST_FAMILY + 1)):
                ways.append([Piece(first[:cut], Role.FAMILY), Piece(first[cut:], Role.GIVEN)])
        return max(ways, key=self._merit)

    def _merit(self, pieces: list[Piece]) -> tuple[bool, bool, int]:
        """Rank a division: by whether all is known, then by being whole, then by its weights."""
        weights = [self._weight(piece) for piece in pieces]
        if len(pieces) == 1:
            return all(weights), all(weights), weights[0]
        # Almost any one character is somebody's name, so two say more.
        size = len(pieces[0].text) if pieces[0].role is Role.FAMILY else 1
        return all(weights), False, (weights[0] * size**3 + 1) * (weights[-1] + 1)

    def weights(self, piece: Piece) -> dict[str, int]:
        """Return a Japanese name's readings with their weights, the heaviest first."""
        is_given = piece.role is Role.GIVEN
        if KANA.fullmatch(piece.text):
            if is_given and len(piece.text) > 1:
                return {piece.text: BEARER}
            return {}
        if is_given and piece.text in self._recent:
            ranked = enumerate(self._recent[piece.text].split("|"), 1)
            return {kana: 2 * BEARER // rank**2 for rank, kana in ranked}
        for text in (piece.text.translate(self._variants), piece.text):
            family, given = self._tables.japanese(text)
            weights = given if is_given else family
            if weights:
                return weights
        return {}

    def _weight(self, piece: Piece) -> int:
        return sum(self.weights(piece).values())

    def _family_weight(self, pieces: Sequence[Piece]) -> int:
        return self._weight(Piece(_family(pieces), Role.FAMILY))

    def _uses(self, text: str) -> set[str]:
        return {self._tables.character(char).use for char in text}

    def on_reading(self, text: str) -> str:
        """Return the Sino-Japanese reading, or nothing unless every character has one."""
        sounds = [self._tables.character(char).on_reading for char in text]
        return "".join(sounds) if all(sounds) else ""

    def simplified(self, text: str) -> str:
        return "".join(self._tables.character(char).simplified or char for char in text)


def asked_dialect(evidence: Evidence) -> str:
    """Return the kind of Chinese that the hint names or most of the country speaks, if any."""
    country = evidence.country or {}
    code = evidence.lang or max(country, key=country.__getitem__, default="")
    return code if code in DIALECTS else ""


def _text(pieces: Sequence[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def _family(pieces: Sequence[Piece]) -> str:
    return next((piece.text for piece in pieces if piece.role is Role.FAMILY), "")


def unknown_name(name: str) -> UnreadableName:
    if KANA.search(name):
        message = _("I don't know how {name} is read. Please type it in kana.")
    else:
        message = _(
            "I don't know how {name} is read. Please type it in kana or Latin letters, or, if it"
            " is a Chinese name, give its language as zh or yue."
        )
    return UnreadableName(message.format(name=name))
