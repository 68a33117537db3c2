"""Between near-equal readings of a word, prefers the harmless one."""

from jname.core.japanese.rude_words import RudeWords
from jname.core.result import Readings

_NEAR = 0.6  # of the best reading's probability


def harmless_first(readings: Readings, rude_words: RudeWords) -> Readings:
    best, *others = readings
    rivals = [other for other in others if other.probability >= _NEAR * best.probability]
    if rivals and rude_words.warnings(best.katakana):
        for rival in rivals:
            if not rude_words.warnings(rival.katakana):
                return (rival, *(reading for reading in readings if reading is not rival))
    return readings
