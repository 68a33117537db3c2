"""Runs an ordered list of rules over a word. Each letter has a sound, which rules rewrite.

Every rule is one bit of a big integer, the first rule highest. A table per context position maps
what stands there to the rules that allow it, so a few ANDs find the next rule that fires.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from jname.core.datafiles.documents import Node
from jname.core.rewriting.notation import CLASSES, EDGE, Rule, parse_rule, parse_sound

_Demand = tuple[int, Iterable[str], int]
_Table = tuple[int, dict[str, int], int]


class Word(NamedTuple):
    """What rules can see: lower-case letters, their English phonemes if known, and a language."""

    letters: str
    phonemes: Sequence[str] = ()
    origin: str = ""


class Firing(NamedTuple):
    rule: Rule
    position: int
    before: str


class RuleList:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self._by_bit = [*reversed(rules)]
        self._all = (1 << len(rules)) - 1
        self._reach = max((abs(slot.offset) for rule in rules for slot in rule.slots), default=0)
        letters: list[_Demand] = []
        phonemes: list[_Demand] = []
        sounds: list[_Demand] = []
        self._endings: dict[str, int] = defaultdict(int)
        self._origins: dict[str, int] = defaultdict(int)
        for i, rule in enumerate(self._by_bit):
            bit = 1 << i
            for slot in rule.slots:
                if slot.letters is not None:
                    letters.append((slot.offset, slot.letters, bit))
                if slot.phoneme is not None:
                    phonemes.append((slot.offset, [slot.phoneme], bit))
                if slot.sound is not None:
                    sounds.append((slot.offset, [slot.sound], bit))
            self._endings[rule.ending] |= bit
            self._origins[rule.origin] |= bit
        self._ending_lengths = sorted({len(ending) for ending in self._endings} - {0})
        self._letters, self._phonemes, self._sounds = map(self._tables, (letters, phonemes, sounds))
        self._without_phonemes = self._all
        for _, _, indifferent in self._phonemes:
            self._without_phonemes &= indifferent
        self._sound_reach = max((abs(i - self._reach) for i, _, _ in self._sounds), default=0)

    @classmethod
    def parse(cls, section: Node, classes: Mapping[str, str] = CLASSES) -> RuleList:
        rules = []
        for item in section.items():
            with item.blamed():
                rules.append(parse_rule(item.text(), classes, item.file, item.line))
        return cls(rules)

    def apply(
        self, word: Word, sounds: Sequence[str], trace: list[Firing] | None = None
    ) -> list[str]:
        """The letters' sounds after each rule in turn. A rule finds all matches, then writes."""
        reach, size, near = self._reach, len(word.letters), self._sound_reach
        state = [EDGE] * reach + [*sounds] + [EDGE] * reach
        possible = self._possible(word)
        due = [0] * size  # For each letter, the bit length of the next rule that matches it.
        stale: Iterable[int] = range(size)
        unspent = self._all
        while True:
            for i in stale:
                mask = possible[i] & unspent
                for offset, table, indifferent in self._sounds:
                    mask &= table.get(state[i + offset], indifferent)
                due[i] = mask.bit_length()
            if not (top := max(due, default=0)):
                return state[reach : reach + size]
            rule = self._by_bit[top - 1]
            unspent = (1 << top - 1) - 1
            first = written = last = due.index(top)
            for _ in range(due.count(top)):
                last = i = due.index(top, last)
                due[i] = 0
                if i >= written and i + rule.width <= size:
                    written = i + rule.width
                    if trace is not None:
                        trace.append(Firing(rule, i, "".join(state[reach + i : reach + written])))
                    state[reach + i : reach + written] = [rule.sound] + [""] * (rule.width - 1)
            stale = range(max(first - near, 0), min(last + rule.width + near, size))

    def _possible(self, word: Word) -> list[int]:
        """For each letter, the rules whose unchanging conditions hold there."""
        letters, phonemes, origin = word
        allowed = self._endings.get("", 0)
        for length in self._ending_lengths:
            allowed |= self._endings.get(f"^{letters}"[-length:], 0)
        allowed &= self._origins.get("", 0) | self._origins.get(origin, 0)
        edge = [EDGE] * self._reach
        tiers = [(self._letters, [*edge, *letters, *edge])]
        if phonemes:
            tiers.append((self._phonemes, [*edge, *phonemes, *edge]))
        else:
            allowed &= self._without_phonemes
        masks = []
        for i in range(len(letters)):
            mask = allowed
            for tables, symbols in tiers:
                for offset, table, indifferent in tables:
                    mask &= table.get(symbols[i + offset], indifferent)
            masks.append(mask)
        return masks

    def _tables(self, demands: Iterable[_Demand]) -> list[_Table]:
        """For each offset into a padded word: the rules allowing each symbol, and any symbol."""
        wanted: dict[int, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        indifferent: dict[int, int] = defaultdict(lambda: self._all)
        for offset, symbols, bit in demands:
            indifferent[offset] ^= bit
            for symbol in symbols:
                wanted[offset][symbol] |= bit
        return [
            (self._reach + i, {s: mask | rest for s, mask in wanted[i].items()}, rest)
            for i, rest in indifferent.items()
        ]


class Reader:
    """A first sound for each letter, and the rules that correct it."""

    SECTIONS = ("classes", "letters", "rules")

    def __init__(self, letters: Mapping[str, str], rules: RuleList) -> None:
        self.letters = letters
        self.rules = rules

    @classmethod
    def parse(cls, sections: Mapping[str, Node]) -> Reader:
        letters = {}
        for letter, sound in sections["letters"].mapping().items():
            with sound.blamed():
                letters[letter] = parse_sound(sound.text())
        return cls(
            letters, RuleList.parse(sections["rules"], CLASSES | sections["classes"].texts())
        )

    def read(self, word: Word, trace: list[Firing] | None = None) -> list[str]:
        """Each letter's sound. Every letter must be in `letters`."""
        return self.rules.apply(word, [self.letters[letter] for letter in word.letters], trace)
