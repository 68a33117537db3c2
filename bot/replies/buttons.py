"""What a button carries: its action, who asked for the reply, and one argument.

Nothing is kept between a reply and a press, so buttons outlive the process that made them.
"""

import hashlib
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from jname.bot.messages import Button, Caller, Refusal
from jname.bot.replies.layout import clip
from jname.core.translation import _

ANONYMOUS = ""
MAX_LABEL = 80
MAX_ARGUMENT = 51  # what the code and the owner leave of Telegram's 64 bytes


class Code(StrEnum):
    """Old messages hold these letters, so each keeps its meaning for good.

    When a button can no longer read its old messages, it gets a new letter, and the old one is
    answered as out of date. Those are p and e.
    """

    PICK = "a"
    MORE = "m"
    WARNING = "!"
    FORMS = "f"
    EXPLAIN = "x"
    TRACE = "r"
    SAVE = "s"
    CARD = "c"
    STROKES = "w"
    KANJI = "k"
    KANJI_PICK = "j"
    KANJI_CHOICES = "h"
    KANJI_CARD = "d"
    CORRECTIONS = "l"
    UNCORRECT = "u"
    SETTING = "S"
    NICKNAME = "N"
    DESK_CARDS = "t"
    WORKSHEETS = "o"
    LISTEN = "v"


class ButtonData(NamedTuple):
    """The parts of “code:owner:argument”."""

    code: str
    owner: str
    argument: str

    @classmethod
    def parse(cls, data: str) -> "ButtonData":
        code, _colon, rest = data.partition(":")
        owner, _colon, argument = rest.partition(":")
        return cls(code, owner, argument)


class Stale(Refusal):
    """A button that can no longer do what it says."""

    def __init__(self) -> None:
        super().__init__(_("That button is out of date. Send the command again."))


def button(label: str, code: Code, caller: Caller, argument: str = "") -> Button:
    return Button(clip(label, MAX_LABEL), f"{code}:{owner_tag(caller)}:{argument}")


def rows(buttons: Sequence[Button], width: int) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(buttons[i : i + width]) for i in range(0, len(buttons), width))


def owner_tag(caller: Caller) -> str:
    """Return what stands for the caller in a button."""
    identity = caller.person.id or caller.address
    return digest(identity) if identity else ANONYMOUS


def digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=5).hexdigest()


def number(argument: str) -> int:
    """Read a button's argument as a number. Raises Stale."""
    if not argument.isdecimal():
        raise Stale
    return int(argument)
