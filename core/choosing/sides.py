"""Divides any spelling of a name into its family and given names."""

from collections.abc import Sequence

from jname.core.parsing.own_spelling import OwnSpellings
from jname.core.parsing.parser import SPACE
from jname.core.result import Fields, Part, Result, Role, Sides


def sides_of(result: Result, katakana: str, own: OwnSpellings) -> Sides:
    """Divide any spelling of a result's name into its family and given names.

    A title is left out, and a suffix goes with the family name, as in a passport.
    """
    parts = result.parts
    if katakana == result.katakana and all(part.role is not Role.WHOLE for part in parts):
        family = _joined(parts, Role.FAMILY, Role.SUFFIX)
        return Sides(family, _joined(parts, Role.GIVEN, Role.MIDDLE), _joined(parts, Role.GIVEN))
    titles, suffixes = (_joined(parts, role).split(SPACE) for role in (Role.TITLE, Role.SUFFIX))
    words = katakana.split(SPACE)
    names = SPACE.join(word for word in words if word not in (*titles, *suffixes))
    sides = divided(result.fields, names, own)
    with_suffix = [sides.family, *(word for word in words if word in suffixes)]
    return sides._replace(family=SPACE.join(filter(None, with_suffix)))


def divided(name: Fields, katakana: str, own: OwnSpellings) -> Sides:
    """Divide a spelling between the family and given names, by how each sounds."""
    words = [word for word in katakana.split(SPACE) if word]
    given, family = own.divide(f"{name.given} {name.middle}", name.family, words)
    called, _ = own.divide(name.given, name.middle, given)
    return Sides(SPACE.join(family), SPACE.join(given), SPACE.join(called or given))


def _joined(parts: Sequence[Part], *roles: Role) -> str:
    chosen = (part for part in parts if part.role in roles)
    return "".join(part.joiner + part.readings[0].katakana for part in chosen)[1:]
