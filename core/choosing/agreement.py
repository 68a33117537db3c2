"""Orders a word's attested spellings by how they agree with a language's reading of it."""

from collections.abc import Sequence

from jname.core.choosing.joining import with_b
from jname.core.dictionaries.name_lists import OWN_TITLE
from jname.core.languages.catalogue import ENGLISH
from jname.core.languages.language_file import Language
from jname.core.result import Reading, Readings, Source
from jname.core.rewriting.engine import Word

_LIKELY = 0.1  # A fainter guess is no evidence of how a name is written.


def agreeing(language: Language, ruled: Reading, attested: Readings) -> Readings:
    """The attested spellings that say what the rules say. The language picks ヴ or ブ."""
    outline = language.outline(ruled.katakana)
    return tuple(
        Reading(
            ruled.katakana if with_b(katakana) == with_b(ruled.katakana) else katakana,
            source if source is Source.DICTIONARY else Source.RULES,
            dictionary,
            language.code,
        )
        for katakana, source, dictionary, *_ in attested
        if language.outline(katakana) == outline
    )


def agreeing_with_any(languages: Sequence[Language], word: str, attested: Readings) -> Readings:
    """Exact matches come first. None is labelled, since other languages use these accents too."""
    rulings = [(each, ruled) for each in languages for ruled in each.read(Word(word))[:1]]
    found = [
        agreed._replace(language="")
        for reading in attested
        for each, ruled in rulings
        for agreed in agreeing(each, ruled, (reading,))
    ]
    exact = {ruled.katakana for _, ruled in rulings}
    return tuple(sorted(found, key=lambda reading: reading.katakana not in exact))


def in_language(
    language: Language, ruled: Readings, entries: Readings, guesses: Readings
) -> Readings:
    """For a word whose language is known, and whose dictionary entries all disagree with it."""
    return agreeing(language, ruled[0], _likely(guesses)) + ruled + entries + guesses[:1]


def by_accents(
    languages: Sequence[Language], word: str, exact: Readings, bare: Readings, guesses: Readings
) -> Readings:
    """For an accented word whose entries, with its accents and without, agree with no language.

    An English reading of the bare letters comes after the guess, since Lukáš is not Lucas.
    """
    is_english = bare and (bare[0].language == ENGLISH or bare[0].dictionary == OWN_TITLE)
    rest = guesses[:1] + bare if is_english else bare
    return agreeing_with_any(languages, word, _likely(guesses)) + exact + rest + guesses


def _likely(guesses: Readings) -> Readings:
    return tuple(guess for guess in guesses if (guess.probability or 0) >= _LIKELY)
