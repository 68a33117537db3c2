"""Rewrites a spelling with ブ for ヴ, or back. Two that differ only so are twins."""

import re

from jname.core.datafiles.documents import Node
from jname.core.datafiles.patterns import pattern

_B_OR_V = re.compile("b+|v+")


class Twins:
    def __init__(self, section: Node) -> None:
        """`section` is `twins` of kana.yaml. Raises RulesError."""
        sections = section.sections("with_b", "all_v")
        self._with_b = sections["with_b"].texts()
        if not self._with_b:
            raise section.error("'twins' needs some kana under 'with_b'")
        self._with_v = {b: v for v, b in self._with_b.items()}
        self._v = _any_of([*self._with_b])
        self._either = _any_of([*self._with_b, *self._with_v])
        self._all_v = pattern(sections["all_v"])

    def with_b(self, katakana: str) -> str:
        """Return the spelling with ブ for every ヴ."""
        if not self._v.search(katakana):  # Much quicker than a substitution that finds nothing.
            return katakana
        return self._v.sub(lambda v: self._with_b[v[0]], katakana)

    def with_v(self, katakana: str, letters: str) -> str:
        """Return the spelling with ヴ wherever the word's letters, a to z, show a ブ to be a v."""
        count = len(self._either.findall(katakana))
        are_v = [run[0] == "v" for run in _B_OR_V.findall(letters)]
        if len(are_v) != count:
            are_v = [bool(self._all_v.match(letters))] * count
        in_turn = iter(are_v)

        def respelt(kana: re.Match[str]) -> str:
            if next(in_turn):
                return self._with_v.get(kana[0], kana[0])
            return kana[0]

        return self._either.sub(respelt, katakana)


def _any_of(texts: list[str]) -> re.Pattern[str]:
    longest_first = sorted(texts, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first)))
