"""Builds what tells languages apart: the model of Japanese names, and spellings' origins."""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import jamdict_data
import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance.Levenshtein import distance

from jname.core.agreement import agreeing
from jname.core.characters import is_latin
from jname.core.dictionary import OWN_LISTS, Dictionaries
from jname.core.engine import RuleList, Word
from jname.core.kana import Kana
from jname.core.language import Language
from jname.core.languages import Languages
from jname.core.letter_model import runs
from jname.core.origins import ORIGINS
from jname.core.pairs import read_pairs
from jname.core.phonotactics import Phonotactics
from jname.core.result import Readings
from jname.core.speller import Speller
from jname.core.table import write_table
from jname.core.training import sources

_RUNS_KEPT = 12_000
_CAUTION = 1.0  # Log odds: taking a foreign name for Japanese is the worse mistake.
_SCALE = 100
_PERSON = 20  # A name that someone bears counts for this many that are only listed.


def build_recognition(folder: Path) -> None:
    """Write languages/ja.tsv and origins.tsv, from the folder's dictionaries and languages."""
    kana = Kana(folder)
    languages = Languages(folder, kana, Speller(Phonotactics(folder, kana), RuleList([])))
    write_table(
        folder / "languages/ja.tsv",
        "Runs of letters, weighted for Japanese names and against others. Built by `jname build`\n"
        "from ENAMDICT (EDRDG, CC BY-SA), UniDic and CMUdict.",
        ((run, str(weight)) for run, weight in _japanese_weights(languages.by_code["ja"]).items()),
    )
    dictionaries = Dictionaries(folder, kana)
    names = {p.name for own in OWN_LISTS for p in read_pairs(folder / "dictionaries" / own)}
    rows = ((n, " ".join(_origins(n, dictionaries.lookup(n), languages, kana))) for n in names)
    write_table(
        folder / ORIGINS,
        "Common names' further spellings, with the one language whose reading each agrees with.\n"
        "Built by `jname build`.",
        (row for row in rows if row[1]),
    )


def _origins(name: str, entries: Readings, languages: Languages, kana: Kana) -> Iterator[str]:
    """Spellings that one language explains, and that are no mere variants of the first."""
    claims: dict[str, list[str]] = {}
    for language in languages.writing(name):
        if len(entries) > 1 and language.leeway and all(map(is_latin, language.reader.letters)):
            ruled = language.established(name) + language.read(Word(name))
            for reading in agreeing(language, ruled, entries):
                claims.setdefault(reading.katakana, []).append(language.code)
    for entry in entries[1:]:
        codes = claims.get(entry.katakana, [])
        if (
            len(codes) == 1
            and not entry.language
            and distance(kana.romaji(entry.katakana), kana.romaji(entries[0].katakana)) > 1
        ):
            yield f"{entry.katakana} {codes[0]}"


def _japanese_weights(japanese: Language) -> dict[str, int]:
    own = _japanese_names()
    words = [*sources.enamdict(), *sources.unidic(), *sources.pronunciations()]
    foreign = {word for word, _ in words if own[word] < 2 * _PERSON}  # CMUdict has Tanaka too.
    examples = {word: min(count / _PERSON, 5.0) for word, count in own.items()}
    examples |= dict.fromkeys(foreign, -3.0)
    examples = {w: n for w, n in sorted(examples.items()) if w.isascii() and japanese.fits(w)}
    counts = Counter(run for word in examples for run in runs(word))
    weights = _fit(examples, [run for run, count in counts.items() if count > 3])
    strongest = sorted(weights, key=lambda run: -abs(weights[run]) * counts[run] ** 0.25)
    weights = _fit(examples, sorted({"^", *strongest[:_RUNS_KEPT]}))
    weights["^"] -= _CAUTION
    return {run: round(weight * _SCALE) for run, weight in weights.items()}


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
            for word in gloss.partition("(")[0].lower().replace("'", "").split():
                for spelling in _typed_forms(word):
                    counts[spelling] += _PERSON if kind == "person" else 1
    return counts


def _typed_forms(word: str) -> set[str]:
    """ENAMDICT writes Honma and Satou; their bearers may write Homma, Sato and Satoh."""
    short = re.sub("(?<=o)[ou]|(?<=u)u", "", word)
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
