"""Checks the kanji allow-list against KANJIDIC2, and finds in JMdict the words to avoid."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from math import log10
from pathlib import Path

from jname.core.datafiles.documents import Node
from jname.core.datafiles.patterns import substitution
from jname.core.japanese.ateji import read_sections
from jname.core.japanese.kana import TO_KATAKANA, Kana

_KANJI_HEADER = """\
# The allowed kanji. Built from kanji.yaml by `jname build`; do not edit.
# Readings and meanings are from KANJIDIC2, © EDRDG, https://www.edrdg.org. Licence: CC BY-SA 3.0.
# Columns, between TABs: kanji, reading, the sounds it can stand for, cost, meaning.
"""
_AVOIDED_HEADER = """\
# Words that neighbouring kanji must not make. Built from kanji.yaml by `jname build`; do not edit.
# Drawn from JMdict and JMnedict, © EDRDG, https://www.edrdg.org. Licence: CC BY-SA 3.0.
"""
# With a cost: a reading that only names use is harder to guess.
_READINGS = """
    SELECT value, 0.15 FROM nanori JOIN character c ON cid = c.ID WHERE literal = ?1
    UNION SELECT value, 0 FROM reading JOIN rm_group g ON gid = g.ID JOIN character c ON cid = c.ID
    WHERE literal = ?1 AND r_type IN ('ja_on', 'ja_kun') ORDER BY 2 DESC, 1
"""
_MEANINGS = """
    SELECT value FROM meaning m JOIN rm_group g ON gid = g.ID JOIN character c ON cid = c.ID
    WHERE literal = ? AND m_lang = '' ORDER BY m.rowid
"""
_SENSES = """
    SELECT k.text, g.text FROM Kanji k JOIN Sense s USING (idseq)
    JOIN (SELECT sid, text FROM SenseGloss UNION ALL SELECT sid, text FROM misc) g ON sid = s.ID
    WHERE k.text GLOB ?
"""
_GIVEN_NAMES = """
    SELECT DISTINCT k.text, r.text FROM NEKanji k JOIN NEKana r USING (idseq)
    JOIN NETranslation t USING (idseq) JOIN NETransType y ON tid = t.ID
    WHERE y.text IN ('given', 'fem', 'masc')
"""
_FAMILIAR = 300  # given names; a reading that fewer use costs more
_TENFOLD_RARER = 0.2  # the cost of being so


def build_kanji(folder: Path, edrdg: Path) -> None:
    """Write kanji.tsv and kanji_avoided.tsv.

    Raises RulesError at a kanji that has a grim sense, or is not as KANJIDIC2 has it.
    """
    sections = read_sections(folder)
    grim_words = "|".join(word.text() for word in sections["grim"].items())
    grim = re.compile(rf"\b(?:{grim_words})", re.IGNORECASE)
    with closing(sqlite3.connect(edrdg)) as database:
        names = database.execute(_GIVEN_NAMES).fetchall()
        rows = sorted(_rows(database, sections, Kana(folder), grim, names))
        words = _avoided(database, {row[0] for row in rows}, grim, {text for text, _ in names})
    words |= {word.text() for word in sections["avoided"].items()}
    _write(folder / "generated/kanji.tsv", _KANJI_HEADER, rows)
    _write(folder / "generated/kanji_avoided.tsv", _AVOIDED_HEADER, sorted(words))


def _rows(
    database: sqlite3.Connection,
    sections: dict[str, Node],
    kana: Kana,
    grim: re.Pattern[str],
    names: list[tuple[str, str]],
) -> Iterator[str]:
    """Check each allowed kanji, and yield a row for each of its readings."""
    said = defaultdict(list)  # how the given names that hold each kanji are read
    for text, reading in names:
        for character in set(text):
            said[character].append(reading.translate(TO_KATAKANA))
    long_vowels = [substitution(*step.row(2)) for step in sections["long"].items()]
    for cost, group in sections["kanji"].mapping().items():
        for character, entry in group.mapping().items():
            listed, meaning = (cell.text() for cell in entry.row(2))
            meanings = [value for (value,) in database.execute(_MEANINGS, [character])]
            readings = _readings(database, character, kana)
            for each in meanings:
                if grim.search(each):
                    raise entry.error(f"{character} can mean '{each}'")
            if meaning not in meanings:
                raise entry.error(f"KANJIDIC2 gives {character} only as: {'; '.join(meanings)}")
            for romaji in listed.split():
                if romaji not in readings:
                    raise entry.error(f"KANJIDIC2 reads {character} only as: {', '.join(readings)}")
                katakana, extra = readings[romaji]
                extra += _rarity(sum(katakana in reading for reading in said[character]))
                sounds = kana.sounds(katakana)
                heard = {sounds, *(pattern.sub(long, sounds) for pattern, long in long_vowels)}
                total = f"{float(cost) + extra:.2f}"
                yield "\t".join([character, katakana, " ".join(sorted(heard)), total, meaning])


def _rarity(given_names: int) -> float:
    """Return the cost of a reading that so many given names have: 0.5 for none, 0 for 300."""
    return _TENFOLD_RARER * max(0, log10(_FAMILIAR / (given_names + 1)))


def _readings(
    database: sqlite3.Connection, character: str, kana: Kana
) -> dict[str, tuple[str, float]]:
    """Return each reading's katakana and cost by its romaji, without endings written in kana."""
    readings = {}
    for written, cost in database.execute(_READINGS, [character]):
        stem = written.partition(".")[0].strip("-").translate(TO_KATAKANA)
        if not stem.endswith("ッ"):
            readings[kana.romaji(stem)] = stem, cost
    return readings


def _avoided(
    database: sqlite3.Connection, allowed: set[str], grim: re.Pattern[str], names: set[str]
) -> set[str]:
    """Return the words that allowed kanji can make, except harmless ones that are given names."""
    any_allowed = f"[{''.join(allowed)}]"
    words = {
        word
        for word, sense in database.execute(_SENSES, [f"{any_allowed * 2}*"])
        if allowed.issuperset(word) and (word not in names or grim.search(sense))
    }
    return {word for word in words if not any(part in words for part in _parts(word))}


def _parts(word: str) -> Iterator[str]:
    """Yield the shorter words inside a word. Avoiding one of them avoids the whole too."""
    for length in range(2, len(word)):
        for start in range(len(word) - length + 1):
            yield word[start : start + length]


def _write(path: Path, header: str, rows: list[str]) -> None:
    path.write_text(header + "".join(f"{row}\n" for row in rows), encoding="utf-8")
