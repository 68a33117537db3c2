"""Spellings that people give: one typed in kana or romaji, and the admin's custom.yaml."""

import re
from collections.abc import Sequence

from jname.core.datafiles.documents import Document, Node
from jname.core.japanese.kana import Kana
from jname.core.parsing.parser import HYPHEN, SPACE, Parser, within_limit
from jname.core.result import UnreadableName
from jname.core.rewriting.engine import RuleList
from jname.core.rewriting.notation import Rule
from jname.core.translation import N_, _

MAX_RULES = 1_000  # in one file

_WORD = re.compile(r"(-?)([^\s・\"“”「」-]+)")
_KANA_WORD = re.compile("(?![ーッァィゥェォャュョヮヵヶ])(?:[ァ-ヺ]|(?<![ーッン])ー)+")
_EXAMPLE = N_("Write it in kana or romaji, such as マイケル or maikeru.")


def given_katakana(text: str, parser: Parser, kana: Kana) -> str:
    """Return a typed spelling in katakana. Raises UnreadableName unless it is kana or romaji."""
    katakana = ""
    for hyphen, word in _WORD.findall(parser.clean(within_limit(text))):
        if katakana:
            katakana += HYPHEN if hyphen else SPACE
        katakana += _word_in_katakana(word, kana)
    if not katakana:
        raise _with_example(_("The spelling is empty."))
    return katakana


def _word_in_katakana(word: str, kana: Kana) -> str:
    if _KANA_WORD.fullmatch(word):
        return word
    try:
        katakana = kana.from_romaji(word)
    except ValueError as error:
        cause = _("I can't spell '{word}': {cause}.").format(word=word, cause=error)
        raise _with_example(cause) from None
    if not _KANA_WORD.fullmatch(katakana):
        raise _with_example(_("'{word}' is not a Japanese spelling.").format(word=word))
    return katakana


def _with_example(cause: str) -> UnreadableName:
    return UnreadableName(f"{cause} {_(_EXAMPLE)}")


def read_custom(
    documents: Sequence[Document], parser: Parser, kana: Kana
) -> tuple[dict[str, str], RuleList]:
    """Return the names by their keys, and the rules. Later documents win. Raises RulesError."""
    names: dict[str, str] = {}
    rules: list[Rule] = []
    for document in documents:
        sections = document.yaml().sections("names", "rules")
        names |= _names(sections["names"], parser, kana)
        if len(sections["rules"].items()) > MAX_RULES:
            raise sections["rules"].error(f"there are too many rules: the limit is {MAX_RULES:,}")
        rules += RuleList.parse(sections["rules"]).rules
    return names, RuleList(rules)


def _names(section: Node, parser: Parser, kana: Kana) -> dict[str, str]:
    names: dict[str, str] = {}
    for name, node in section.mapping().items():
        with node.blamed():
            katakana = given_katakana(node.text(), parser, kana)
        if names.setdefault(parser.key(name), katakana) != katakana:
            raise node.error(f"'{name}' is listed twice, with different spellings")
    return names
