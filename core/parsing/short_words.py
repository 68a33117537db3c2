"""Initials, titles, suffixes, particles and prefixes: the short words that are not names."""

import re
from collections.abc import Mapping
from itertools import pairwise

from jname.core.datafiles.documents import Node
from jname.core.datafiles.patterns import pattern, substitution
from jname.core.japanese.kana import Kana
from jname.core.parsing.characters import romanised
from jname.core.parsing.word_lists import word_list
from jname.core.result import Reading, Readings, Source

_LISTS = (
    *("letters", "titles", "abbreviations", "suffixes", "suffixes_after_comma"),
    *("particles", "family_prefixes", "conjunctions", "words"),
)
_LONGEST = 5
_HUMP_LENGTH = 2.5  # Shorter ones, on average, are random capitals.
_HUMP = re.compile("(?<=a)(?=A)|(?<=A)(?=Aa)")


class ShortWords:
    """Recognises and spells the short words that input.yaml lists."""

    SECTIONS = ("initials", "capital_initials", "prefixes", "bound", *_LISTS)

    def __init__(self, sections: Mapping[str, Node], kana: Kana) -> None:
        like = Reading("", Source.RULES)
        lists = {name: word_list(sections[name], kana, like) for name in _LISTS}
        self._letters, self._words = lists["letters"], lists["words"]
        self._titles, self._suffixes = lists["titles"], lists["suffixes"]
        self._leading = lists["titles"] | lists["abbreviations"] | lists["family_prefixes"]
        self._of_family = lists["particles"].keys() | lists["family_prefixes"].keys()
        self._after_comma = lists["suffixes"] | lists["suffixes_after_comma"]
        self._particles, self._conjunctions = lists["particles"], lists["conjunctions"]
        if missing := set("abcdefghijklmnopqrstuvwxyz") - self._letters.keys():
            raise sections["letters"].error(f"the letter {min(missing)} needs a name")
        self._initials = pattern(sections["initials"]).fullmatch
        self._capital_initials = pattern(sections["capital_initials"]).fullmatch
        self._prefixes = pattern(sections["prefixes"]).fullmatch
        self._bound = [substitution(*row.row(2)) for row in sections["bound"].items()]

    def is_title(self, text: str) -> bool:
        return text.lower() in self._titles

    def is_suffix(self, text: str, *, after_comma: bool = False) -> bool:
        return text.lower() in (self._after_comma if after_comma else self._suffixes)

    def suffix(self, word: str) -> Readings:
        return self._after_comma[word]

    def is_particle(self, text: str) -> bool:
        """Whether the word may lead a family name, as de does, or join two."""
        return text.lower() in self._of_family or self.is_conjunction(text)

    def is_conjunction(self, text: str) -> bool:
        return text in self._conjunctions

    def is_initials(self, text: str) -> bool:
        word = text.lower()
        return bool("." in word or self._initials(word) or self._capital_initials(text))

    def unbound(self, word: str) -> tuple[str, str] | None:
        """The prefix of O'Ryan in katakana, and the rest."""
        for prefix, katakana in self._bound:
            if match := prefix.match(word):
                return katakana, word[match.end() :]
        return None

    def read(self, text: str, before: str, after: str) -> tuple[Readings, Readings]:
        """Given its neighbours, a word's fixed readings, or those that a language may overrule."""
        if len(text) > _LONGEST and "." not in text:
            return (), ()
        word = text.lower()
        if before and word in self._suffixes:
            return self._suffixes[word], ()
        if after and word in self._leading:
            return self._leading[word], ()
        if self.is_initials(text):
            return self._spelt_out(word), ()
        if after and before[:1].isupper() and text in self._conjunctions:
            return (), self._conjunctions[word]
        if after and word in self._particles:
            return (), self._particles.get(f"{word} {after.lower()}") or self._particles[word]
        if (before or after) and word in self._words:
            return (), self._words[word]
        if word in self._letters:
            return ((), self._letters[word]) if word.isascii() else (self._letters[word], ())
        return (), ()

    def humps(self, text: str) -> list[str]:
        """The words of DarkWolf or DJKhaled. McDonald and mIcHaEl have none."""
        if text[1:].islower() or text.isupper():
            return []
        shape = "".join("A" if c.isupper() else "a" if c.islower() else c for c in text)
        cuts = [0, *(cut.start() for cut in _HUMP.finditer(shape)), len(text)]
        words: list[str] = []
        for start, end in pairwise(cuts):
            if words and self._is_one_word(words[-1], text[start:end]):
                words[-1] += text[start:end]
            else:
                words.append(text[start:end])
        return words if len(words) > 1 and len(text) > _HUMP_LENGTH * (len(cuts) - 1) else []

    def _is_one_word(self, first: str, second: str) -> bool:
        """A prefix is no word, and nor is a sign with no sound, such as the Ъ of ДимонЪ."""
        return bool(self._prefixes(first.lower())) or not (romanised(first) and romanised(second))

    def _spelt_out(self, word: str) -> Readings:
        known = (c if c in self._letters else romanised(c) for c in word)
        names = (self._letters[letter][0].katakana for letter in "".join(known))
        return (Reading("".join(names), Source.RULES),)
