"""Splits typed text into the words of a name."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import read_yaml
from jname.core.datafiles.patterns import substitution
from jname.core.japanese.kana import Kana
from jname.core.parsing.characters import LETTER, plain
from jname.core.parsing.own_spelling import OwnSpellings, Spelt
from jname.core.parsing.roles import Parted, Roles
from jname.core.parsing.short_words import ShortWords
from jname.core.parsing.unmixing import Unmixer
from jname.core.parsing.words import Rest, WordFinder, is_kana
from jname.core.result import Fields, Reading, Role, Source, UnreadableName
from jname.core.translation import N_, _, either

MAX_LENGTH = 100
SPACE, HYPHEN = "・", "＝"

_SPACED_OUT = re.compile(rf"(?<!\w)(?:{LETTER}[ _·•*~-]+){{3,}}{LETTER}(?![\w.'])")
_BROKEN = re.compile("[\ud800-\udfff\ufffd]")  # half of an emoji, or a byte that was not decoded
_BROKEN_NOTE = N_("a broken character")
_ADDITIONS = (Role.TITLE, Role.SUFFIX)


class Transcript(NamedTuple):
    """What is known of a word that was put into Latin letters."""

    language: str
    certainty: float = 1.0  # that the Latin letters are right
    also: tuple[Reading, ...] = ()  # of another kind, each with its standing beside the best
    is_borrowed: bool = False  # The language only lends its rules, as Tamil does to Telugu.


class Token(NamedTuple):
    """One word of a name."""

    text: str
    word: str  # lower-case
    joiner: str = SPACE  # what stands before it
    pieces: tuple[Token, ...] = ()  # of Mary-Jane or DarkWolf, unless it is read whole
    fixed: tuple[Reading, ...] = ()  # kana and initials need no look-up
    usual: tuple[Reading, ...] = ()  # a particle's, unless a language says otherwise
    role: Role = Role.GIVEN
    transcript: Transcript | None = None  # if `word` is the Latin form of `text`


class Name(NamedTuple):
    """A parsed name: its words, and what was left out."""

    text: str
    key: str
    tokens: list[Token]
    left_out: tuple[str, ...] = ()  # letters and digits
    scripts: tuple[str, ...] = ()  # that cannot be read
    # Whether a comma or fields stated the roles, and the given name was put first. Otherwise
    # they are guessed from the words' places, and the order is as typed.
    parted: bool = False

    @property
    def written(self) -> str:
        """The name's own words, without all that was left out."""
        return " ".join(token.text for token in self.tokens)

    def notes(self) -> tuple[str, ...]:
        """What was left out. Raises UnreadableName if that is everything."""
        if self.tokens and not (self.left_out or self.scripts):
            return ()
        scripts = either(self.scripts[:3])
        if not self.tokens:
            raise UnreadableName(self._refusal(scripts))
        left_out = ", ".join(dict.fromkeys(self.left_out)).removesuffix(".")
        notes = []
        if left_out:
            notes.append(_("Left out: {text}.").format(text=left_out))
        if scripts:
            notes.append(_("Left out the {scripts}, which I can't read.").format(scripts=scripts))
        return tuple(notes)

    def _refusal(self, scripts: str) -> str:
        """Say why a text with no readable word is no name."""
        if scripts:
            message = _("I can't read {scripts}. Please type the name in Latin letters.")
            return message.format(scripts=scripts)
        if not self.text.strip():
            cause = _("The name is empty.")
        elif self.left_out == (_(_BROKEN_NOTE),):
            cause = _("That has a broken character, and no letters.")
        elif not self.left_out:
            cause = _("That has only emoji or symbols, and no letters.")
        elif all(text.isdigit() for text in self.left_out):
            cause = _("That has only digits, and no letters.")
        else:
            cause = _("I found no letters there that spell a name.")
        return cause + " " + _("Give me a name such as Michael.")


def within_limit(text: str) -> str:
    """The text, trimmed. An accent counts with its letter, however it was typed."""
    text = text.strip()
    if len(text) > MAX_LENGTH and (
        len(text) > MAX_LENGTH * 3 or len(unicodedata.normalize("NFC", text)) > MAX_LENGTH
    ):
        message = _("That is too long: the limit is {limit} characters.")
        raise UnreadableName(message.format(limit=MAX_LENGTH))
    return text


class Parser:
    """Cleans typed text, and parses it into a name."""

    def __init__(self, folder: Path, kana: Kana) -> None:
        stages = (Unmixer, WordFinder, Roles, OwnSpellings, ShortWords)
        sections = read_yaml(folder / "input/input.yaml").sections(
            "rewrites", *(section for stage in stages for section in stage.SECTIONS)
        )
        self._rewrites = [substitution(*step.row(2)) for step in sections["rewrites"].items()]
        self._unmixer = Unmixer(sections)
        self._finder = WordFinder(sections, self.clean)
        self.short_words = ShortWords(sections, kana)
        self._roles = Roles(sections, self.short_words)
        self.own_spellings = OwnSpellings(sections, kana)

    def key(self, text: str) -> str:
        """What two ways of typing one name have in common."""
        return name_key(self.clean(text)) or text.strip()

    def clean(self, text: str) -> str:
        """Make the letters plain, apply the rewrites, and put each word into one script."""
        text = _SPACED_OUT.sub(_closed_up, plain(text))
        for old, new in self._rewrites:
            if old.search(text):  # Much quicker than a substitution that finds nothing.
                text = old.sub(new, text)
        return self._unmixer.unmix(unicodedata.normalize("NFC", text))

    def parse(self, typed: str | Fields, *, keeps_scripts: bool = False) -> Name:
        """Parse a name. Raises UnreadableName only if the text is too long.

        Words that need transcribing are left out, unless it `keeps_scripts`.
        """
        text, rest = str(typed), Rest(keeps_scripts)
        within_limit(text)
        if _BROKEN.search(text):
            text = _BROKEN.sub("\ufffd", text)
            rest.left_out.append(_(_BROKEN_NOTE))
        cleaned = self.clean(text.strip())
        if isinstance(typed, Fields):
            parted, tokens = self._of_fields(typed, rest)
        else:
            parted = self._roles.of_text(self._groups(cleaned, rest))
            tokens = self._name_tokens(parted)
        if rest.kana:
            tokens = self._spelt_as_given(tokens, rest)
        left_out, scripts = (*rest.left_out, *parted.degrees), (*dict.fromkeys(rest.scripts),)
        return Name(
            text, name_key(cleaned) or text.strip(), tokens, left_out, scripts, parted.known
        )

    def _of_fields(self, fields: Fields, rest: Rest) -> tuple[Parted, list[Token]]:
        """Parse a name that comes in fields.

        Kana with as many words as the field that holds it spells that field.
        """
        words, spellings = [], {}
        for role, text in zip((Role.GIVEN, Role.MIDDLE, Role.FAMILY), fields, strict=True):
            start = len(rest.kana)
            groups = self._groups(self.clean(text.strip()), rest)
            words.append([word for group in groups for word in group])
            if len(rest.kana) - start == len(words[-1]):
                spellings[role] = dict(zip(words[-1], rest.kana[start:], strict=True))
                del rest.kana[start:]
        parted = self._roles.of_fields(*words)
        tokens = self._name_tokens(parted)
        for index, token in enumerate(tokens):
            if kana := spellings.get(token.role, {}).get(token.text):
                tokens[index] = _as_typed(token, _kana(kana))
        return parted, tokens

    def _groups(self, text: str, rest: Rest) -> list[list[str]]:
        """The words between commas. The kana of “Tom トム” is a spelling, unlike “Tom スミス”."""
        groups = self._finder.groups(text, rest)
        kana = [word for group in groups for word in group if is_kana(word)]
        if not kana:
            return groups
        others = [[word for word in group if not is_kana(word)] for group in groups]
        words = [word for group in others for word in group]
        if words and self.own_spellings.match(words, [*map(_kana, kana)], set_off=False):
            rest.kana += kana
            return others
        return groups

    def _spelt_as_given(self, tokens: list[Token], rest: Rest) -> list[Token]:
        """Give the tokens the kana that was typed beside them, or leave it out if unlike."""
        names = [i for i, token in enumerate(tokens) if token.role not in _ADDITIONS]
        first, last = names[0], names[-1] + 1
        if len(rest.kana) == len(tokens):
            first, last = 0, len(tokens)
        words = [token.text for token in tokens[first:last]]
        spelt = self.own_spellings.match(words, [*map(_kana, rest.kana)], set_off=True)
        if spelt is None:
            rest.left_out += rest.kana
            return tokens
        return [*tokens[:first], *_fixed(tokens[first:last], spelt), *tokens[last:]]

    def _name_tokens(self, parted: Parted) -> list[Token]:
        words = ["", *(word for word, _role in parted.words), ""]
        return [
            self._token(word, role, SPACE, words[i], words[i + 2])
            for i, (word, role) in enumerate(parted.words)
        ]

    def _pieces(self, pieces: list[str], role: Role, joiner: str, first: str) -> tuple[Token, ...]:
        words = ["", *pieces, ""]
        return tuple(
            self._token(word, role, joiner if i else first, words[i], words[i + 2])
            for i, word in enumerate(pieces)
        )

    def _token(self, text: str, role: Role, joiner: str, before: str, after: str) -> Token:
        """Make a word's token. Its neighbours tell whether it is a particle or a title."""
        word = text.lower()
        if "-" in text:
            pieces = self._pieces(text.split("-"), role, HYPHEN, joiner)
            return Token(text, word, joiner, pieces, role=role)
        if is_kana(text):
            return Token(text, word, joiner, fixed=(Reading(_kana(text), Source.TYPED),), role=role)
        if role is Role.SUFFIX:
            return Token(text, word, joiner, fixed=self.short_words.suffix(word), role=role)
        fixed, usual = self.short_words.read(text, before, after)
        humps = [] if fixed or usual else self.short_words.humps(text)
        pieces = self._pieces(humps, role, SPACE, joiner) if humps else ()
        return Token(text, word, joiner, pieces, fixed, usual, role)


def _fixed(tokens: Sequence[Token], spelt: Spelt) -> list[Token]:
    """The tokens with their katakana. Those that it does not spell one by one become one."""
    own, katakana = list(tokens[spelt.start : spelt.end]), spelt.katakana
    if len(own) != len(katakana):
        text = " ".join(token.text for token in own)
        role = own[0].role if own[0].role is own[-1].role else Role.WHOLE
        own, katakana = [Token(text, text.lower(), role=role)], [SPACE.join(katakana)]
    return [*tokens[: spelt.start], *map(_as_typed, own, katakana), *tokens[spelt.end :]]


def _as_typed(token: Token, katakana: str) -> Token:
    return token._replace(pieces=(), fixed=(Reading(katakana, Source.TYPED),), usual=())


def _closed_up(letters: re.Match[str]) -> str:
    return re.sub(r"[\W_]", "", letters[0])


def _kana(text: str) -> str:
    return re.sub("[^ァ-ー＝]", "", text.replace("-", HYPHEN))


def name_key(text: str) -> str:
    """What every list keeps a clean name under: lower case, no apostrophes, single spaces."""
    if text.isalpha():
        return text.lower()
    if text.replace(" ", "").isalpha():
        return " ".join(text.lower().split())
    kept = (c if c == "-" or unicodedata.category(c)[0] in "LMN" else " " for c in text if c != "'")
    words = (word.strip("-") for word in "".join(kept).lower().split())
    return " ".join(filter(None, words))
