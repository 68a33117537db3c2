"""Whose habits of spelling the ranker is asked to follow."""

from enum import Enum, IntEnum


class Tag(IntEnum):
    """What the ranker is told of a training pair. Sources spell differently."""

    WIKIDATA = 0
    OWN = 1
    CONVERTER = 2
    ENAMDICT = 3
    UNIDIC = 4
    SAID_IN_ENGLISH = 5  # The spelling follows the word's English pronunciation.


class Style(Enum):
    """A blend of the tags, in their order, chosen on development names."""

    COMMON = (1.0, 0.0, 0.0, 0.0, 0.0, 0.0)  # as the word is written, whoever bears it
    POPULAR = (0.6, 0.4, 0.0, 0.0, 0.0, 0.1)  # as English speakers who bear it say it
    CAREFUL = (0.0, 0.75, 0.0, 0.25, 0.0, 0.0)  # as its own language says it
    ENGLISH = (0.0, 0.5, 0.5, 0.0, 0.0, 0.5)  # as an English speaker reads it aloud
