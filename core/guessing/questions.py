"""What the guesser is asked, and what it answers."""

from collections.abc import Sequence
from typing import NamedTuple

from jname.core.guessing.styles import Style
from jname.core.result import Mix


class Question(NamedTuple):
    text: str  # lower-case Latin letters, with any hyphens and apostrophes
    mix: Mix
    style: Style


class Guess(NamedTuple):
    katakana: str
    probability: float
    sounds: Sequence[str]  # each letter's
