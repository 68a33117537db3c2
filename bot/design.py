"""The choices that make a card. They stand apart from the imaging code, which is slow to load."""

from enum import StrEnum
from typing import NamedTuple

from jname.core.translation import N_

SEAL_ADVICE = N_(
    "People usually carve one name, most often the family name. "
    "To register a seal, it must match a name on your residence record."
)


class Look(StrEnum):
    WAVES = "waves"
    PLAIN = "plain"
    SEAL = "seal"


class Format(StrEnum):
    PNG = "png"
    SVG = "svg"
    PDF = "pdf"


class Design(NamedTuple):
    look: Look = Look.WAVES
    vertical: bool = False  # a seal always is
    format: Format = Format.PNG
