"""The words by which a list is understood: rules/input/headings.yaml, and the common names."""

import re
import unicodedata
from collections.abc import KeysView, Sequence
from pathlib import Path
from typing import NamedTuple

from jname.bot.lists.bilingual import in_english
from jname.bot.lists.names import is_name_like, name_and_spelling, share, without_marker
from jname.core.datafiles.documents import RULES, read_yaml
from jname.core.datafiles.patterns import pattern
from jname.core.datafiles.tsv import read_groups
from jname.core.japanese.kana import Kana
from jname.core.parsing.characters import romanised
from jname.core.parsing.parser import MAX_LENGTH, Name, Parser
from jname.core.result import Fields, Role

_LONGEST = 80
_IGNORED = re.compile(r"['’]s?|[\u0300-\u036f]")
_FIRST_CELL = re.compile(r"([^\t]*).*")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"(?:[^\W\d_]|[\u3099\u309a])+")
_JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
_PARTS = {"first", "middle", "last"}
ORIGINS = ("nationality", "country", "language")
_NO_NAMES = {"unrelated", "reading", *ORIGINS}
# A word that stands in two of these is of the first one's kind.
_KINDS = (
    *("name", "first", "middle", "last", "pupil", "others", "preferred", *ORIGINS, "reading"),
    *("filler", "unrelated", "title"),
)
_UNKNOWN = ""  # the kind of a word that is in none of them
_OWNERS = ("others", "preferred", _UNKNOWN)
_OTHER_LISTS = ("also_names", "of_origin", "subject", "ticks")


class Heading(NamedTuple):
    """The heading of a column of names."""

    part: str  # first, middle, last or name
    owner: frozenset[str]  # whose names they are; empty for the pupils'
    rank: int  # 0 for "Name", 1 for "Student" and "Parent name", 2 for "Teacher" and "Pet name"
    is_preferred: bool = False  # the name that a pupil goes by


class Vocabulary:
    """Tells what a list's headings and cells are, by the words in them."""

    def __init__(self, folder: Path = RULES) -> None:
        """Read the words from a rules folder. Raises RulesError."""
        file = read_yaml(folder / "input/headings.yaml")
        sections = file.sections(*_KINDS, *_OTHER_LISTS, "no_person", "aside")
        self._aside = pattern(sections.pop("aside"), re.IGNORECASE)
        self._no_person = {frozenset(_words(n.text())) for n in sections.pop("no_person").items()}
        self._lists = {
            kind: frozenset(_words(node.text()) if node.parsed else ())
            for kind, node in sections.items()
        }
        self._kind_of = {word: kind for kind in reversed(_KINDS) for word in self._lists[kind]}
        # Japanese has no spaces, so 英字氏名 is cut at the words that are known.
        unspaced = filter(_JAPANESE.match, {*self._kind_of, *self._lists["of_origin"]})
        longest_first = "|".join(sorted(unspaced, key=len, reverse=True))
        self._unspaced = re.compile(f"({longest_first or '(?!)'})")
        self.kana = Kana(folder)
        self._parser = Parser(folder, self.kana)
        self.given_names = _listed_names(folder / "dictionaries/given/en.tsv")
        self._surnames = _listed_names(folder / "dictionaries/family/en.tsv")

    def name_heading(self, cell: str) -> Heading | None:
        """Read a heading, if it is that of a column of names."""
        kinds = self._kinds(cell)
        found = set(kinds.values())
        if found & {*_NO_NAMES, "title"} or found <= {"filler", _UNKNOWN}:
            return None
        if (_UNKNOWN in found and "name" not in found) or self.is_reading(cell):
            return None
        parts = found & _PARTS
        owner = frozenset(word for word, kind in kinds.items() if kind in _OWNERS)
        if _UNKNOWN in found or (owner and not parts and "name" not in found):
            rank = 2
        elif found & {"pupil", "others", "preferred"}:
            rank = 1
        else:
            rank = 0
        is_preferred = "preferred" in found and not found & {"others", "last", "middle"}
        return Heading(parts.pop() if len(parts) == 1 else "name", owner, rank, is_preferred)

    def origin_heading(self, cell: str) -> str | None:
        """Return which of ORIGINS a column holds. “Language level” holds none."""
        kinds = self._kinds(cell)
        found = {kind for word, kind in kinds.items() if word not in self._lists["of_origin"]}
        if found <= {*ORIGINS, "filler", "pupil"}:
            return next((kind for kind in ORIGINS if kind in found), None)
        return None

    def is_reading(self, cell: str) -> bool:
        """Whether this heads a column of names in kana, as フリガナ and 氏名（カナ） do."""
        return not self._lists["reading"].isdisjoint(self._split(cell[:_LONGEST]))

    def is_heading(self, cell: str) -> bool:
        """Whether this could head a column of any kind."""
        found = set(self._kinds(cell).values())
        if _UNKNOWN not in found and found & {"unrelated", *ORIGINS}:
            return True
        return self.name_heading(cell) is not None

    def may_be_name(self, heading: str) -> bool:
        """Whether a heading is also somebody's name, as Nimi is."""
        return self._lists["also_names"].issuperset(_words(heading[:_LONGEST]))

    def is_title(self, cell: str) -> bool:
        """Whether a cell is like “Class 3B” or “Present:”, which stand above a list."""
        if cell.rstrip().endswith(":"):
            return True
        has_title_word = not self._lists["title"].isdisjoint(self._kinds(cell))
        return has_title_word and not (is_name_like(cell) and self.given_share([cell]))

    def is_label(self, cell: str) -> bool:
        """Whether a cell among names has a word such as “class” or “score”."""
        return not {"name", "unrelated", "title"}.isdisjoint(self._kinds(cell).values())

    def is_no_person(self, name: str) -> bool:
        return frozenset(_words(name[:_LONGEST])) in self._no_person

    def are_ticks(self, cells: Sequence[str]) -> bool:
        return self._are_all(cells, "ticks")

    def is_subject(self, cells: Sequence[str]) -> bool:
        """Whether a column of languages gives the one that the class is learning."""
        return self._are_all(cells, "subject")

    def parse(self, name: str | Fields) -> Name:
        """Parse a name. One that is too long has no tokens."""
        return self._parser.parse(name if len(str(name)) <= MAX_LENGTH else "")

    def is_addition(self, name: str, after_comma: str) -> bool:
        """Whether a comma has only a suffix or a degree after it."""
        both = self.parse(f"{name},{after_comma}")
        if both.parted or not both.tokens:
            return False
        before, after = self.parse(name).tokens, self.parse(after_comma).tokens
        if not (before and after):
            return False
        return len(both.tokens) == len(before) or both.tokens[-1].role is Role.SUFFIX

    def readable_share(self, cells: Sequence[str]) -> float:
        """Return the share of cells that are not in kanji, or another script to transcribe."""
        return share(cells, lambda cell: self._word_at(cell, 0))

    def given_share(self, cells: Sequence[str]) -> float:
        """Return the share of cells that start with a common given name."""
        return share(cells, lambda cell: self._word_at(cell, 0) in self.given_names)

    def surname_share(self, cells: Sequence[str]) -> float:
        return share(cells, lambda cell: self._word_at(cell, -1) in self._surnames)

    def family_first_lean(self, names: Sequence[str]) -> int:
        """Count the first and last words that suggest “Smith John”, less those for “John Smith”."""
        lean = 0
        for name in names:
            words = name[:MAX_LENGTH].lower().split()
            if len(words) > 1 and "," not in name:
                lean += self._lean(romanised(words[0])) - self._lean(romanised(words[-1]))
        return lean

    def is_last_first(self, lines: Sequence[str]) -> bool:
        """Whether these lines' commas are those of “Smith, John”, and so separate nothing."""
        pieces = [without_marker(line).split(", ", 3) for line in lines if "," in line]
        for line in pieces:
            while len(line) > 1 and self.is_addition(", ".join(line[:-1]), line[-1]):
                line.pop()
        if not all(len(line) <= 2 and is_name_like(" ".join(line)) for line in pieces):
            return False
        if any("," in piece for line in pieces for piece in line):
            return False
        before = [line[0] for line in pieces if len(line) == 2]
        return self.given_share(before) < max(1 / 3, self.surname_share(before))

    def _lean(self, word: str) -> int:
        """Return 1 if a word is listed only as a surname, -1 if only as a given name, or else 0."""
        return int(word in self._surnames) - int(word in self.given_names)

    def _are_all(self, cells: Sequence[str], kind: str) -> bool:
        return all(" ".join(_words(cell[:_LONGEST])) in self._lists[kind] for cell in cells)

    def _word_at(self, cell: str, index: int) -> str:
        """Return one word of the cell's name, as the dictionaries write it."""
        tokens = self.parse(name_and_spelling(cell)[0]).tokens
        return romanised(tokens[index].word) if tokens else ""

    def _kinds(self, cell: str) -> dict[str, str]:
        """Return each word's kind."""
        words = self._split(self._aside.sub("", cell[:_LONGEST]))
        return {word: self._kind_of.get(word, _UNKNOWN) for word in words}

    def _split(self, text: str) -> list[str]:
        return [piece for word in _words(text) for piece in self._unspaced.split(word) if piece]


def _words(text: str) -> list[str]:
    text = _IGNORED.sub("", unicodedata.normalize("NFKD", in_english(text)))
    return _WORD.findall(_CAMEL_HUMP.sub(" ", text).casefold())


def _listed_names(path: Path) -> KeysView[str]:
    """Return a list's names, the commonest first."""
    return dict.fromkeys(name for (name,) in read_groups(path, _FIRST_CELL, "a name")).keys()
