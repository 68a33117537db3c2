"""Builds the tables of rules/languages/: what is known of Japanese names, and origins."""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import jamdict_data
import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance.Levenshtein import distance

from jname.core.choosing.joining import with_b
from jname.core.datafiles.sorted_table import write_table
from jname.core.dictionaries.name_lists import Dictionaries
from jname.core.japanese.kana import Kana
from jname.core.japanese.phonotactics import Phonotactics
from jname.core.languages.catalogue import Languages
from jname.core.languages.language_file import Language
from jname.core.languages.letter_model import runs, score
from jname.core.languages.origins import ORIGINS
from jname.core.parsing.characters import is_latin
from jname.core.result import Readings
from jname.core.rewriting.engine import RuleList, Word
from jname.core.rewriting.speller import Speller
from jname.core.training import sources

_RUNS_KEPT = 12_000
_FOREIGN = 3.0  # A foreign word counts for this many bearers of a Japanese name.
_RARE = 0.2  # A name with no more bearers than this is left to its runs.
_CAUTION = 1.0  # Log odds: taking a foreign name for Japanese is the worse mistake.
_SCALE = 100
_PERSON = 20  # A name that someone bears counts for this many that are only listed.
_WELL_KNOWN = 4 * _PERSON  # Below this, one famous Sōrin would claim every Sorin.


def build_recognition(folder: Path) -> None:
    """Write the three tables, from the folder's dictionaries and languages."""
    kana = Kana(folder)
    languages = Languages(folder, kana, Speller(Phonotactics(folder, kana), RuleList([])))
    pairs = sources.own_pairs(folder)
    names = {pair.name for pair in pairs if pair.name.isascii() and pair.name.isalpha()}
    japanese, attested = languages.by_code["ja"], _japanese_names()
    weights = _japanese_weights(japanese, attested, names)
    write_table(
        folder / "languages/ja.tsv",
        "Runs of letters, weighted for Japanese names and against others; = marks a whole word.\n"
        "Built by `jname build` from ENAMDICT (EDRDG, CC BY-SA), UniDic and CMUdict.",
        ((run, str(weight)) for run, weight in weights.items()),
    )
    write_table(
        folder / "languages/ja_names.tsv",
        "Japanese names whose usual reading their romaji hides, with each common reading.\n"
        "Built by `jname build` from ENAMDICT (EDRDG, CC BY-SA).",
        _hidden_readings(japanese, attested),
    )
    dictionaries = Dictionaries(folder, kana)
    rows = ((n, " ".join(_origins(n, dictionaries.lookup(n), languages, kana))) for n in names)
    write_table(
        folder / ORIGINS,
        "Common names' further spellings, with the one language whose reading each agrees with.\n"
        "Built by `jname build`.",
        (row for row in rows if row[1]),
    )


def _origins(name: str, entries: Readings, languages: Languages, kana: Kana) -> Iterator[str]:
    """Spellings that are just one language's reading, and no mere variants of the first."""
    claims = defaultdict(set)
    for language in languages.foreign:
        if len(entries) > 1 and language.leeway and all(map(is_latin, language.reader.letters)):
            for reading in language.established(name)[:1] or language.read(Word(name))[:1]:
                claims[with_b(reading.katakana)].add(language.code)
    for entry in entries[1:]:
        codes = claims[with_b(entry.katakana)]
        change = distance(kana.romaji(entry.katakana), kana.romaji(entries[0].katakana))
        if len(codes) == 1 and change > 1 and not entry.language:
            yield f"{entry.katakana} {min(codes)}"


def _hidden_readings(japanese: Language, attested: Counter[str]) -> Iterator[tuple[str, str]]:
    """Kosuke is nearly always コウスケ, and Kenichi ケンイチ."""
    readings: dict[str, Counter[str]] = defaultdict(Counter)
    for word, count in attested.items():
        if word.isascii() and "-" not in word and japanese.fits(word):
            short = _shortened(word).replace("'", "")
            readings[short][_read(japanese, word)] += count
    for short, counts in readings.items():
        (usual, most), *_ = ranked = counts.most_common(2)
        if most >= _WELL_KNOWN and short == _shortened(short) and usual != _read(japanese, short):
            yield short, " ".join(katakana for katakana, count in ranked if count * 4 >= most)


def _read(language: Language, word: str) -> str:
    return language.read(Word(word))[0].katakana


def _japanese_weights(
    japanese: Language, attested: Counter[str], english: set[str]
) -> dict[str, int]:
    examples = _examples(japanese, attested) | dict.fromkeys(english, -_FOREIGN)
    examples = {w: n for w, n in sorted(examples.items()) if w.isascii() and japanese.fits(w)}
    counts = Counter(run for word in examples for run in runs(word))
    fitted = _fit(examples, [run for run, count in counts.items() if count > 3])
    strongest = sorted(fitted, key=lambda run: -abs(fitted[run]) * counts[run] ** 0.25)
    fitted = _fit(examples, sorted({"^", *strongest[:_RUNS_KEPT]}))
    fitted["^"] -= _CAUTION
    weights = {run: round(weight * _SCALE) for run, weight in fitted.items()}
    mistaken = (w for w, n in examples.items() if abs(n) > _RARE and score(w, weights) * n <= 0)
    return weights | {f"={word}": 1 if examples[word] > 0 else -1 for word in mistaken}


def _examples(japanese: Language, attested: Counter[str]) -> dict[str, float]:
    """Japanese names by their bearers, up to five, and foreign words, below zero."""
    typed: Counter[str] = Counter()
    for word, count in attested.items():
        typed.update(dict.fromkeys(_typed_forms(word.replace("'", "")), count))
    bearers = {word: count / _PERSON for word, count in typed.items() if len(word) > 2}
    public = sources.public_pairs()
    # CMUdict lists Tanaka too, and Kato is Japanese although ENAMDICT has a foreign one.
    rivals = {word: 2 for word, _ in sources.pronunciations()}
    for name, spellings, *_ in public.enamdict + public.unidic_names:
        is_alike = name in bearers and japanese.fits(name) and _read(japanese, name) in spellings
        rivals[name] = 1 if is_alike else 10
    rivals |= {pair.name: 100 for pair in public.loanwords}
    foreign = {word: -_FOREIGN for word, needed in rivals.items() if bearers.get(word, 0) < needed}
    return {word: min(count, 5.0) for word, count in bearers.items()} | foreign


def _japanese_names() -> Counter[str]:
    """Romaji names, and how well each is attested."""
    query = """
        SELECT gloss.text, type.text FROM NETransGloss gloss JOIN NETransType type USING (tid)
        JOIN NETranslation sense ON sense.ID = tid
        WHERE type.text IN ('person', 'surname', 'given', 'masc', 'fem')
        AND sense.idseq IN (SELECT idseq FROM NEKanji)"""
    counts: Counter[str] = Counter()
    with closing(sqlite3.connect(jamdict_data.JAMDICT_DB_PATH)) as database:
        for gloss, kind in database.execute(query):
            for word in gloss.partition("(")[0].lower().split():
                counts[word] += _PERSON if kind == "person" else 1
    return counts


def _shortened(word: str) -> str:
    """Without long vowels. Hiroo and Inoue have none: each is made of two words."""
    return re.sub("(^t?o)o|(u)u|(o)u(?!e$|chi$)", r"\1\2\3", word)


def _typed_forms(word: str) -> set[str]:
    """ENAMDICT writes Honma and Satou; their bearers may write Homma, Sato and Satoh."""
    short = _shortened(word)
    return {word, short, re.sub("n(?=[bmp])", "m", short), re.sub("o[ou](?![aiueoy])", "oh", word)}


def _fit(examples: Mapping[str, float], features: Sequence[str]) -> dict[str, float]:
    """Logistic regression by Adagrad. An example's sign is its class, and its size its weight."""
    index = {run: i for i, run in enumerate(features)}
    pairs = [(i, index[r]) for i, word in enumerate(examples) for r in runs(word) if r in index]
    rows, columns = np.array(pairs).T
    signed = np.array([*examples.values()])
    weights: NDArray[np.float64] = np.zeros(len(features))
    squares = np.full(len(features), 1.0)
    for _ in range(300):
        scores = np.bincount(rows, weights[columns], len(signed))
        errors = np.abs(signed) * ((1 + np.tanh(scores / 2)) / 2 - (signed > 0))
        gradient = np.bincount(columns, errors[rows], len(features)) + 2 * weights
        squares += gradient**2
        weights = weights - 0.3 * gradient / np.sqrt(squares)
    return dict(zip(features, weights.tolist(), strict=True))
