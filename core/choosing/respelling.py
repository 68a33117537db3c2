"""Reads an English respelling, such as shi-VAWN."""

import re
from functools import partial

from jname.core.choosing.agreement import agreeing
from jname.core.choosing.chooser import Choice, Plan, guessable
from jname.core.choosing.lexicon import Lexicon
from jname.core.languages.language_file import Language
from jname.core.parsing.characters import plain, romanised
from jname.core.parsing.parser import Name, Token, within_limit
from jname.core.result import Reading, Source, UnreadableName
from jname.core.rewriting.engine import Word

STRESSED, UNSTRESSED = "stress", "weak"

_ADVICE = "Write how it sounds in English letters alone, such as shi-VAWN."
_TOO_FEW = "The respelling has fewer words than the name; the others were left out."
_SYLLABLE = re.compile(r"[^\W\d_]+")
_SPACED_BREAK = re.compile(r" ?- ?")
_DESCRIPTION = re.compile(r"(?i)\b(?:rhymes|like|as in) ")
_UNREAD = re.compile(r"(?![A-Za-zÀ-ɏə])[^\W_]")


def respelt(name: Name, sounds: str, rules: Language, lexicon: Lexicon) -> Plan:
    """The name as `sounds` says it. Raises UnreadableName."""
    text = _SPACED_BREAK.sub("-", plain(within_limit(sounds)))
    words = [word for word in text.split() if _SYLLABLE.search(word)]
    if not words or _UNREAD.search(text) or _DESCRIPTION.search(text):
        raise UnreadableName(_ADVICE)
    pieces = [piece for token in name.tokens for piece in token.pieces or [token]]
    if len(pieces) == 1:
        words = ["-".join(words)]  # shi VAWN
    matching = (tokens for tokens in (name.tokens, pieces) if len(tokens) == len(words))
    tokens = next(matching, [Token(word, word.lower()) for word in words])
    choices = []
    for token, word in zip(tokens, map(_marked, words), strict=True):
        if not (ruled := rules.read(word)):
            raise UnreadableName(_ADVICE)
        entries = lexicon.lookup(guessable(token.word))
        attested = [entry for way in ruled for entry in agreeing(rules, way, entries)]
        readings = tuple(Reading(r.katakana, Source.RULES) for r in (*attested[:1], *ruled))
        choices.append(Choice(token, readings, derive=partial(rules.derive, word)))
    return Plan(name.text, choices, (_TOO_FEW,) if len(words) < len(name.tokens) else ())


def _marked(word: str) -> Word:
    """With ' between syllables, and each letter's stress, which capitals show."""
    syllables = _SYLLABLE.findall(word)
    shown = not all(syllable.isupper() for syllable in syllables)
    letters, stresses = "", []
    for syllable in syllables:
        spelt = "".join(c if c == "ə" else romanised(c) for c in syllable.lower()) + "'"
        stressed = len(syllables) == 1 or (shown and syllable.isupper())
        letters += spelt
        stresses += [STRESSED if stressed else UNSTRESSED] * len(spelt)
    return Word(letters[:-1], stresses[:-1])
