"""Tells whether a name is written twice, in two scripts, as “Ahmed أحمد” is."""

from collections.abc import Sequence
from pathlib import Path

from jname.core.datafiles.documents import read_yaml
from jname.core.datafiles.patterns import Rewrites
from jname.core.parsing.characters import romanised
from jname.core.parsing.parser import Name, Token
from jname.core.parsing.words import is_kana

_ALIKE = 65  # percent
_FULL_NAME = 2  # words


class Repetitions:
    def __init__(self, folder: Path) -> None:
        """Raises RulesError."""
        sections = read_yaml(folder / "input/two_scripts.yaml").sections("skeleton")
        self._skeleton = Rewrites(sections["skeleton"])

    def says_it_all(self, beside: Sequence[Token], transcribed: Name) -> bool:
        """Return whether the words `beside` the other script are the whole name by themselves."""
        from rapidfuzz.fuzz import token_sort_ratio  # Most names never need it.

        texts = {token.text for token in beside}
        foreign = [token for token in transcribed.tokens if token.text not in texts]
        if not foreign:
            return True
        if not beside:
            return False
        in_name = {token.text for token in transcribed.tokens if not token.fixed}
        if sum(text in in_name or is_kana(text) for text in texts) >= _FULL_NAME:
            return True
        one, other = _in_latin(foreign), _in_latin(beside)
        if token_sort_ratio(one, other) >= _ALIKE:
            return True
        return self._skeleton.apply(one) == self._skeleton.apply(other)


def _in_latin(tokens: Sequence[Token]) -> str:
    words = [token.fixed[0].katakana if token.fixed else token.word for token in tokens]
    return " ".join(map(romanised, words))
