"""Settles the roles and the order of a name's words, by the customs of its language."""

from collections.abc import Sequence
from typing import NamedTuple

from jname.core.languages.language_file import Language
from jname.core.parsing.characters import is_latin
from jname.core.parsing.parser import Token, name_key
from jname.core.result import Order, Role

_NAMES = (Role.GIVEN, Role.MIDDLE, Role.FAMILY)
_PLACES = {
    Order.GIVEN_FIRST: {Role.TITLE: 0, Role.FAMILY: 2, Role.SUFFIX: 3},
    Order.FAMILY_FIRST: {Role.TITLE: -1, Role.FAMILY: 0, Role.SUFFIX: 3},
}


class Customs(NamedTuple):
    roles: list[Role]  # one for each token
    order: Order | None  # None keeps the order as typed


def customs(tokens: Sequence[Token], languages: Sequence[Language | None], parted: bool) -> Customs:
    """`languages` holds the likeliest of each word that tells one. `parted` is as in `Name`."""
    roles = [token.role for token in tokens]
    names = [index for index, role in enumerate(roles) if role in _NAMES]
    if len(names) < 2 or not languages or not (language := languages[-1]):
        return Customs(roles, None)
    # Capitals mark the family name of “Min LEE”.
    is_guessed = not parted and len({tokens[index].text.isupper() for index in names}) == 1
    if not all(each and each.family_first for each in languages):
        if is_guessed and language.has_two_surnames:
            _add_first_surname(tokens, roles, language)
        return Customs(roles, None)
    if is_guessed and _leads_with_family(tokens[names[0]], tokens[names[-1]], language):
        for index in names:
            roles[index] = Role.GIVEN
        roles[names[0]] = Role.FAMILY
    given = [index for index in names if roles[index] is not Role.FAMILY]
    for index in given:
        is_middle = language.is_called_by_last and index != given[-1]
        roles[index] = Role.MIDDLE if is_middle else Role.GIVEN
    return Customs(roles, Order.FAMILY_FIRST if parted else None)


def arranged(roles: Sequence[Role], order: Order | None, given_only: bool) -> list[int]:
    """The places of the words to be written, in turn. With no given name, all of them."""
    places = list(range(len(roles)))
    if given_only and Role.GIVEN in roles:
        return [place for place in places if roles[place] is Role.GIVEN]
    if order:
        places.sort(key=lambda place: _PLACES[order].get(roles[place], 1))
    return places


def _leads_with_family(first: Token, last: Token, language: Language) -> bool:
    """The commoner family name is taken for one. In Latin letters, many put it last."""
    first_rank, last_rank = (language.names.family_rank(name_key(t.word)) for t in (first, last))
    if last_rank is None:
        return first_rank is not None or not is_latin(first.word)
    return first_rank is not None and first_rank <= last_rank


def _add_first_surname(tokens: Sequence[Token], roles: list[Role], language: Language) -> None:
    """García is no middle name in Ana García Ruiz."""
    index = roles.index(Role.FAMILY) - 1 if Role.FAMILY in roles else 0
    if index < 1 or roles[index] is not Role.MIDDLE:
        return
    if language.names.family_rank(name_key(tokens[index].word)) is not None:
        roles[index] = Role.FAMILY
        while roles[index - 1] is Role.MIDDLE and tokens[index - 1].usual:  # its particles
            index -= 1
            roles[index] = Role.FAMILY
