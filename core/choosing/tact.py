"""Between near-equal readings of a word, prefers the harmless one."""

from jname.core.japanese.rude_words import RudeWords
from jname.core.result import Readings

_NEAR = 0.6  # of the best reading's probability


def harmless_first(readings: Readings, rude_words: RudeWords) -> Readings:
    """The readings, with a harmless rival first if the best one sounds rude."""
    best = readings[0]
    for rival in readings[1:]:
        if rival.probability < _NEAR * best.probability:
            break
        if rude_words.warnings(best.katakana) and not rude_words.warnings(rival.katakana):
            return (rival, *(reading for reading in readings if reading is not rival))
    return readings
