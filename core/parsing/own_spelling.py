"""Matches the kana that someone writes beside a name, as in Tom (トム), to the words it spells."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from jname.core.datafiles.documents import Node
from jname.core.datafiles.patterns import substitution
from jname.core.japanese.kana import Kana
from jname.core.parsing.characters import romanised

_ALIKE = 0.5  # Sam and スミス come to 0.44, George and ジョージ to 0.55.


class Spelt(NamedTuple):
    """The words from `start` up to `end`, and their katakana."""

    start: int
    end: int
    katakana: list[str]


class OwnSpellings:
    """Compares words with katakana by their sound."""

    SECTIONS = ("alike",)

    def __init__(self, sections: Mapping[str, Node], kana: Kana) -> None:
        self._alike = [substitution(*row.row(2)) for row in sections["alike"].items()]
        self._kana = kana

    def match(self, words: Sequence[str], katakana: list[str], *, set_off: bool) -> Spelt | None:
        """The words that sound like the katakana. One `set_off`, in brackets, needs less proof."""
        from rapidfuzz.distance.Indel import normalized_similarity  # Most names never need it.

        letters = [self._blurred(romanised(word)) for word in words]
        sounds = {word: self._blurred(self._kana.romaji(word)) for word in katakana}

        def likeness(spelt: Spelt) -> float:
            said = "".join(sounds[word] for word in spelt.katakana)
            return normalized_similarity("".join(letters[spelt.start : spelt.end]), said)

        count = len(words)
        if count == len(katakana):
            best = max(Spelt(0, count, katakana), Spelt(0, count, katakana[::-1]), key=likeness)
            if set_off:
                return best
        else:
            ends = [Spelt(0, end, katakana) for end in range(1, count + 1)]
            ends += [Spelt(start, count, katakana) for start in range(1, count)]
            best = max(ends, key=likeness)
        return best if likeness(best) >= _ALIKE else None

    def divide(self, one: str, other: str, katakana: list[str]) -> tuple[list[str], list[str]]:
        """The katakana words that spell each of two names, which may stand in either order."""
        from rapidfuzz.distance.Indel import distance

        if not (one.strip() and other.strip()):
            return (katakana, []) if one.strip() or not other.strip() else ([], katakana)
        letters = [self._blurred(romanised(name)) for name in (one, other)]
        sounds = {word: self._blurred(self._kana.romaji(word)) for word in katakana}

        def unlikeness(sides: tuple[list[str], list[str]]) -> int:
            said = ("".join(sounds[word] for word in side) for side in sides)
            return sum(map(distance, letters, said))

        cuts = range(1, len(katakana)) or [len(katakana)]
        ways = [(katakana[:cut], katakana[cut:]) for cut in cuts]
        if len(one.split()) > 1:  # Mary Jane may be all that there is of Mary Jane Smith.
            ways.append((katakana, []))
        return min([*ways, *((last, first) for first, last in ways)], key=unlikeness)

    def _blurred(self, letters: str) -> str:
        for old, new in self._alike:
            letters = old.sub(new, letters)
        return letters
