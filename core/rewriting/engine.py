"""Runs an ordered list of rules over a word. Each letter has a sound, which rules rewrite.

Trying thousands of rules in turn would be slow, so they are filed under the letter at which they
begin. There each rule is one bit of an integer. A table for each place in the context maps what
stands there to the rules that allow it, so a few ANDs find the next rule that fires.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from jname.core.datafiles.documents import Node
from jname.core.rewriting.notation import CLASSES, EDGE, Rule, parse_rule, parse_sound

_Demand = tuple[int, Iterable[str], int]  # a place, the symbols that may stand there, a rule's bit
# A place, the rules that allow each symbol there, and those that allow any.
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


class _LetterRules:
    """The rules that can begin at one letter. A set of them is a mask, the first rule highest."""

    def __init__(self, rules: Sequence[Rule], letter: str, reach: int) -> None:
        """File the rules that begin at the letter, for words padded by `reach` on each side."""
        numbers = [number for number, rule in enumerate(rules) if _begins_at(rule, letter)]
        # By a mask's bit length, the number of its first rule. An empty mask is past them all.
        self.first_of = [len(rules), *reversed(numbers)]
        self.all = (1 << len(numbers)) - 1
        letters: list[_Demand] = []
        phonemes: list[_Demand] = []
        sounds: list[_Demand] = []
        endings: list[_Demand] = []
        origins: list[_Demand] = []
        for place, number in enumerate(reversed(numbers)):
            rule, bit = rules[number], 1 << place
            for slot in rule.slots:
                if slot.letters is not None and slot.offset != 0:
                    letters.append((reach + slot.offset, slot.letters, bit))
                if slot.phoneme is not None:
                    phonemes.append((reach + slot.offset, [slot.phoneme], bit))
                if slot.sound is not None:
                    sounds.append((reach + slot.offset, [slot.sound], bit))
            if rule.ending:
                endings.append((-len(rule.ending), [rule.ending], bit))
            if rule.origin:
                origins.append((0, [rule.origin], bit))
        self.letters, self.phonemes, self.sounds, self.endings, self.origins = (
            self._tables(demands) for demands in (letters, phonemes, sounds, endings, origins)
        )
        self.without_phonemes = self.all
        for _, _, indifferent in self.phonemes:
            self.without_phonemes &= indifferent

    def _tables(self, demands: Iterable[_Demand]) -> list[_Table]:
        """Make a table for each place that some rule asks about."""
        wanted: dict[int, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        indifferent: dict[int, int] = defaultdict(lambda: self.all)
        for place, symbols, bit in demands:
            indifferent[place] ^= bit
            for symbol in symbols:
                wanted[place][symbol] |= bit
        return [
            (place, {symbol: mask | rest for symbol, mask in wanted[place].items()}, rest)
            for place, rest in indifferent.items()
        ]


def _begins_at(rule: Rule, letter: str) -> bool:
    return rule.first_letters is None or letter in rule.first_letters


class RuleList:
    """Rules that apply in their order."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        slots = {slot for rule in rules for slot in rule.slots}
        self._reach = max((abs(slot.offset) for slot in slots), default=0)
        about_sounds = [slot for slot in slots if slot.sound is not None]
        self._sound_reach = max((abs(slot.offset) for slot in about_sounds), default=0)
        self._rules_at = cache(partial(_LetterRules, rules, reach=self._reach))

    @classmethod
    def parse(cls, section: Node, classes: Mapping[str, str] = CLASSES) -> RuleList:
        rules = []
        for item in section.items():
            try:  # `item.blamed()` would add a fifth to the time that the learned rules take.
                rules.append(parse_rule(item.text(), classes, item.file, item.line))
            except ValueError as error:
                raise item.error(str(error)) from None
        return cls(rules)

    def apply(
        self, word: Word, sounds: Sequence[str], trace: list[Firing] | None = None
    ) -> list[str]:
        """The letters' sounds after each rule in turn. A rule finds all matches, then writes."""
        reach, size, no_rule = self._reach, len(word.letters), len(self.rules)
        state = [EDGE] * reach + [*sounds] + [EDGE] * reach
        filed = [*map(self._rules_at, word.letters)]
        possible = self._possible(word, filed)
        due = [no_rule] * size  # for each letter, the number of the next rule that matches there
        stale, fired = range(size), -1
        while True:
            for i in stale:
                if mask := possible[i]:
                    for place, table, indifferent in filed[i].sounds:
                        mask &= table.get(state[i + place], indifferent)
                    first_of = filed[i].first_of
                    while first_of[mask.bit_length()] <= fired:  # That rule has had its turn.
                        mask ^= 1 << (mask.bit_length() - 1)
                    due[i] = first_of[mask.bit_length()]
            fired = min(due, default=no_rule)
            if fired == no_rule:
                return state[reach : reach + size]
            rule = self.rules[fired]
            matches = [i for i in range(size) if due[i] == fired]
            written = 0
            for i in matches:
                if written <= i <= size - rule.width:
                    written = i + rule.width
                    if trace is not None:
                        trace.append(Firing(rule, i, "".join(state[reach + i : reach + written])))
                    state[reach + i : reach + written] = [rule.sound] + [""] * (rule.width - 1)
            start, end = matches[0], matches[-1] + rule.width
            stale = range(max(start - self._sound_reach, 0), min(end + self._sound_reach, size))

    def _possible(self, word: Word, filed: Sequence[_LetterRules]) -> list[int]:
        """Find each letter's rules whose conditions hold there, leaving sounds aside."""
        edge = [EDGE] * self._reach
        letters, phonemes = [*edge, *word.letters, *edge], [*edge, *word.phonemes, *edge]
        whole = f"^{word.letters}"
        masks = []
        for i, rules in enumerate(filed):
            mask = rules.all
            for place, table, indifferent in rules.letters:
                mask &= table.get(letters[i + place], indifferent)
            for place, table, indifferent in rules.endings:
                mask &= table.get(whole[place:], indifferent)
            for _, table, indifferent in rules.origins:
                mask &= table.get(word.origin, indifferent)
            if word.phonemes:
                for place, table, indifferent in rules.phonemes:
                    mask &= table.get(phonemes[i + place], indifferent)
            else:
                mask &= rules.without_phonemes
            masks.append(mask)
        return masks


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
