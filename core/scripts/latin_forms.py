"""Finds the language of a name in another script, and the usual Latin form of each word."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from jname.core.languages.catalogue import Languages
from jname.core.origin.evidence import Evidence
from jname.core.scripts.script_file import Script

if TYPE_CHECKING:
    from jname.core.origin.model import OriginModel

# What a language's odds are multiplied by.
SIGN_ODDS = 100  # for a letter that is its own
LISTED_ODDS = 8  # for a word in its list
LOCALE_ODDS = 30  # if it is the caller's
COUNTRY_ODDS = 100  # if all the country's people speak it

# How the variants of a spelling are weighed.
LISTED_BEARERS = 40  # what a place in a language's Latin list counts for
UNSEEN = 0.3  # the bearers of a spelling that nobody is known to bear
CHANGE = 0.12  # what each change to the rules' own spelling leaves of its bearers


class Form(NamedTuple):
    latin: str
    certainty: float  # that the bearer spells it so


class LatinForms:
    def __init__(self, origins: OriginModel, languages: Languages) -> None:
        self._origins, self._languages = origins, languages

    def language(self, script: Script, words: Sequence[str], evidence: Evidence) -> str:
        """Return the code of the script's likeliest language.

        It is empty for Russian and the others whose files read Cyrillic as it stands.
        """
        if evidence.lang and evidence.lang in script.languages:
            return evidence.lang
        odds = dict(script.languages)
        for code in filter(None, odds):
            odds[code] *= 1 + COUNTRY_ODDS * (evidence.country or {}).get(code, 0)
            if code == evidence.locale and not evidence.lang:
                odds[code] *= LOCALE_ODDS
            for sign in script.signs.get(code, ()):
                if any(map(sign.search, words)):
                    odds[code] *= SIGN_ODDS
            for word in words:
                if script.folded(word) in script.names.get(code, ()):
                    odds[code] *= LISTED_ODDS
        return max(odds, key=odds.__getitem__)

    def is_listed_as_typed(self, script: Script, word: str) -> bool:
        """Return whether it is another language's name: Иван is Russian in Kazakhstan too."""
        return any(self._languages[code].names.get(word) for code in script.unless_listed_in)

    def form(self, script: Script, word: str, language: str, dictionary: bool) -> Form:
        """Return a word's Latin form: from the lists, with or without affixes, or else by rule.

        A hyphen in it ends an article.
        """
        divisions = list(script.divisions(word))
        if dictionary:
            if latin := script.listed(word, language):
                return Form(latin, 1)
            for prefix, stem, suffix in divisions:
                if latin := script.listed(stem, language):
                    return Form(prefix + latin + suffix, script.trust["known"])
        for prefix, stem, suffix in divisions:
            if prefix and not suffix:
                latin, certainty = self._by_rule(script, word[-len(stem) :], language)
                return Form(prefix + latin, certainty)
        return self._by_rule(script, word, language)

    def _by_rule(self, script: Script, word: str, language: str) -> Form:
        """Return the rules' spelling, unless a variant of it is far commoner."""
        names = self._languages[language].names
        best, best_merit = Form("", script.trust["unknown"]), 0.0
        for latin, changes in script.spellings(word, language):
            bearers = self._origins.bearers_in(latin, script.languages)
            if names.get(latin):
                bearers += LISTED_BEARERS
            merit = (bearers + UNSEEN) * CHANGE**changes
            if merit > best_merit:
                trust = script.trust["known" if bearers else "unknown"]
                best, best_merit = Form(latin, trust), merit
        return best
