"""Builds the public dictionary: drops bad rows, and orders each name's spellings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import prod
from pathlib import Path

from rapidfuzz.distance import Levenshtein
from tqdm import trange

from jname.core.dictionary import ENGLISH_MARK, GUESS_MARK, PUBLIC_LIST, PUBLIC_TITLES, name_key
from jname.core.guesser import Guesser
from jname.core.kana import Kana
from jname.core.pairs import Pair
from jname.core.phonotactics import Phonotactics
from jname.core.result import Reading, Source
from jname.core.table import write_table
from jname.core.training.english import EnglishReading
from jname.core.training.sources import Public

# How much each voucher multiplies the odds that the models give a spelling.
ENAMDICT_TRUST, UNIDIC_TRUST, LOANWORD_TRUST = 20.0, 40.0, 1000.0
WITNESS_TRUST, ENGLISH_TRUST = 20.0, 3.0
UNRANKED = 0.004  # the odds of a spelling that is near the guesses but not among them
MIN_LIKENESS = 0.55  # to some guess, for a spelling that nothing else vouches for
CHUNK = 2000

_Voucher = tuple[str, float]  # a source's title and trust

_HEADER = f"""Names and loanwords, built by `jname build`. Each spelling ends in its source:
E: ENAMDICT/JMnedict, (C) Electronic Dictionary Research and Development Group, CC BY-SA 4.0
U: UniDic, (C) The UniDic Consortium, under the BSD licence in CREDITS.md
{ENGLISH_MARK} marks an English reading, and {GUESS_MARK} the place of a guess.
This file is CC BY-SA 4.0."""


class PublicList:
    def __init__(self, folder: Path, guesser: Guesser, witnesses: Iterable[Pair]) -> None:
        """`witnesses` vouch for a source's spellings, but add none of their own."""
        self._path = folder / "dictionaries" / PUBLIC_LIST
        self._guesser = guesser
        self._kana = Kana(folder)
        self._phonotactics = Phonotactics(folder, self._kana)
        self._english = EnglishReading(folder)
        self._witnessed = {(name_key(p.name), s) for p in witnesses for s in p.spellings}

    def write(self, public: Public) -> None:
        attested: dict[str, dict[str, list[_Voucher]]] = defaultdict(lambda: defaultdict(list))
        for voucher, pairs in (
            (("UniDic", LOANWORD_TRUST), public.loanwords),
            (("UniDic", UNIDIC_TRUST), public.unidic_names),
            (("ENAMDICT", ENAMDICT_TRUST), public.enamdict),
        ):
            for name, [katakana], _ in pairs:
                attested[name][katakana].append(voucher)
        names, rows = [*attested], []
        for start in trange(0, len(names), CHUNK, desc="Weighing the dictionary"):
            chunk = names[start : start + CHUNK]
            for name, guesses in zip(chunk, self._guesser.guess(chunk), strict=True):
                if entries := self._entries(name, attested[name], guesses):
                    rows.append((name, " ".join(entries)))
        write_table(self._path, _HEADER, rows)

    def _entries(
        self, name: str, attested: Mapping[str, list[_Voucher]], guesses: Sequence[Reading]
    ) -> list[str]:
        odds = {guess.katakana: guess.probability or 0 for guess in guesses}
        guessed = [self._kana.sounds(katakana) for katakana in odds]
        phonemes = self._guesser.pronunciations.get(name)
        weights: dict[str, float] = {}
        for katakana, vouchers in attested.items():
            sounds = self._clean_sounds(katakana)
            titles, trusts = map(list, zip(*vouchers, strict=True))
            is_english = self._english.fits(phonemes, sounds)
            trusts += [ENGLISH_TRUST] * is_english
            trusts += [WITNESS_TRUST] * ((name, katakana) in self._witnessed)
            likeness = max(Levenshtein.normalized_similarity(sounds, other) for other in guessed)
            is_clipped = guesses[0].katakana[:-2].startswith(katakana)  # ヘリコ
            if sounds and (len(trusts) > 1 or (likeness >= MIN_LIKENESS and not is_clipped)):
                entry = katakana + PUBLIC_TITLES[titles[0]] + ENGLISH_MARK * is_english
                weights[entry] = max(odds.get(katakana, 0), UNRANKED * likeness) * prod(trusts)
        best = guesses[0]
        if weights and best.katakana not in attested:
            chance = odds[best.katakana]
            if best.source is Source.GUESS or chance > max(weights.values()):
                weights[GUESS_MARK] = chance
        return sorted(weights, key=lambda entry: -weights[entry])

    def _clean_sounds(self, katakana: str) -> str:
        """Nothing for a malformed spelling, or one in kana that are no longer used."""
        sounds = self._kana.sounds(katakana)
        return sounds if self._phonotactics.spell(sounds) == katakana else ""
