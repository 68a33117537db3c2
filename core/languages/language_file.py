"""One file of rules/languages/: how a language's names are read."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from string import ascii_lowercase

from jname.core.datafiles.documents import Document
from jname.core.datafiles.patterns import pattern
from jname.core.datafiles.sharing import shared
from jname.core.dictionaries.own_list import OwnList, inline_names, read_list
from jname.core.japanese.kana import Kana
from jname.core.parsing.characters import romanised
from jname.core.rewriting.engine import Reader, RuleList, Word
from jname.core.rewriting.notation import CLASSES
from jname.core.rewriting.speller import Derivation, Speller

_SECTIONS = (
    *("name", "aliases", "fits", "hyphens", "locale", "names", "passport", "variants"),
    *("order", "called", "surnames", "shortened"),
)
_AS_WRITTEN = {letter: letter for letter in ascii_lowercase} | {"'": ""}
_REMEMBERED = 256  # words; a whole batch is gathered before any of it is guessed
_END_OF_LATIN = "ʰ"


class Language:
    """A language's rules and common names, each parsed when first needed.

    docs/rules.md describes each section of the file.
    """

    def __init__(self, path: Path, kana: Kana, speller: Speller, *more_sections: str) -> None:
        self.code = path.stem
        self._folder, self._kana, self._speller = path.parents[1], kana, speller
        self._file = Document.read(path)
        self.sections = self._file.yaml().sections(*_SECTIONS, *Reader.SECTIONS, *more_sections)
        self.name = self.sections["name"].text()
        self.aliases = self.sections["aliases"].text_items()
        self.has_rules = bool(self.sections["rules"].parsed or self.sections["letters"].parsed)
        self.has_shape = bool(self.sections["fits"].parsed)
        self.joins_hyphens = self._says("hyphens", "join")
        self.family_first = self._says("order", "family-first")
        self.is_called_by_last = self._says("called", "last")
        self.has_two_surnames = self._says("surnames", "two")
        self.locale_counts = not self._says("locale", "ignore")

    def _says(self, key: str, word: str) -> bool:
        """Return whether the file has the line `key: word`, the only value that the key takes."""
        node = self.sections[key]
        if node.parsed and node.text() != word:
            raise node.error(f"write '{key}: {word}', or leave the line out")
        return bool(node.parsed)

    @cached_property
    def names(self) -> OwnList:
        inline = inline_names(self.sections["names"], self._kana)
        passport = self.sections["passport"]
        given = read_list(self._folder, "given", self.code)
        family = read_list(self._folder, "family", self.code)
        return shared(lambda: OwnList(inline, given, family, passport), self._file, given, family)

    @cached_property
    def reader(self) -> Reader:
        return shared(self._parse_reader, self._file)

    def _parse_reader(self) -> Reader:
        reader = Reader.parse(self.sections)
        return Reader(_AS_WRITTEN | dict(reader.letters), reader.rules)

    @cached_property
    def _variants(self) -> RuleList:
        classes = CLASSES | self.sections["classes"].texts()
        return RuleList.parse(self.sections["variants"], classes)

    @cached_property
    def _alphabet(self) -> set[str]:
        return {*_AS_WRITTEN, *self.sections["letters"].mapping()}

    @cached_property
    def _shape(self) -> re.Pattern[str] | None:
        fits = self.sections["fits"]
        return pattern(fits, re.VERBOSE) if fits.parsed else None

    def check(self) -> int:
        """Parse every part, and count the rules. Raises RulesError."""
        _ = self.names, self._shape
        return len(self.reader.rules.rules) + len(self._variants.rules)

    def letters(self, word: str) -> str:
        """Return the word in this language's alphabet, with an apostrophe for each hyphen.

        Letters of other scripts stay as they are.
        """
        if word.isascii():
            return word.replace("-", "'")
        return "".join(map(self._letter, word.replace("-", "'")))

    def _letter(self, char: str) -> str:
        if "가" <= char <= "힣":
            return "".join(map(_jamo, unicodedata.normalize("NFD", char)))
        for letter in _simpler(char):
            if letter in self._alphabet:
                return letter
        if char < _END_OF_LATIN:
            return romanised(char)
        return char

    def fits(self, word: str) -> bool:
        """Return whether the rules can read the word."""
        letters = self.letters(word)
        if self._shape and not self._shape.fullmatch(letters):
            return False
        return self._alphabet.issuperset(letters)

    def word(self, text: str) -> Word:
        """Return the text as the rules see it."""
        return Word(self.letters(text), origin=self.code)

    @cached_property
    def sounds(self) -> Callable[[Word], tuple[str, ...]]:
        """Each letter's sound, cached since the ranker and the candidates ask for the same word."""
        reader = self.reader  # holding `self` would make a cycle, which outlives a reload
        return lru_cache(_REMEMBERED)(lambda word: tuple(reader.read(word)))

    def read(self, word: Word) -> list[str]:
        """Return the katakana by rule, then any variant. Nothing if every letter is silent."""
        sounds = self.sounds(word)
        variant = tuple(self._variants.apply(word, sounds))
        spellings = [self._speller.spell(word, sounds)]
        if variant != sounds:
            spellings.append(self._speller.spell(word, variant))
        return [spelling for spelling in dict.fromkeys(spellings) if spelling]

    def derive(self, word: Word) -> Derivation:
        return self._speller.derive(word, self.reader)


def _simpler(char: str) -> Iterator[str]:
    """Yield the letter, then with one of its accents, then with none: ễ, ê, ẽ, e."""
    yield char
    parts = unicodedata.normalize("NFD", char)
    for accent in parts[1:]:
        yield unicodedata.normalize("NFC", parts[0] + accent)
    yield parts[0]


def _jamo(conjoining: str) -> str:
    """Return the free-standing form of a hangul letter, which rule files can show."""
    return unicodedata.lookup(f"HANGUL LETTER {unicodedata.name(conjoining).split()[-1]}")
