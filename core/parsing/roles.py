"""Tells which of a name's words are its title, given, middle and family names, and suffix."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from jname.core.datafiles.documents import Node
from jname.core.datafiles.patterns import pattern
from jname.core.parsing.short_words import ShortWords
from jname.core.result import Role

_ROLES = (Role.TITLE, Role.GIVEN, Role.MIDDLE, Role.FAMILY, Role.SUFFIX)
Words = list[tuple[str, Role]]


class Parted(NamedTuple):
    words: Words
    degrees: list[str]
    known: bool  # the roles were stated, and the given name now stands first


class Roles:
    """Labels words by their places, commas, capitals and the short words among them."""

    SECTIONS = ("degrees", "short_degrees", "degrees_like_names")

    def __init__(self, sections: Mapping[str, Node], short_words: ShortWords) -> None:
        self._short = short_words
        self._degree, self._short_degree, self._name = (
            pattern(sections[name]).fullmatch for name in self.SECTIONS
        )

    def of_text(self, groups: Sequence[list[str]]) -> Parted:
        """The roles in a typed name. `groups` holds the words between its commas."""
        if len(groups) == 1 and len(groups[0]) == 1:
            return Parted([(groups[0][0], Role.GIVEN)], [], known=False)
        groups, degrees = self._without_degrees(groups)
        suffixes: list[str] = []
        while len(groups) > 1 and self._is_suffix_group(groups):
            suffixes[:0] = groups.pop()
        if len(groups) == 2:
            family, given = groups
            words = self._stated(given, [], family, listed=True)
        else:
            words = self._guessed([word for group in groups for word in group])
        words += [(suffix, Role.SUFFIX) for suffix in suffixes]
        return Parted(words, degrees, known=len(groups) == 2)

    def of_fields(self, given: list[str], middle: list[str], family: list[str]) -> Parted:
        """The roles in a name whose parts come apart, as a form has them."""
        degrees = [word for word in family[1:] if self._degree(word.replace(".", ""))]
        family = [word for word in family if word not in degrees]
        return Parted(self._stated(given, middle, family, listed=False), degrees, known=True)

    def _without_degrees(self, groups: Sequence[list[str]]) -> tuple[list[list[str]], list[str]]:
        kept = [list(group) for group in groups if group]
        degrees: list[str] = []
        while kept and self._ends_in_degree(kept):
            degrees.insert(0, kept[-1].pop())
            if not kept[-1]:
                kept.pop()
        return kept, degrees

    def _ends_in_degree(self, groups: Sequence[list[str]]) -> bool:
        """Whether the last word is a degree, and not a name or initials."""
        if not self._may_be_degree(groups[-1][-1]):
            return False
        *before, last = [word for group in groups for word in group]
        letters = last.replace(".", "")
        if self._degree(letters):
            return bool(before)
        if self._count_names(before) < 2:
            return False
        stands_apart = all(map(self._may_be_degree, groups[-1]))
        stands_out = not "".join(before).isupper()
        if self._short_degree(letters):  # but for the initials of “Holt, Peter J.D.”
            return stands_apart or (stands_out and len(groups) == 1)
        return stands_apart and stands_out

    def _may_be_degree(self, word: str) -> bool:
        letters = word.replace(".", "")
        return bool(self._degree(letters) or self._short_degree(letters) or self._name(letters))

    def _is_suffix_group(self, groups: Sequence[list[str]]) -> bool:
        """Whether the last comma is that of “John Smith, Jr.”. “Smith, JR” has initials."""
        word, *more = groups[-1]
        if more or not self._short.is_suffix(word, after_comma=True):
            return False
        before = [word for group in groups[:-1] for word in group]
        return self._count_names(before) > 1 or (len(word) > 1 and not word.isupper())

    def _count_names(self, words: Sequence[str]) -> int:
        return sum(not self._short.is_particle(word) for word in words)

    def _stated(
        self, given: list[str], middle: list[str], family: list[str], *, listed: bool
    ) -> Words:
        """Label words whose roles are known, after moving titles, suffixes and particles.

        If `listed`, as after a comma, the given names run on into the middle ones.
        """
        titles: list[str] = []
        suffixes: list[str] = []
        for words in (family, given, middle):
            titles += self._take_titles(words)
            suffixes += self._take_suffixes(words)
        # Berg, Anna van den
        for words, least in ((middle, 0), (given, 1)):
            while len(words) > least and self._trails(words[-1], given):
                family.insert(0, words.pop())
        if listed:
            given, middle = given[:1], given[1:]
        return _labelled(titles, given, middle, family, suffixes)

    def _trails(self, word: str, given: Sequence[str]) -> bool:
        """Whether it is a family name's particle that stands after the given names."""
        return word.islower() and self._short.is_particle(word) and not "".join(given).islower()

    def _guessed(self, words: list[str]) -> Words:
        """Roles from the words' places, in the order typed."""
        titles, suffixes = self._take_titles(words), self._take_suffixes(words)
        if len(words) < 2:
            if titles:
                return _labelled(titles, [], [], words, suffixes)
            return _labelled([], words, [], [], suffixes)
        if leading := self._capitals(words):  # DUPONT Jean
            family, rest = words[:leading], words[leading:]
            return [
                *_labelled(titles, [], [], family, []),
                *_labelled([], rest[:1], rest[1:], [], suffixes),
            ]
        start = len(words) - (self._capitals(words[::-1]) or 1)
        while start > 1 and self._short.is_particle(words[start - 1]):
            start -= 1
            if start > 1 and self._short.is_conjunction(words[start]):
                start -= 1
        return _labelled(titles, words[:1], words[1:start], words[start:], suffixes)

    def _take_titles(self, words: list[str]) -> list[str]:
        titles = []
        while len(words) > 1 and self._short.is_title(words[0]):
            titles.append(words.pop(0))
        return titles

    def _take_suffixes(self, words: list[str]) -> list[str]:
        suffixes: list[str] = []
        while len(words) > 1 and self._short.is_suffix(words[-1]):
            suffixes.insert(0, words.pop())
        return suffixes

    def _capitals(self, words: Sequence[str]) -> int:
        """How many words at the start mark themselves as the family name, by their capitals."""
        if not words[0].isupper() or "".join(words).isupper():
            return 0
        return len([*takewhile(lambda w: w.isupper() and not self._short.is_initials(w), words)])


def _labelled(*parts: Sequence[str]) -> Words:
    """Pair each word with its role. `parts` has the words of each role in turn."""
    return [(word, role) for role, words in zip(_ROLES, parts, strict=True) for word in words]
