"""Tells from all the words of a name which language the doubtful ones may belong to."""

from collections.abc import Sequence

from jname.core.choosing.lexicon import is_trusted
from jname.core.languages.catalogue import Languages
from jname.core.languages.language_file import Language
from jname.core.parsing.characters import is_latin
from jname.core.parsing.parser import Token
from jname.core.result import Readings


def context_of(
    tokens: Sequence[Token], records: Sequence[Readings], languages: Languages
) -> Language | None:
    """The strongest evidence wins: a family name, a telltale spelling, a model, then accents."""
    found = [(t.word, entries) for t, entries in zip(tokens, records, strict=True) if not t.fixed]
    words = [word for word, _ in found]
    doubtful = [word for word, entries in found if not is_trusted(entries)]
    if language := languages.of_full_name(words):
        return language
    for recognise, candidates in ((languages.clear, words), (languages.likely, doubtful)):
        for word in candidates:
            language = recognise(word)
            if language and (language.has_shape or not is_latin(word)):
                return language
    accented = (word for word in words if is_latin(word) and not word.isascii())
    return next(filter(None, map(languages.of_accents, accented)), None)


def with_given_name_joined(tokens: Sequence[Token], language: Language) -> Sequence[Token]:
    """Kim Soo Hyun, as Kim Soo-hyun."""
    start = 1 if language.is_family_and_given(tokens[0].word, [t.word for t in tokens[1:]]) else 0
    first, second = tokens[start : start + 2]
    given = Token(f"{first.text} {second.text}", f"{first.word}-{second.word}")
    return [*tokens[:start], given, *tokens[start + 2 :]]
