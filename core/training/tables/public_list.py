"""Builds the public dictionary from ENAMDICT and UniDic, without their bad rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein
from tqdm import trange

from jname.core.datafiles.sorted_table import write_table
from jname.core.dictionaries.public_list import PUBLIC_LIST, Mark
from jname.core.guessing.cues import CueFinder
from jname.core.guessing.guesser import Guesser
from jname.core.guessing.questions import Guess, Question
from jname.core.guessing.styles import Style
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.origin.model import OriginModel
from jname.core.parsing.parser import name_key
from jname.core.rewriting.engine import RuleList
from jname.core.rewriting.speller import Speller
from jname.core.training.corpus import plain_languages
from jname.core.training.english_reading import EnglishReading
from jname.core.training.pairs import Pair
from jname.core.training.sources import PublicSources
from jname.core.training.tables.japanese_names import hidden_readings

MIN_LIKENESS = 0.55  # to some guess, for a spelling that nothing else vouches for
CHUNK = 2000

_HEADER = """Names and loanwords, built by `jname build`. Each spelling ends in its sources:
E, J: ENAMDICT/JMnedict of {date}, (C) Electronic Dictionary Research and Development Group,
CC BY-SA 4.0. J is a Japanese name's usual reading.
U, L: UniDic, (C) The UniDic Consortium, under the BSD licence in CREDITS.md. L is a loanword.
* marks an English reading. This file is CC BY-SA 4.0."""


class _Entry(NamedTuple):
    """A spelling that may be kept. The better of two compares as the greater."""

    is_supported: bool  # by a guess, a witness, a second source or the English pronunciation
    is_english: bool
    likeness: float  # to the nearest guess
    text: str  # the katakana and its marks


class PublicListBuilder:
    def __init__(self, folder: Path, witnesses: Iterable[Pair]) -> None:
        """`witnesses` vouch for a source's spellings, but add none of their own."""
        self._path = folder / PUBLIC_LIST
        self._kana = Kana(folder)
        self._phonotactics = Phonotactics(folder, self._kana)
        self._languages, self._origins = plain_languages(folder), OriginModel(folder)
        self._guesser = Guesser(folder, Speller(self._phonotactics, RuleList([])), self._languages)
        self._english = EnglishReading(folder)
        self._finder = CueFinder(folder, self._languages)
        self._with_b = self._kana.twins.with_b
        self._witnessed = {
            (name_key(p.name), self._with_b(s)) for p in witnesses for s in p.spellings
        }

    def write(self, public: PublicSources) -> None:
        attested: dict[str, dict[str, str]] = defaultdict(lambda: defaultdict(str))
        for mark, pairs in (
            (Mark.LOANWORD, public.loanwords),
            (Mark.UNIDIC, public.unidic_names),
            (Mark.ENAMDICT, public.enamdict),
        ):
            for pair in pairs:
                attested[pair.name][pair.spellings[0]] += mark
        names = sorted(attested)
        rows: dict[str, list[str]] = defaultdict(list)
        for start in trange(0, len(names), CHUNK, desc="Sifting the dictionary", leave=False):
            chunk = names[start : start + CHUNK]
            guessed = self._guesser.guess([*map(self._question, chunk)])
            for name, guesses in zip(chunk, guessed, strict=True):
                rows[name] += self._sift(name, attested[name], guesses)
        for name, katakana in hidden_readings(self._languages["ja"], public.japanese_names):
            rows[name].append(katakana + Mark.JAPANESE)
        table = ((name, " ".join(entries)) for name, entries in rows.items() if entries)
        write_table(self._path, _HEADER.format(date=public.date), table)

    def _question(self, name: str) -> Question:
        return Question(name, self._origins.hear(name).own_mix, Style.COMMON)

    def _sift(self, name: str, attested: dict[str, str], guesses: Sequence[Guess]) -> Iterator[str]:
        """Yield a name's entries that are worth keeping, best first.

        `attested` gives each spelling's marks. One without support stays only if it is the best.
        """
        guessed = {self._with_b(guess.katakana) for guess in guesses}
        guessed_sounds = [self._kana.sounds(guess) for guess in guessed]
        phonemes = self._finder.phonemes(name)
        entries = []
        for katakana, marks in attested.items():
            sounds, twin = self._kana.sounds(katakana), self._with_b(katakana)
            if self._phonotactics.spell(sounds) != katakana or _lacks_small_kana(twin, guessed):
                continue
            if self._english.fits(phonemes, sounds):
                marks += Mark.SAID_IN_ENGLISH
            plain = self._kana.sounds(twin)
            likeness = max(Levenshtein.normalized_similarity(plain, g) for g in guessed_sounds)
            is_supported = twin in guessed or (name, twin) in self._witnessed or len(marks) > 1
            is_clipped = guesses[0].katakana[:-2].startswith(katakana)  # ヘリコ
            if is_supported or (likeness >= MIN_LIKENESS and not is_clipped):
                is_english = Mark.SAID_IN_ENGLISH in marks
                entries.append(_Entry(is_supported, is_english, likeness, katakana + marks))
        for place, entry in enumerate(sorted(entries, reverse=True)):
            if entry.is_supported or place == 0 or Mark.LOANWORD in entry.text:
                yield entry.text


def _lacks_small_kana(katakana: str, guessed: set[str]) -> bool:
    """Return whether it is a guess as old typesetting wrote it: シュミツト for シュミット."""
    enlarged = {guess.replace("ッ", "ツ") for guess in guessed}
    return katakana in enlarged and katakana not in guessed
