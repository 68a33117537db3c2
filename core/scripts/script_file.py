"""One file of rules/scripts/: how a script's words are put into Latin letters."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from jname.core.datafiles.documents import Node, read_yaml
from jname.core.datafiles.patterns import pattern, substitution
from jname.core.datafiles.tsv import read_groups
from jname.core.scripts.vowels import VowelGuesser

MAX_VARIANTS = 600
_MOST_CHANGES = 3
_BLOCK = 128  # Unicode gives India's scripts parallel blocks of this size.
_DEVANAGARI = 0x900
_SECTIONS = (
    *("like", "languages", "signs", "borrows", "unless_listed_in", "trust", "learned"),
    *("classes", "fold", "joined", "prefixes", "suffixes", "before", "stand_ins", "letters"),
    *("after", "dialects", "variants", "marks"),
)
_ROW = re.compile(r"([^\t]+)\t([a-z'-]+)")


class Rewrites:
    """Regular expressions and their replacements. `{C}` in one stands for the class C."""

    def __init__(self, *sections: Node, classes: Mapping[str, str] | None = None) -> None:
        rows = (row.row(2) for section in sections for row in section.items())
        self._steps = [substitution(old, new, classes=classes) for old, new in rows]

    def apply(self, text: str) -> str:
        for old, new in self._steps:
            text = old.sub(new, text)
        return text

    def each(self, text: str) -> Iterator[str]:
        """The text with one change, for every place where a step matches."""
        for old, new in self._steps:
            for match in old.finditer(text):
                yield text[: match.start()] + match.expand(new) + text[match.end() :]


class Script:
    """A script's rules, after those of the files that it is `like`. Raises RulesError."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self.name = folder, name
        self._files = files = [*_lineage(folder, name)]
        own = files[-1]
        self.languages = _numbers(own["languages"])
        signs = own["signs"].mapping()
        self.signs = {code: [*map(pattern, node.items())] for code, node in signs.items()}
        self.borrows = bool(own["borrows"].parsed)
        self.unless_listed_in = [node.text() for node in own["unless_listed_in"].items()]
        self.trust = {"known": 1.0, "unknown": 1.0}
        for file in files:
            self.trust |= _numbers(file["trust"])
        self._joined = [pattern(node) for node in own["joined"].items()]
        self._prefixes, self._suffixes = own["prefixes"].texts(), own["suffixes"].texts()
        classes = self._merged("classes")
        self._fold, self._before, self._after, self._variants = (
            Rewrites(*(file[section] for file in files), classes=classes)
            for section in ("fold", "before", "after", "variants")
        )
        self._dialects = {
            code: [Rewrites(part) for part in node.sections("before", "after").values()]
            for code, node in own["dialects"].mapping().items()
        }
        self._letters = {self._shifted(old): new for old, new in self._merged("letters").items()}
        longest_first = sorted(self._letters, key=len, reverse=True)
        self._letter = re.compile("|".join([*map(re.escape, longest_first), "."]))
        self._marks = self._merged("marks")

    def _merged(self, section: str) -> dict[str, str]:
        return {key: text for file in self._files for key, text in file[section].texts().items()}

    def _shifted(self, text: str) -> str:
        """India's other scripts as Devanagari, so that one table serves them all."""
        return re.sub("[\u0980-\u0d7f]", lambda c: chr(_DEVANAGARI + ord(c[0]) % _BLOCK), text)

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
        expected = "a name, a tab and small Latin letters"
        for written, latin in read_groups(path, _ROW, expected, f"names/{path.name}"):
            for name in self.folded(written).split("|"):
                names.setdefault(name, latin)
        return names

    def folded(self, word: str) -> str:
        """What a word's spelling variants have in common."""
        return self._shifted(self._fold.apply(word)).replace(" ", "")

    def are_one_word(self, first: str, second: str) -> bool:
        pair = f"{self.folded(first)} {self.folded(second)}"
        return any(each.fullmatch(pair) for each in self._joined)

    def listed(self, word: str, language: str) -> str:
        """The Latin spelling in the language's list, or else in another list of this script."""
        key = self.folded(word)
        lists = [self.names.get(language, {}), *self.names.values()]
        return next((names[key] for names in lists if key in names), "")

    def divisions(self, word: str) -> Iterator[tuple[str, str, str]]:
        """Each way to take affixes off a word: the Latin prefix, the stem and the Latin suffix."""
        key = self.folded(word)
        for prefix, opening in [("", ""), *self._prefixes.items()]:
            for suffix, ending in [("", ""), *self._suffixes.items()]:
                stem = key[len(prefix) : len(key) - len(suffix)]
                if len(stem) > 2 and prefix + stem + suffix == key:
                    yield opening, stem, ending

    def prepared(self, word: str) -> str:
        """The word as the table of letters or the learned rules see it."""
        return self._shifted(self._before.apply(word))

    def spellings(self, word: str, language: str) -> Iterator[tuple[str, int]]:
        """The word in Latin letters, then its variants, each with its number of changes."""
        before, after = self._dialects.get(language) or (Rewrites(), Rewrites())
        letters = self.prepared(before.apply(word))
        if self._guesser:
            marked = self._guesser.guess(letters)
        else:
            marked = self._letter.sub(lambda each: self._letters.get(each[0], each[0]), letters)
        queue = [(after.apply(self._after.apply(marked)), 0)]
        seen = {queue[0][0]}
        for form, changes in queue:
            yield re.sub("[^a-z]", lambda mark: self._marks.get(mark[0], ""), form), changes
            if changes < _MOST_CHANGES and len(queue) < MAX_VARIANTS:
                fresh = [each for each in self._variants.each(form) if each not in seen]
                seen.update(fresh)
                queue += [(each, changes + 1) for each in fresh]


def _lineage(folder: Path, name: str, heirs: tuple[str, ...] = ()) -> Iterator[dict[str, Node]]:
    sections = read_yaml(folder / f"scripts/{name}.yaml").sections(*_SECTIONS)
    if (like := sections["like"]).parsed:
        if like.text() in heirs:
            raise like.error("these files are like each other in a circle")
        yield from _lineage(folder, like.text(), (*heirs, name))
    yield sections


def _numbers(section: Node) -> dict[str, float]:
    with section.blamed():
        return {key: float(text) for key, text in section.texts().items()}
