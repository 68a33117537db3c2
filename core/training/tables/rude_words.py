"""Builds from JMdict the table of words that a reader takes as vulgar or derogatory."""

import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from jname.core.datafiles.sorted_table import write_table
from jname.core.japanese.kana import TO_KATAKANA
from jname.core.japanese.rude_words import RUDE_WORDS
from jname.core.result import Offence

_HEADER = """\
Words whose first sense is vulgar or derogatory. Built by `jname build`; do not edit.
Drawn from JMdict, © EDRDG, https://www.edrdg.org. Licence: CC BY-SA 3.0."""
_FIRST_SENSE_TAGS = """
    SELECT idseq, text FROM (SELECT idseq, min(ID) AS sid FROM Sense GROUP BY idseq)
    JOIN misc USING (sid)
"""
_READINGS = "SELECT idseq, text, ID IN (SELECT kid FROM KNP) FROM Kana"  # the last: is it common?
_KINDS = {"vulgar": Offence.OBSCENE, "derogatory": Offence.INSULTING}  # by a tag's first word
_FORGOTTEN = {"archaism", "archaic", "obscure", "obsolete", "rare", "historical"}
_WORD = re.compile("[ァ-ー]{2,}")


def build_rude_words(folder: Path, edrdg: Path) -> None:
    """Write the table, without forgotten words and those that sound like a common, harmless one."""
    tags = defaultdict(set)
    with closing(sqlite3.connect(edrdg)) as database:
        for entry, tag in database.execute(_FIRST_SENSE_TAGS):
            tags[entry].add(tag.split()[0])
        readings = database.execute(_READINGS).fetchall()
    rude, everyday = {}, set()
    for entry, reading, is_common in readings:
        word = reading.translate(TO_KATAKANA)
        kinds = [kind for tag, kind in _KINDS.items() if tag in tags[entry]]
        if kinds and tags[entry].isdisjoint(_FORGOTTEN) and _WORD.fullmatch(word):
            rude[word] = kinds[0]
        elif is_common and not kinds:
            everyday.add(word)
    write_table(folder / RUDE_WORDS, _HEADER, ((w, rude[w]) for w in rude.keys() - everyday))
