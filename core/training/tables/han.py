"""Builds the readings of Chinese characters, and of Japanese names in kanji."""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from math import log2
from pathlib import Path

import ToJyutping
from opencc import OpenCC
from pypinyin import lazy_pinyin

from jname.core.datafiles.sorted_table import write_table
from jname.core.parsing.characters import HAN, plain
from jname.core.scripts.han import chinese_surnames
from jname.core.scripts.han_tables import BEARER, CHARACTERS, JAPANESE_NAMES, Character, Use
from jname.core.training.unidic import unidic_entries

MAX_READINGS = 3
IN_UNIDIC = 6  # what a reading gains by being common enough for UniDic
IN_SURNAMES = 8  # family names that a character needs to count as Japanese by them alone
_FAINT = 0.1  # of the heaviest reading's weight

_NAME = re.compile(f"(?=.*[{HAN}])[{HAN}ァ-ー]{{1,4}}")
_KINDS = {"surname": "family", "given": "given", "masc": "given", "fem": "given"}
_NAMES = """
    SELECT DISTINCT kanji.text, kana.text, type.text FROM NEKanji kanji
    JOIN NEKana kana USING (idseq) JOIN NETranslation sense USING (idseq)
    JOIN NETransType type ON type.tid = sense.ID"""
_ON_READINGS = """
    SELECT literal, value FROM character JOIN rm_group ON rm_group.cid = character.ID
    JOIN reading ON reading.gid = rm_group.ID WHERE r_type = 'ja_on' ORDER BY reading.rowid DESC"""
_LAWFUL = "SELECT literal FROM character WHERE grade IS NOT NULL"  # in Japanese given names

_CHARACTERS_HEADER = """\
Made by `jname build --step han` from pypinyin, ToJyutping, OpenCC and KANJIDIC2; see CREDITS.md.
A character, then its pinyin, Jyutping, on-reading, use in names and simplified form."""
_NAMES_HEADER = """\
Made by `jname build --step han` from ENAMDICT (EDRDG, CC BY-SA) and UniDic; see CREDITS.md.
A name, its weighted readings as a family name, a comma, and those as a given name."""

_Names = dict[str, dict[str, Counter[str]]]  # each reading's weight, by kind and name


def build_han(folder: Path, edrdg: Path) -> None:
    with closing(sqlite3.connect(edrdg)) as database:
        on_readings = {char: text.strip("-") for char, text in database.execute(_ON_READINGS)}
        lawful = {char for (char,) in database.execute(_LAWFUL)}
        rows = [row for row in database.execute(_NAMES) if row[2] in (*_KINDS, "person")]
    in_surnames = Counter(char for name, _, kind in rows if kind == "surname" for char in name)
    japanese = lawful | {char for char, count in in_surnames.items() if count >= IN_SURNAMES}
    write_table(folder / CHARACTERS, _CHARACTERS_HEADER, _characters(on_readings, japanese))
    names = _weighed([(plain(name), plain(kana), kind) for name, kana, kind in rows])
    write_table(folder / JAPANESE_NAMES, _NAMES_HEADER, _kept(names, folder, japanese))


def _characters(on_readings: dict[str, str], japanese: set[str]) -> Iterator[tuple[str, str]]:
    """Yield a row for each character. `japanese` holds those that Japanese names use."""
    simplify, traditional = OpenCC("t2s").convert, OpenCC("s2t").convert
    for char in map(chr, range(0x3400, 0xA000)):
        is_rare = char < "一"  # in Unicode's Extension A
        if is_rare and not (_is_in(char, "big5hkscs") or _is_in(simplify(char), "gb2312")):
            continue
        is_chinese = _is_in(char, "gb2312") or _is_in(char, "big5")
        is_japanese = _is_in(char, "cp932")
        use = Use.CHINESE
        if is_japanese and not is_chinese:
            use = Use.JAPANESE
        elif char in japanese:
            use = Use.BOTH
        [pinyin] = lazy_pinyin(char)
        [(_, jyutping)] = ToJyutping.get_jyutping_list(traditional(char))
        row = Character(
            pinyin if pinyin.isascii() else "",
            re.sub(r"\d.*", "", jyutping or ""),
            on_readings.get(traditional(char)) or on_readings.get(char, ""),
            use,
            simplify(char).replace(char, ""),
        )
        yield char, ",".join(row).rstrip(",")


def _is_in(char: str, encoding: str) -> bool:
    return bool(char.encode(encoding, "ignore"))


def _weighed(rows: list[tuple[str, str, str]]) -> _Names:
    """Weigh each name's readings by ENAMDICT's people, and by which of them UniDic has.

    ENAMDICT's own order means nothing.
    """
    names: _Names = {"family": defaultdict(Counter), "given": defaultdict(Counter)}
    listed = {
        (_KINDS[kind], name, kana)
        for name, kana, kind in rows
        if kind in _KINDS and _NAME.fullmatch(name) and re.fullmatch("[ァ-ヺー]+", kana)
    }
    spellings = Counter((kind, kana) for kind, _, kana in listed)
    in_unidic = {
        (entry.name_kind, plain(entry.written), entry.reading)
        for entry in unidic_entries()
        if entry.name_kind
    }
    for kind, name, kana in sorted(listed):
        names[kind][name][kana] = min(round(log2(1 + spellings[kind, kana]) / 1.5), IN_UNIDIC - 1)
        if (kind, name, kana) in in_unidic:
            names[kind][name][kana] += IN_UNIDIC
    for name, kana, kind in rows:
        if kind == "person":
            _count_bearer(names, name, kana)
    return names


def _count_bearer(names: _Names, name: str, kana: str) -> None:
    """Split a person's name into a known family name and the rest, and credit those readings."""
    for cut in range(1, len(name)):
        families, givens = names["family"].get(name[:cut], ()), names["given"].get(name[cut:], ())
        for family in families:
            given = kana.removeprefix(family)
            if given != kana and (given in givens or given == name[cut:]):
                names["family"][name[:cut]][family] += BEARER
                if given in givens:
                    names["given"][name[cut:]][given] += BEARER
                return


def _kept(names: _Names, folder: Path, japanese: set[str]) -> Iterator[tuple[str, str]]:
    """Yield the rows of common names, and of family names that could be mistaken for Chinese."""
    surnames, simplify = chinese_surnames(folder), OpenCC("t2s").convert
    for name in names["family"].keys() | names["given"].keys():
        family, given = names["family"][name], names["given"][name]
        looks_chinese = simplify(name[0]) in surnames or not japanese.issuperset(name)
        if max(family.values(), default=0) < IN_UNIDIC and not looks_chinese:
            family = Counter()
        least = IN_UNIDIC - 1 if len(name) <= 2 else IN_UNIDIC
        if max(given.values(), default=0) < least:
            given = Counter()
        if family or given:
            yield name, f"{_written(family)},{_written(given)}".rstrip(",")


def _written(weights: Counter[str]) -> str:
    best = weights.most_common(MAX_READINGS)
    return "".join(f"{kana}{weight}" for kana, weight in best if weight >= best[0][1] * _FAINT)
