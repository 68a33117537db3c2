"""Gathers a word's possible spellings from the lists and from its languages' rules."""

from collections.abc import Iterator, Sequence

from jname.core.choosing.candidates import Shortlist
from jname.core.choosing.hearing import OpenWord
from jname.core.dictionaries.own_list import OWN_TITLE
from jname.core.dictionaries.public_list import Entries, Mark, PublicList, title_of
from jname.core.guessing.questions import Question
from jname.core.japanese.twins import Twins
from jname.core.languages.catalogue import Languages
from jname.core.languages.language_file import Language
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import name_key
from jname.core.parsing.short_words import ShortWords
from jname.core.result import ENGLISH, Source

SETTLED = 0.9  # When the lists of this share of its languages have a word, it needs no guess.
WORTH_READING = 0.15  # From this share up, a language's rules give a candidate.
_RARE = 100  # bearers
_FEW_BEARERS = 2
_SHORTEST_HALF = 4  # of a word that runs two together


def question_of(word: OpenWord) -> Question:
    """What the guesser is to be asked about a word."""
    text = word.token.word
    return Question(text if is_latin(text) else romanised(text), word.mix, word.style)


class Gatherer:
    """Makes each word's shortlist."""

    def __init__(
        self,
        languages: Languages,
        public: PublicList,
        short_words: ShortWords,
        twins: Twins,
        known: Sequence[str],
    ) -> None:
        """`known` lists the languages that the models were trained on."""
        self._languages, self._public, self._short_words = languages, public, short_words
        self._twins = twins
        self._known = frozenset(known)

    def gather(self, word: OpenWord, dictionary: bool) -> Shortlist:
        """Every candidate but the guesses, which are made for many words at once."""
        found = Shortlist(word, self._twins)
        key = name_key(word.token.word).replace("-", "")
        entries = self._public.get(key) if dictionary else []
        self._add_listed(found, key, dictionary)
        wants_other_ways = found.listed >= SETTLED and _is_rare_in_english(word)
        if dictionary and found.listed < SETTLED:
            self._add_implied(found, key, entries)
        is_settled = found.listed >= SETTLED
        # A language that is newer than the models has only its own file to go by.
        is_new = not self._known.issuperset(word.mix)
        if is_settled or is_new:
            found.setting = "settled"
        self._add_ruled(found)
        is_answered = is_settled or (is_new and bool(found.candidates))
        found.needs_guess = wants_other_ways or not is_answered
        if dictionary and not (is_new or word.token.usual):
            self._add_public(found, key, entries)
        return found

    def _add_listed(self, found: Shortlist, key: str, dictionary: bool) -> None:
        """Add the project's own spellings, in each language that the word may have anywhere."""
        word, rows = found.word, {}
        # A particle has its usual spelling in English, and in any language that lists no other.
        usual = [reading.katakana for reading in word.token.usual]
        source, title = Source.DICTIONARY, OWN_TITLE
        if usual:
            source, title = Source.RULES, ""
        for code in {**word.mix, **word.own_mix, ENGLISH: 0}:
            language, share = self._languages.get(code), word.mix.get(code, 0)
            spellings = []
            if language and dictionary and not (usual and code == ENGLISH):
                spellings = _listed_spellings(language, key, share)
            if spellings := spellings or usual:
                candidate = found.add(spellings[0], source, title)
                found.list_in(candidate, code, share)
                rows[code] = candidate, spellings[1:]
        if likeliest := rows.get(next(iter(word.mix))):
            candidate, further = likeliest
            for katakana in further:
                found.add_also(candidate, katakana)

    def _add_implied(self, found: Shortlist, key: str, entries: Entries) -> None:
        """Add what counts as listed in English without a row: O'Ryan, and everyday words."""
        word = found.word
        share = word.mix.get(ENGLISH)
        if not share or any(ENGLISH in each.languages for each in found.candidates):
            return
        if with_prefix := self._with_prefix(word.token.word):
            found.list_in(found.add(with_prefix, Source.RULES), ENGLISH, share)
            return
        as_a_word = _loanwords(entries, Mark.LOANWORD) if word.is_lone else []
        # Coffee alone is コーヒー, but a Mr Coffee says his name in English.
        as_a_name = _loanwords(entries, Mark.SAID_IN_ENGLISH)
        if not (as_a_word or as_a_name) and _is_like_a_handle(word):
            as_a_word = [*self._compounds(key)]
        if as_a_word:
            share = 1 - found.listed  # An everyday word is the same in any unlisted language.
        if spellings := as_a_word or as_a_name:
            found.list_in(found.add(spellings[0], Source.DICTIONARY, "UniDic"), ENGLISH, share)

    def _with_prefix(self, text: str) -> str:
        """The spelling of a listed English name behind a prefix, or nothing."""
        prefix, stem = self._short_words.unbound(text) or ("", "")
        if prefix and (spellings := self._languages[ENGLISH].names.get(stem)):
            return prefix + spellings[0]
        return ""

    def _add_ruled(self, found: Shortlist) -> None:
        """Add the reading of each likely language's rules, and its variant."""
        text = found.word.token.word
        if found.word.token.usual:
            return
        for code, share in found.word.mix.items():
            if share < WORTH_READING:
                break
            language = self._languages.get(code)
            if not (language and language.has_rules and language.fits(text)):
                continue
            readings = language.read(language.word(text))
            for clue, katakana in zip(("rules", "variant"), readings, strict=False):
                candidate = found.add(katakana, Source.RULES)
                candidate.languages.append(code)
                candidate.clues[clue] += share
                candidate.clues[f"{clue}, {found.setting}"] += share
                if found.setting == "careful":
                    candidate.clues[f"{clue}, {code}"] = share

    def _add_public(self, found: Shortlist, key: str, exact: Entries) -> None:
        """Add the spellings of ENAMDICT and UniDic, with a clue for each of their marks."""
        mix = found.word.mix
        entries = exact
        if not exact and romanised(key) != key:
            entries = self._public.get(romanised(key))
        for katakana, marks in entries:
            is_japanese = marks == Mark.JAPANESE
            if is_japanese and "ja" not in mix:
                continue
            clues = found.add(katakana, Source.DICTIONARY, title_of(marks)).clues
            if is_japanese:
                clues["usual in Japan"] = mix.get("ja", 0)
                continue
            clues["public, enamdict"] = float(Mark.ENAMDICT in marks)
            clues["public, unidic"] = float(Mark.UNIDIC in marks)
            clues["public, loanword"] = float(Mark.LOANWORD in marks)
            clues["public, alone"] = 1 / len(entries)
            clues["public, other letters"] = float(not exact)
            clues[f"public, {found.setting}"] = 1
            if Mark.SAID_IN_ENGLISH in marks:
                clues["public, English"] = mix.get(ENGLISH, 0)
                clues["public, English, abroad"] = 1 - mix.get(ENGLISH, 0)

    def _compounds(self, key: str) -> Iterator[str]:
        """The spellings of a word that runs two together, such as darkwolf."""
        for cut in range(_SHORTEST_HALF, len(key) - _SHORTEST_HALF + 2):
            head, tail = key[:cut], key[cut:]
            if first := _loanwords(self._public.get(head), Mark.SAID_IN_ENGLISH):
                ends = _loanwords(self._public.get(tail), Mark.SAID_IN_ENGLISH)
                for second in (ends or self._languages[ENGLISH].names.get(tail))[:1]:
                    yield first[0] + second


def _loanwords(entries: Entries, mark: Mark) -> list[str]:
    return [katakana for katakana, marks in entries if Mark.LOANWORD in marks and mark in marks]


def _is_rare_in_english(word: OpenWord) -> bool:
    """Whether it is a rare English name by itself, which people say in several ways."""
    if word.token.usual or not word.is_lone:
        return False
    return word.mix.get(ENGLISH, 0) >= SETTLED and word.bearers < _RARE


def _is_like_a_handle(word: OpenWord) -> bool:
    """Whether it may be words run together. A surname has a capital, and bearers."""
    return word.token.text.islower() and word.bearers < _FEW_BEARERS


def _listed_spellings(language: Language, key: str, share: float) -> list[str]:
    """A word's spellings in one language's list.

    A likely language also answers for accents that its list lacks: Zoë, Lǐ.
    """
    if (spellings := language.names.get(key)) or key.isascii() or not share:
        return spellings
    return language.names.get(language.letters(key)) or language.names.get(romanised(key))
