"""One file of rules/scripts/: how a script's words are put into Latin letters."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from jname.core.datafiles.documents import Document, Node, read_yaml
from jname.core.datafiles.patterns import Rewrites, pattern
from jname.core.datafiles.tsv import read_groups
from jname.core.scripts.vowels import VowelGuesser

_MAX_VARIANTS = 600
_MAX_CHANGES = 3  # in one variant
_SHORTEST_STEM = 3
_BLOCK = 128  # Unicode gives India's scripts parallel blocks of this size.
_DEVANAGARI = 0x900
_OTHER_INDIAN_LETTER = re.compile("[\u0980-\u0d7f]")
_SECTIONS = (
    *("like", "languages", "signs", "borrows", "unless_listed_in", "trust", "learned"),
    *("classes", "fold", "joined", "prefixes", "suffixes", "before", "stand_ins", "letters"),
    *("after", "dialects", "variants", "marks", "vowel_letters"),
)
_ROW = re.compile(r"([^\t]+)\t([a-z'-]+)")


class Script:
    """A script's rules, after those of the files that it is `like`.

    docs/rules.md describes each section.
    """

    def __init__(self, folder: Path, name: str) -> None:
        """Raises RulesError."""
        self._folder, self.name = folder, name
        self._files = list(_lineage(folder, name))
        own = self._files[-1]

        self.languages = own["languages"].required().numbers()
        self.signs: dict[str, list[re.Pattern[str]]] = {}
        for code, signs in own["signs"].mapping().items():
            self.signs[code] = [pattern(sign) for sign in signs.items()]
        self.borrows = bool(own["borrows"].parsed)
        self.unless_listed_in = own["unless_listed_in"].text_items()
        self.trust = {"known": 1.0, "unknown": 1.0}
        for file in self._files:
            self.trust |= file["trust"].numbers()

        self._joined = [pattern(node) for node in own["joined"].items()]
        self._prefixes = {"": ""} | own["prefixes"].texts()
        self._suffixes = {"": ""} | own["suffixes"].texts()
        self._fold = self._rewrites("fold")
        self._before = self._rewrites("before")
        self._after = self._rewrites("after")
        self._variants = self._rewrites("variants")
        self._dialects: dict[str, tuple[Rewrites, Rewrites]] = {}
        for code, node in own["dialects"].mapping().items():
            dialect = node.sections("before", "after")
            self._dialects[code] = Rewrites(dialect["before"]), Rewrites(dialect["after"])
        self._letters = {_as_devanagari(old): new for old, new in self._table("letters").items()}
        longest_first = sorted(self._letters, key=len, reverse=True)
        self._letter = re.compile("|".join([*map(re.escape, longest_first), "."]))
        self._marks = self._table("marks")

    def _table(self, section: str) -> dict[str, str]:
        """Merge a section of all the files. The script's own file wins."""
        table: dict[str, str] = {}
        for file in self._files:
            table |= file[section].texts()
        return table

    def _rewrites(self, section: str) -> Rewrites:
        """Chain a section of all the files. The script's own file comes last."""
        sections = [file[section] for file in self._files]
        return Rewrites(*sections, classes=self._table("classes"))

    @property
    def vowel_letters(self) -> str:
        """The letters that training treats as vowels. Raises RulesError if none are given."""
        return self._files[-1]["vowel_letters"].text()

    @cached_property
    def _guesser(self) -> VowelGuesser | None:
        own = self._files[-1]
        if not own["learned"].parsed:
            return None
        return VowelGuesser(read_yaml(self._folder / own["learned"].text()), own["stand_ins"])

    @cached_property
    def names(self) -> dict[str, dict[str, str]]:
        """Each language's listed names, folded, with their Latin spellings."""
        paths = {code: self._folder / f"scripts/names/{code}.tsv" for code in self.languages}
        return {code: self._read_names(path) for code, path in paths.items() if path.exists()}

    def _read_names(self, path: Path) -> dict[str, str]:
        names: dict[str, str] = {}
        file = Document.read(path, f"names/{path.name}")
        for written, latin in read_groups(file, _ROW, "a name, a tab and small Latin letters"):
            for name in self.folded(written).split("|"):
                names.setdefault(name, latin)
        return names

    def folded(self, word: str) -> str:
        """Return the key that all the ways to write a word share."""
        return _as_devanagari(self._fold.apply(word)).replace(" ", "")

    def are_one_word(self, first: str, second: str) -> bool:
        pair = f"{self.folded(first)} {self.folded(second)}"
        return any(joined.fullmatch(pair) for joined in self._joined)

    def listed(self, word: str, language: str) -> str:
        """Return the Latin spelling in the language's list, or else in another of this script."""
        key = self.folded(word)
        for names in [self.names.get(language, {}), *self.names.values()]:
            if key in names:
                return names[key]
        return ""

    def divisions(self, word: str) -> Iterator[tuple[str, str, str]]:
        """Yield each way to take affixes off a word: Latin prefix, stem and Latin suffix."""
        key = self.folded(word)
        for prefix, latin_prefix in self._prefixes.items():
            for suffix, latin_suffix in self._suffixes.items():
                stem = key[len(prefix) : len(key) - len(suffix)]
                if len(stem) >= _SHORTEST_STEM and prefix + stem + suffix == key:
                    yield latin_prefix, stem, latin_suffix

    def prepared(self, word: str) -> str:
        """Return the word as the table of letters or the learned rules see it."""
        return _as_devanagari(self._before.apply(word))

    def spellings(self, word: str, language: str) -> Iterator[tuple[str, int]]:
        """Yield the word in Latin letters, then its variants, each with its number of changes."""
        first = self._by_rule(word, language)
        queue, seen = [(first, 0)], {first}
        for form, changes in queue:  # It grows meanwhile, so fewer changes come first.
            yield re.sub("[^a-z]", lambda mark: self._marks.get(mark[0], ""), form), changes
            if changes < _MAX_CHANGES and len(queue) < _MAX_VARIANTS:
                fresh = [each for each in self._variants.single_changes(form) if each not in seen]
                seen.update(fresh)
                queue += [(each, changes + 1) for each in fresh]

    def _by_rule(self, word: str, language: str) -> str:
        """Return the word in Latin letters, with the marks that variants need still in it."""
        before, after = self._dialects.get(language) or (Rewrites(), Rewrites())
        letters = self.prepared(before.apply(word))
        if self._guesser:
            marked = self._guesser.guess(letters)
        else:
            marked = self._letter.sub(lambda each: self._letters.get(each[0], each[0]), letters)
        return after.apply(self._after.apply(marked))


def _lineage(folder: Path, name: str, heirs: tuple[str, ...] = ()) -> Iterator[dict[str, Node]]:
    """Yield the sections of the files that a script is like, the farthest first, then its own."""
    sections = read_yaml(folder / f"scripts/{name}.yaml").sections(*_SECTIONS)
    like = sections["like"]
    if like.parsed:
        if like.text() in heirs:
            raise like.error("these files are like each other in a circle")
        yield from _lineage(folder, like.text(), (*heirs, name))
    yield sections


def _as_devanagari(text: str) -> str:
    """Put India's other scripts into Devanagari, so that one table serves them all."""
    return _OTHER_INDIAN_LETTER.sub(lambda c: chr(_DEVANAGARI + ord(c[0]) % _BLOCK), text)
