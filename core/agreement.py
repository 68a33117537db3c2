"""Orders a word's attested spellings by how they agree with a language's reading of it."""

from collections.abc import Sequence

from jname.core.engine import Word
from jname.core.language import Language
from jname.core.result import Reading, Readings, Source


def agreeing(language: Language, ruled: Readings, attested: Readings) -> Readings:
    """The attested spellings that say what the rules say, labelled with the language."""
    outlines = {language.outline(reading.katakana) for reading in ruled} if attested else set()
    return tuple(
        _labelled(reading, language)
        for reading in attested
        if language.outline(reading.katakana) in outlines
    )


def in_language(
    language: Language, ruled: Readings, entries: Readings, guesses: Readings
) -> Readings:
    """For a word whose language is known, and whose dictionary entries all disagree with it."""
    return (*agreeing(language, ruled, guesses), *ruled, *entries, *guesses[:1])


def with_guess(place: int, entries: Readings, guesses: Readings) -> Readings:
    """For entries that look dated or foreign."""
    return entries[:place] + guesses[:1] + entries[place:]


def by_accents(
    languages: Sequence[Language], word: str, entries: Readings, guesses: Readings
) -> Readings:
    """For a word that the dictionary has only without its accents: Ángel is not Angel."""
    attested = (*entries, guesses[0])
    exact: list[Reading] = []
    loose: list[Reading] = []
    for language in languages:
        ruled = language.read(Word(word))
        for reading in agreeing(language, ruled, attested):
            (exact if reading.katakana == ruled[0].katakana else loose).append(reading)
    order = [reading.katakana for reading in attested]
    if len(languages) > 1:
        exact, loose = ([r._replace(language="") for r in found] for found in (exact, loose))
    exact.sort(key=lambda reading: order.index(reading.katakana))
    return (*exact, *loose, *attested)


def _labelled(reading: Reading, language: Language) -> Reading:
    if reading.source is Source.DICTIONARY:
        return reading._replace(language=language.code)
    return Reading(reading.katakana, Source.RULES, language=language.code)
