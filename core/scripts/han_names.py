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
_COMMONEST = 100


class Piece(NamedTuple):
    text: str
    role: Role


class HanNames:
    SECTIONS = (
        *("surnames", "compound_surnames", "also_japanese", "seldom_japanese"),
        *("japanese_endings", "variants", "recent_given"),
    )

    def __init__(self, sections: Mapping[str, Node], tables: HanTables) -> None:
        compounds = (node.text() for node in sections["compound_surnames"].items())
        self._surnames = {*sections["surnames"].text(), *compounds}
        self._commonest = {*sections["surnames"].text()[:_COMMONEST]}
        self._also_japanese = {*sections["also_japanese"].text()}
        self._seldom_japanese = {*sections["seldom_japanese"].text()}
        self._japanese_endings = {*sections["japanese_endings"].text()}
        with sections["variants"].blamed():
            self._variants = str.maketrans(sections["variants"].texts())
        self._recent = sections["recent_given"].texts()
        self._tables = tables

    def is_common_family_name(self, word: str) -> bool:
        is_japanese = len(word) > 1 and self._weight(Piece(word, Role.FAMILY)) >= BEARER
        return is_japanese or self.simplified(word) in self._commonest

    def divide(self, words: Sequence[str], evidence: Evidence) -> tuple[list[Piece], bool]:
        """The name's pieces, and whether it is Chinese. Raises UnreadableName if nothing tells."""
        japanese, chinese = self._japanese_pieces(words), self._chinese_pieces(words)
        if self._is_chinese(japanese, chinese, evidence):
            return chinese, True
        is_divided = len(words) == 1 and len(words[0]) == len(japanese) == 2  # 建宏
        if is_divided or (_family(chinese) and not (evidence.lang or evidence.country)):
            self._refuse_if_far_fetched(japanese)
        return japanese, False

    def _is_chinese(self, japanese: list[Piece], chinese: list[Piece], evidence: Evidence) -> bool:
        """Where nothing tells, it is not: a refusal does less harm than the wrong country."""
        text = "".join(piece.text for piece in chinese)
        if KANA.search(text):
            return False
        if evidence.lang in DIALECTS:
            return True
        uses = {self._tables.character(char).use for char in text}
        if Use.JAPANESE in uses or "々" in text:
            return False
        surname = self.simplified(_family(chinese))
        weights = [*map(self._weight, japanese)]
        family_weight = self._weight(Piece(_family(japanese), Role.FAMILY))
        is_tipped = bool(asked_dialect(evidence)) or evidence.locale in DIALECTS
        if len(surname) > 1:  # 欧阳娜娜, but not 東方仗助
            return is_tipped or self._weight(Piece(_family(chinese), Role.FAMILY)) < RARE
        if len(_family(japanese)) > 1 and family_weight >= BEARER:  # 高橋, 田中
            return bool(surname) and is_tipped and not all(weights)
        if is_tipped:
            return not self._is_plainly_japanese(japanese, has_chinese_surname=bool(surname))
        if text[-1] in self._japanese_endings:
            return False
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

    def _is_plainly_japanese(self, pieces: list[Piece], *, has_chinese_surname: bool) -> bool:
        """Whether it stays Japanese for a Chinese caller too, as 森健太 and 林健太 do."""
        text, weights = "".join(piece.text for piece in pieces), [*map(self._weight, pieces)]
        if has_chinese_surname:
            return len(text) > LONGEST_GIVEN and min(weights) >= 10 * BEARER
        if len(text) > 1 + LONGEST_GIVEN:
            return all(weights) or self._has_long_surname(text)
        return min(weights) >= 2 * BEARER

    def _refuse_if_far_fetched(self, pieces: list[Piece]) -> None:
        """林志玲 can be divided as the rare 林志 and 玲, but is far likelier to be Chinese."""
        first, last = pieces[0], pieces[-1]
        name = "".join(piece.text for piece in pieces)
        if len(pieces) == 1:  # 戴静
            is_rare = self.simplified(name[0]) in self._commonest and self._weight(first) < RARE
        else:
            has_rare_given = len(first.text) == 1 and self._weight(last) < BEARER
            least = 3 * BEARER if len(name) == 2 else RARE
            is_rare = self._weight(first) < least or has_rare_given
        if is_rare and not KANA.search(name):
            raise unknown_name(name)

    def _is_only_on_reading(self, text: str) -> bool:
        """Whether Japan knows the name only from Chinese bearers, as it knows 馬 as バ."""
        usual = next(iter(self.weights(Piece(text, Role.FAMILY))), "")
        is_given = self._weight(Piece(text, Role.GIVEN)) >= 2 * BEARER
        return len(text) == 1 and usual == self.on_reading(text) and not is_given

    def _has_long_surname(self, text: str) -> bool:
        """Whether it starts with a Japanese family name of several characters, however rare."""
        starts = (text[:2], text[:3])
        return len(text) > 1 and any(self._weight(Piece(each, Role.FAMILY)) for each in starts)

    def _chinese_pieces(self, words: Sequence[str]) -> list[Piece]:
        """With a family name only where the whole has the shape of a Chinese name."""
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
        """Whether every piece is known, whether it needs no dividing, and how common it is."""
        weights = [*map(self._weight, pieces)]
        if len(pieces) == 1:
            return all(weights), all(weights), weights[0]
        # Almost any one character is somebody's name, so two say more.
        size = len(pieces[0].text) if pieces[0].role is Role.FAMILY else 1
        return all(weights), False, (weights[0] * size**3 + 1) * (weights[-1] + 1)

    def weights(self, piece: Piece) -> dict[str, int]:
        """A Japanese name's readings, the heaviest first."""
        if KANA.fullmatch(piece.text):
            return {piece.text: BEARER} if piece.role is Role.GIVEN and piece.text[1:] else {}
        if piece.role is Role.GIVEN and (recent := self._recent.get(piece.text)):
            return {kana: 2 * BEARER // rank**2 for rank, kana in enumerate(recent.split("|"), 1)}
        for text in (piece.text.translate(self._variants), piece.text):
            family, given = self._tables.japanese(text)
            if weights := family if piece.role is Role.FAMILY else given:
                return weights
        return {}

    def _weight(self, piece: Piece) -> int:
        return sum(self.weights(piece).values())

    def on_reading(self, text: str) -> str:
        """Empty unless every character has one."""
        sounds = [self._tables.character(char).on_reading for char in text]
        return "".join(sounds) if all(sounds) else ""

    def simplified(self, text: str) -> str:
        return "".join(self._tables.character(char).simplified or char for char in text)


def asked_dialect(evidence: Evidence) -> str:
    """The kind of Chinese that the hint names, or that most of the country speaks."""
    country = evidence.country or {}
    code = evidence.lang or max(country, key=country.__getitem__, default="")
    return code if code in (MANDARIN, CANTONESE) else ""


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
