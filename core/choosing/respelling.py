"""Reads an English respelling, such as shi-VAWN."""

import re
from collections.abc import Callable
from pathlib import Path

from jname.core.choosing.planning import DecidedWord, Plan, fields_of
from jname.core.datafiles.patterns import pattern, substitution
from jname.core.japanese.kana import Kana
from jname.core.languages.language_file import Language
from jname.core.parsing.characters import plain, romanised
from jname.core.parsing.parser import Name, Token, within_limit
from jname.core.result import Reading, Source, UnreadableName
from jname.core.rewriting.engine import Word
from jname.core.rewriting.speller import Speller
from jname.core.translation import N_, _

STRESSED, UNSTRESSED = "stress", "weak"

_ADVICE = N_("Write how it sounds in English letters alone, such as shi-VAWN.")
_TOO_FEW = N_("The respelling has fewer words than the name; the others were left out.")
_SYLLABLE = re.compile(r"[^\W\d_]+")
_SPACED_BREAK = re.compile(r" ?- ?")
_UNREAD = re.compile(r"(?![A-Za-zÀ-ɏə])[^\W_]")


class Respelling:
    """Plans a name from how its bearer says that it sounds."""

    def __init__(self, folder: Path, kana: Kana, speller: Speller) -> None:
        self._kana = kana
        path = folder / "input/respelling.yaml"
        self._rules = Language(path, kana, speller, "leeway", "description")
        self._description = pattern(self._rules.sections["description"])
        steps = self._rules.sections["leeway"].items()
        self._leeway = [substitution(*step.row(2)) for step in steps]

    def check(self) -> int:
        return self._rules.check()

    def plan(self, name: Name, sounds: str, attested: Callable[[str], list[str]] | None) -> Plan:
        """The name as `sounds` says it. Raises UnreadableName.

        `attested` gives a word's listed spellings, which settle what a respelling cannot show.
        """
        text = _SPACED_BREAK.sub("-", plain(within_limit(sounds)))
        words = [word for word in text.split() if _SYLLABLE.search(word)]
        if not words or _UNREAD.search(text) or self._description.search(text):
            raise UnreadableName(_(_ADVICE))
        pieces = [piece for token in name.tokens for piece in token.pieces or [token]]
        if len(pieces) == 1:
            words = ["-".join(words)]  # shi VAWN
        matching = (tokens for tokens in (name.tokens, pieces) if len(tokens) == len(words))
        tokens = next(matching, [Token(word, word.lower()) for word in words])
        decided = []
        for token, word in zip(tokens, map(_marked, words), strict=True):
            if not (ruled := self._rules.read(word)):
                raise UnreadableName(_(_ADVICE))
            listed = attested(romanised(token.word)) if attested else []
            readings = tuple(Reading(k, Source.RULES) for k in self._spellings(ruled, listed))
            decided.append(DecidedWord(token, readings, self._rules.derive(word)))
        notes = (_(_TOO_FEW),) if len(words) < len(name.tokens) else ()
        return Plan(name.text, decided, notes, fields_of(tokens))

    def _spellings(self, ruled: list[str], listed: list[str]) -> list[str]:
        """A listed spelling that says the same comes first. The respelling picks ヴ or ブ."""
        same = [k for way in ruled for k in listed if self._outline(k) == self._outline(way)]
        twins = {self._kana.twins.with_b(katakana): katakana for katakana in [*same[:1], *ruled]}
        return [*twins.values()]

    def _outline(self, katakana: str) -> str:
        sounds = self._kana.sounds(katakana.replace("＝", ""))
        for old, new in self._leeway:
            sounds = old.sub(new, sounds)
        return sounds


def _marked(word: str) -> Word:
    """Turn a respelt word into letters with ' between syllables, and each letter's stress."""
    syllables = _SYLLABLE.findall(word)
    shown = not all(syllable.isupper() for syllable in syllables)
    letters, stresses = "", []
    for syllable in syllables:
        spelt = "".join(c if c == "ə" else romanised(c) for c in syllable.lower()) + "'"
        stressed = len(syllables) == 1 or (shown and syllable.isupper())
        letters += spelt
        stresses += [STRESSED if stressed else UNSTRESSED] * len(spelt)
    return Word(letters[:-1], tuple(stresses[:-1]))
