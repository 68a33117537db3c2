"""One file of rules/languages/: how a language's names are recognised and read."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase

from jname.core.datafiles.documents import read_yaml
from jname.core.datafiles.patterns import any_pattern, pattern, substitution
from jname.core.datafiles.sorted_table import SortedTable
from jname.core.dictionaries.name_lists import OWN_TITLE
from jname.core.japanese.kana import Kana
from jname.core.languages.letter_model import LetterModel
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.word_lists import word_list
from jname.core.result import Reading, Readings, Source
from jname.core.rewriting.engine import Reader, RuleList, Word
from jname.core.rewriting.notation import CLASSES
from jname.core.rewriting.speller import Derivation, Speller

_RECOGNITION = ("fits", "clear", "accents", "model", "family", "given")
_SPELLING = ("hyphens", "leeway", "loans", "names", "more_names", "variants")
_SECTIONS = ("name", "aliases", *_RECOGNITION, *_SPELLING)
_AS_WRITTEN = {letter: letter for letter in ascii_lowercase} | {"'": ""}


class Language:
    """Its parts are parsed when first needed; docs/languages.md describes them."""

    def __init__(self, path: Path, kana: Kana, speller: Speller) -> None:
        self.code = path.stem
        self._folder, self._kana, self._speller = path.parent, kana, speller
        self._sections = sections = read_yaml(path).sections(*_SECTIONS, *Reader.SECTIONS)
        self.name = sections["name"].text()
        self.aliases = [node.text() for node in sections["aliases"].items()]
        self.joins_hyphens = bool(sections["hyphens"].parsed)
        if self.joins_hyphens and sections["hyphens"].text() != "join":
            raise sections["hyphens"].error("write 'hyphens: join', or leave the line out")
        self.has_shape = bool(sections["fits"].parsed)
        self.has_model = bool(sections["model"].parsed)
        self.signs = any_pattern(sections["clear"])
        self._accents, self._loans = self._pattern("accents"), self._pattern("loans")
        self._family = {node.text() for node in sections["family"].items()}
        self.leeway = [substitution(*step.row(2)) for step in sections["leeway"].items()]

    def _pattern(self, key: str) -> re.Pattern[str] | None:
        return pattern(self._sections[key], re.VERBOSE) if self._sections[key].parsed else None

    @cached_property
    def _names(self) -> dict[str, Readings]:
        like = Reading("", Source.DICTIONARY, OWN_TITLE, self.code)
        names = word_list(self._sections["names"], self._kana, like)
        unaccented = {romanised(name): found for name, found in names.items() if is_latin(name)}
        return unaccented | names

    @cached_property
    def _more_names(self) -> SortedTable | None:
        file = self._sections["more_names"]
        return SortedTable(self._folder / file.text()) if file.parsed else None

    @cached_property
    def reader(self) -> Reader:
        reader = Reader.parse(self._sections)
        return Reader(_AS_WRITTEN | dict(reader.letters), reader.rules)

    @cached_property
    def _variants(self) -> RuleList:
        classes = CLASSES | self._sections["classes"].texts()
        return RuleList.parse(self._sections["variants"], classes)

    @cached_property
    def _alphabet(self) -> set[str]:
        return {*_AS_WRITTEN, *self._sections["letters"].mapping()}

    @cached_property
    def _shape(self) -> re.Pattern[str] | None:
        return self._pattern("fits")

    @cached_property
    def _given(self) -> re.Pattern[str] | None:
        return self._pattern("given")

    @cached_property
    def _model(self) -> LetterModel:
        return LetterModel(self._folder / self._sections["model"].text())

    def check(self) -> int:
        """Parse every part, and count the rules. Raises RulesError."""
        _ = self._names, self._shape, self._given, self.has_model and self._model
        if self._more_names:
            self._more_names.check("[ァ-ー]+(?: [ァ-ー]+)*", "its spellings")
        return len(self.reader.rules.rules) + len(self._variants.rules)

    def letters(self, word: str) -> str:
        """The word in this alphabet, with other letters as they are. A hyphen parts syllables."""
        if word.isascii():
            return word.replace("-", "'")
        return "".join(map(self._letter, word.replace("-", "'")))

    def _letter(self, char: str) -> str:
        if "가" <= char <= "힣":
            return "".join(map(_jamo, unicodedata.normalize("NFD", char)))
        known = (letter for letter in _simpler(char) if letter in self._alphabet)
        return next(known, romanised(char) if char < "ʰ" else char)

    def fits(self, word: str) -> bool:
        """Whether the rules can read the word."""
        letters = self.letters(word)
        is_shaped = not self._shape or self._shape.fullmatch(letters)
        return bool(is_shaped) and self._alphabet.issuperset(letters)

    def could_write(self, word: str) -> bool:
        """Whether the language puts accents where this word has them."""
        return bool(self._accents and self._accents.search(word)) and self.fits(word)

    def is_likely(self, word: str) -> bool:
        """Whether the language's letter model takes the word for its own."""
        is_possible = self.fits(word) and self._alphabet.issuperset(word) and not self.is_loan(word)
        return is_possible and self._model.accepts(romanised(word))

    def is_family_and_given(self, family: str, given: Sequence[str]) -> bool:
        """Whether these are one of the language's family names and one of its given names."""
        is_family = family in self._family
        return bool(is_family and self._given and self._given.fullmatch("-".join(given)))

    def is_loan(self, word: str) -> bool:
        """Whether the word is spelt as none of the language's own names are."""
        return bool(self._loans and self._loans.search(word))

    def established(self, word: str) -> Readings:
        """The spellings that usage has fixed."""
        found = self._names.get(word) or self._names.get(self.letters(word))
        if found or not self._more_names:
            return found or ()
        spellings = self._more_names.get(word).split()
        return tuple(Reading(k, Source.DICTIONARY, "ENAMDICT", self.code) for k in spellings)

    def read(self, word: Word) -> Readings:
        """The reading by rule and its variant; nothing if every letter is silent."""
        sounds = self.reader.read(word)
        ways = (sounds, self._variants.apply(word, sounds))
        spellings = dict.fromkeys(self._speller.spell(word, way) for way in ways)
        return tuple(Reading(k, Source.RULES, language=self.code) for k in spellings if k)

    def derive(self, word: Word) -> Derivation:
        return self._speller.derive(word, self.reader)

    def outline(self, katakana: str) -> str:
        """What two spellings of one reading have in common."""
        sounds = self._kana.sounds(katakana.replace("・", "").replace("＝", ""))
        for old, new in self.leeway:
            sounds = old.sub(new, sounds)
        return sounds


def _simpler(char: str) -> Iterator[str]:
    """The letter, then with one of its accents, then with none: ễ, ê, ẽ, e."""
    yield char
    parts = unicodedata.normalize("NFD", char)
    for accent in parts[1:]:
        yield unicodedata.normalize("NFC", parts[0] + accent)
    yield parts[0]


def _jamo(conjoining: str) -> str:
    """The free-standing form of a hangul letter, which rule files can show."""
    return unicodedata.lookup(f"HANGUL LETTER {unicodedata.name(conjoining).split()[-1]}")
