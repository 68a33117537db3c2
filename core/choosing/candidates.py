"""Gathers a word's possible spellings from every source, with the clues that speak for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log

from jname.core.choosing.hearing import Open
from jname.core.choosing.twins import with_b
from jname.core.dictionaries.own_list import OWN_TITLE
from jname.core.dictionaries.public_list import Mark, PublicList, title_of
from jname.core.guessing.questions import Guess, Question
from jname.core.languages.catalogue import Languages
from jname.core.languages.language_file import Language
from jname.core.parsing.characters import is_latin, romanised
from jname.core.parsing.parser import name_key
from jname.core.parsing.short_words import ShortWords
from jname.core.result import ENGLISH, Source

SETTLED = 0.9  # When the lists of this share of its languages have a word, it needs no guess.
WORTH_READING = 0.15  # From this share up, a language's rules give a candidate.
_FAINT_GUESS = 0.001
_RARE = 100  # bearers
_FEW_BEARERS = 2
_SHORTEST_HALF = 4  # of a word that runs two together

Clues = dict[str, float]


class Candidate:
    """One spelling of a word, and all that speaks for it."""

    __slots__ = ("also", "clues", "dictionary", "katakana", "languages", "listed", "source")

    def __init__(self, katakana: str, source: Source, dictionary: str) -> None:
        self.katakana, self.source, self.dictionary = katakana, source, dictionary
        self.listed = 0.0  # the share of the word's languages whose list has it first
        self.also: list[str] = []  # further spellings in its row of the list
        self.languages: list[str] = []  # whose list or rules give it
        self.clues: Clues = defaultdict(float)


class Field:
    """All of one word's candidates. Twins that differ as ヴ and ブ do are one."""

    def __init__(self, word: Open) -> None:
        self.word = word
        self.candidates: list[Candidate] = []
        self.listed = 0.0  # the share of its languages whose lists have the word
        self.needs_guess = False
        self._by_twin: dict[str, Candidate] = {}
        # Each source is worth more in some kinds of case than in others.
        self.setting = word.style.name.lower() if is_latin(word.token.word) else "own script"

    def add(self, katakana: str, source: Source, dictionary: str = "") -> Candidate:
        """The candidate for a spelling. The most trusted source to offer it names it."""
        twin = with_b(katakana)
        if not (candidate := self._by_twin.get(twin)):
            self._by_twin[twin] = candidate = Candidate(katakana, source, dictionary)
            self.candidates.append(candidate)
        elif dictionary and not candidate.dictionary:
            candidate.source, candidate.dictionary = source, dictionary
        return candidate

    def add_also(self, candidate: Candidate, katakana: str) -> None:
        """Let a second spelling from the same row count as the candidate."""
        if with_b(katakana) not in self._by_twin:
            self._by_twin[with_b(katakana)] = candidate
            candidate.also.append(katakana)

    def list_in(self, candidate: Candidate, language: str, share: float) -> None:
        """Note that a language's list has the candidate first."""
        self.listed += share
        candidate.listed += share
        candidate.languages.append(language)
        candidate.clues["listed anywhere"] = 1
        candidate.clues["listed share"] = candidate.listed

    def add_guesses(self, guesses: Sequence[Guess]) -> None:
        in_setting = f"guess, log, {self.setting}"
        for katakana, probability, _ in guesses:
            candidate = self.add(katakana, Source.GUESS)
            clues = candidate.clues
            if "guess" not in clues and not candidate.listed and self.setting != "careful":
                candidate.katakana = katakana  # The guesser knows the custom for ヴ and ブ.
            clues["guess"] += probability
            clues["guess, log"] = clues[in_setting] = log(1 + clues["guess"] / _FAINT_GUESS)

    def circumstances(self) -> Clues:
        """The clues that are about the word, and not about one spelling of it."""
        mix = self.word.mix
        return {
            "": 1,  # always there
            self.setting: 1,
            "by the rules": sum([each.listed for each in self.candidates if "rules" in each.clues]),
            "length": min(len(self.word.token.word), 16) / 8,
            "bearers": log(self.word.bearers) / 5,
            "clear language": next(iter(mix.values())),
            "English": mix.get(ENGLISH, 0),
        }


def question_of(word: Open) -> Question:
    text = word.token.word
    return Question(text if is_latin(text) else romanised(text), word.mix, word.style)


class Gatherer:
    def __init__(
        self,
        languages: Languages,
        public: PublicList,
        short_words: ShortWords,
        known: Sequence[str],
    ) -> None:
        """`known` lists the languages that the models were trained on."""
        self._languages, self._public, self._short_words = languages, public, short_words
        self._known = frozenset(known)

    def gather(self, word: Open, dictionary: bool) -> Field:
        """Every candidate but the guesses, which are made for many words at once."""
        found = Field(word)
        key = name_key(word.token.word).replace("-", "")
        self._add_listed(found, key, dictionary)
        wants_other_ways = found.listed >= SETTLED and _is_rare_in_english(word)
        if dictionary and found.listed < SETTLED:
            self._add_implied(found, key)
        is_settled = found.listed >= SETTLED
        # A language that is newer than the models has only its own file to go by.
        is_new = not self._known.issuperset(word.mix)
        if is_settled or is_new:
            found.setting = "settled"
        self._add_ruled(found)
        is_answered = is_settled or (is_new and bool(found.candidates))
        found.needs_guess = wants_other_ways or not is_answered
        if dictionary and not (is_new or word.token.usual):
            self._add_public(found, key)
        return found

    def _add_listed(self, found: Field, key: str, dictionary: bool) -> None:
        """Add the project's own spellings, in each language that the word may have anywhere."""
        word, rows = found.word, {}
        # A particle has its usual spelling in English, and in any language that lists no other.
        usual = [reading.katakana for reading in word.token.usual]
        source, title = (Source.RULES, "") if usual else (Source.DICTIONARY, OWN_TITLE)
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

    def _add_implied(self, found: Field, key: str) -> None:
        """Add what counts as listed in English without a row: O'Ryan, and everyday words."""
        word = found.word
        share = word.mix.get(ENGLISH)
        if not share or any(ENGLISH in each.languages for each in found.candidates):
            return
        prefix, stem = self._short_words.unbound(word.token.word) or ("", "")
        if prefix and (spellings := self._languages[ENGLISH].names.get(stem)):
            candidate = found.add(prefix + spellings[0], Source.RULES)
        elif word.is_lone and (spellings := self._loanwords(key, Mark.LOANWORD)):
            candidate = found.add(spellings[0], Source.DICTIONARY, "UniDic")
            share = 1 - found.listed
        # Coffee alone is コーヒー, but a Mr Coffee says his name in English.
        elif spellings := self._loanwords(key, Mark.SAID_IN_ENGLISH):
            candidate = found.add(spellings[0], Source.DICTIONARY, "UniDic")
        elif _is_like_a_handle(word) and (spellings := [*self._compounds(key)]):
            candidate = found.add(spellings[0], Source.DICTIONARY, "UniDic")
            share = 1 - found.listed
        else:
            return
        found.list_in(candidate, ENGLISH, share)

    def _add_ruled(self, found: Field) -> None:
        text = found.word.token.word
        if found.word.token.usual:
            return
        for code, share in found.word.mix.items():
            language = self._languages.get(code)
            if share < WORTH_READING or not (
                language and language.has_rules and language.fits(text)
            ):
                continue
            readings = language.read(language.word(text))
            for clue, katakana in zip(("rules", "variant"), readings, strict=False):
                candidate = found.add(katakana, Source.RULES)
                candidate.languages.append(code)
                candidate.clues[clue] += share
                candidate.clues[f"{clue}, {found.setting}"] += share
                if found.setting == "careful":
                    candidate.clues[f"{clue}, {code}"] = share

    def _add_public(self, found: Field, key: str) -> None:
        mix = found.word.mix
        exact = self._public.get(key)
        entries = exact or self._public.get(romanised(key))
        for katakana, marks in entries:
            is_japanese = marks == Mark.JAPANESE
            if is_japanese and "ja" not in mix:
                continue
            clues = found.add(katakana, Source.DICTIONARY, title_of(marks)).clues
            if is_japanese:
                clues["usual in Japan"] = mix.get("ja", 0)
                continue
            for mark in (Mark.ENAMDICT, Mark.UNIDIC, Mark.LOANWORD):
                clues[f"public, {mark.name.lower()}"] = float(mark in marks)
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
            if first := self._loanwords(head, Mark.SAID_IN_ENGLISH):
                ends = self._loanwords(tail, Mark.SAID_IN_ENGLISH)
                for second in (ends or self._languages[ENGLISH].names.get(tail))[:1]:
                    yield first[0] + second

    def _loanwords(self, word: str, mark: Mark) -> list[str]:
        entries = self._public.get(word)
        return [k for k, marks in entries if Mark.LOANWORD in marks and mark in marks]


def _is_rare_in_english(word: Open) -> bool:
    """English speakers say a rare name in several ways, so a guess adds to its listed one."""
    if word.token.usual or not word.is_lone:
        return False
    return word.mix.get(ENGLISH, 0) >= SETTLED and word.bearers < _RARE


def _is_like_a_handle(word: Open) -> bool:
    """Surnames can split into two words by chance, but they have capitals and bearers."""
    return word.token.text.islower() and word.bearers < _FEW_BEARERS


def _listed_spellings(language: Language, key: str, share: float) -> list[str]:
    """A likely language also answers for accents that its list lacks: Zoë, Lǐ."""
    if (spellings := language.names.get(key)) or key.isascii() or not share:
        return spellings
    return language.names.get(language.letters(key)) or language.names.get(romanised(key))
