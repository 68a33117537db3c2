"""What a word's transcription adds to its readings, and to the notes on its name."""

from collections.abc import Iterable

from jname.core.parsing.parser import Token
from jname.core.result import SURE, Readings, Source, UnreadableName
from jname.core.translation import _


def weighed(token: Token, readings: Readings) -> Readings:
    """Return the readings of a word's Latin form, made no surer than that form is."""
    transcript = token.transcript
    if not transcript or readings[0].source is Source.CUSTOM:
        return readings
    best = readings[0].probability
    also = [each._replace(probability=each.probability * best) for each in transcript.also]
    language = "" if transcript.is_borrowed else transcript.language
    first, *others = (reading._replace(language=language) for reading in readings)
    found = []
    for reading in [first, *also, *others]:
        reading = reading._replace(probability=reading.probability * transcript.certainty)
        if transcript.certainty < SURE:
            reading = reading._replace(source=Source.UNSURE, dictionary="")
        found.append(reading)
    return tuple(found)


def guessed_spellings(tokens: Iterable[Token]) -> tuple[str, ...]:
    """Return a note that invites the Latin spelling, if any word's had to be guessed."""
    guesses = []
    for token in tokens:
        if token.transcript and token.transcript.certainty < SURE:
            guesses.append(token.word.title())
    if not guesses:
        return ()
    note = _("I had to guess the vowels: {words}. If that is wrong, type it in Latin letters.")
    return (note.format(words=", ".join(guesses)),)


def unknown_reading(text: str) -> UnreadableName:
    message = _("I don't know how {name} is read. Please type it in Latin letters.")
    return UnreadableName(message.format(name=text))
