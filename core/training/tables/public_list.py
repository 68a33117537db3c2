"""Builds the public dictionary: drops bad rows, and orders each name's spellings."""

from collections import defaultdict
from collections.abc import Iterable
from math import prod
from pathlib import Path

from rapidfuzz.distance import Levenshtein
from tqdm import trange

from jname.core.choosing.joining import with_b
from jname.core.datafiles.sorted_table import write_table
from jname.core.dictionaries.name_lists import (
    ENGLISH_MARK,
    GUESS_MARK,
    PUBLIC_LIST,
    PUBLIC_TITLES,
    name_key,
)
from jname.core.guessing.guesser import Guesser
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.result import Readings
from jname.core.training.pairs import Pair
from jname.core.training.sources import Public, own_pairs
from jname.core.training.tables.english import EnglishReading

# How much each voucher multiplies the odds that the models give a spelling.
ENAMDICT_TRUST, UNIDIC_TRUST, LOANWORD_TRUST = 20.0, 40.0, 1000.0
WITNESS_TRUST, ENGLISH_TRUST = 20.0, 3.0
ENGLISH_WORD_TRUST = 1e5  # A hamburger is rarely someone from Hamburg.
UNRANKED = 0.004  # the odds of a spelling that is near the guesses but not among them
MIN_LIKENESS = 0.55  # to some guess, for a spelling that nothing else vouches for
PLAUSIBLE, STRONG = 0.02, 0.1  # the odds at which a guess supports a spelling, and is offered
SETTLED = 100.0  # a spelling of this weight needs no guess beside it
CHUNK = 2000

_Voucher = tuple[str, float]  # a source's title and trust
_Attested = dict[str, list[_Voucher]]  # by katakana

_HEADER = f"""Names and loanwords, built by `jname build`. Each spelling ends in its source:
E: ENAMDICT/JMnedict, (C) Electronic Dictionary Research and Development Group, CC BY-SA 4.0
U: UniDic, (C) The UniDic Consortium, under the BSD licence in CREDITS.md
{ENGLISH_MARK} marks an English reading, and {GUESS_MARK} a strong guess that no source has.
This file is CC BY-SA 4.0."""


class PublicList:
    def __init__(self, folder: Path, guesser: Guesser, witnesses: Iterable[Pair]) -> None:
        """`witnesses` vouch for a source's spellings, but add none of their own."""
        self._path = folder / PUBLIC_LIST
        self._guesser = guesser
        self._kana = Kana(folder)
        self._phonotactics = Phonotactics(folder, self._kana)
        self._english = EnglishReading(folder)
        self._own = {pair.name: pair.spellings for pair in own_pairs(folder)}
        self._witnessed = {(name_key(p.name), s) for p in witnesses for s in p.spellings}

    def write(self, public: Public) -> None:
        attested: dict[str, _Attested] = defaultdict(lambda: defaultdict(list))
        for voucher, pairs in (
            (("UniDic", LOANWORD_TRUST), public.loanwords),
            (("UniDic", UNIDIC_TRUST), public.unidic_names),
            (("ENAMDICT", ENAMDICT_TRUST), public.enamdict),
        ):
            for name, [katakana], _ in pairs:
                attested[name][katakana].append(voucher)
        names, rows = sorted({*attested, *self._own}), []
        for start in trange(0, len(names), CHUNK, desc="Weighing the dictionary"):
            chunk = names[start : start + CHUNK]
            usual, abroad = (self._guesser.guess(chunk, english=e) for e in (None, False))
            for name, guesses, foreign in zip(chunk, usual, abroad, strict=True):
                weights = self._weigh(name, attested[name], guesses, foreign)
                is_settled = any(weight > SETTLED for weight in weights.values())
                if (weights or name in self._own) and not is_settled:
                    weights |= self._strong_guesses(name, attested[name], guesses)
                if weights:
                    rows.append((name, " ".join(sorted(weights, key=lambda e: -weights[e]))))
        write_table(self._path, _HEADER, rows)

    def _weigh(
        self, name: str, attested: _Attested, guesses: Readings, foreign: Readings
    ) -> dict[str, float]:
        """The entries that are worth keeping."""
        odds = {guess.katakana: guess.probability or 0 for guess in guesses}
        guessed = [self._kana.sounds(katakana) for katakana in odds]
        likely = {g.katakana for g in guesses + foreign if (g.probability or 0) >= PLAUSIBLE}
        phonemes = self._guesser.pronunciations.get(name)
        weights: dict[str, float] = {}
        lone = set()
        for katakana, vouchers in attested.items():
            sounds = self._clean_sounds(katakana)
            titles, trusts = map(list, zip(*vouchers, strict=True))
            is_english = self._english.fits(phonemes, sounds)
            entry = katakana + PUBLIC_TITLES[titles[0]] + ENGLISH_MARK * is_english
            trusts += [WITNESS_TRUST] * ((name, katakana) in self._witnessed)
            if trusts == [ENAMDICT_TRUST] and katakana not in likely:
                lone.add(entry)
            if is_english:
                trusts.append(ENGLISH_WORD_TRUST if LOANWORD_TRUST in trusts else ENGLISH_TRUST)
            likeness = max(Levenshtein.normalized_similarity(sounds, other) for other in guessed)
            is_clipped = guesses[0].katakana[:-2].startswith(katakana)  # ヘリコ
            if sounds and (len(trusts) > 1 or (likeness >= MIN_LIKENESS and not is_clipped)):
                weights[entry] = max(odds.get(katakana, 0), UNRANKED * likeness) * prod(trusts)
        # Beside a better spelling, one that nothing else supports is mostly a slip or dated.
        best = None if name in self._own else max(weights, key=weights.__getitem__, default=None)
        return {e: weight for e, weight in weights.items() if e == best or e not in lone}

    def _strong_guesses(
        self, name: str, attested: _Attested, guesses: Readings
    ) -> dict[str, float]:
        known = {with_b(katakana) for katakana in (*attested, *self._own.get(name, ()))}
        return {
            guess.katakana + GUESS_MARK: chance
            for guess in guesses
            if (chance := guess.probability or 0) >= STRONG and with_b(guess.katakana) not in known
        }

    def _clean_sounds(self, katakana: str) -> str:
        """Nothing for a malformed spelling, or one in kana that are no longer used."""
        sounds = self._kana.sounds(katakana)
        return sounds if self._phonotactics.spell(sounds) == katakana else ""
