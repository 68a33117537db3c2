"""The buttons that show more about a spelling, and which of them stand where."""

from collections.abc import Sequence

from jname.bot import voice
from jname.bot.messages import Button, Caller
from jname.bot.replies.buttons import Code, button
from jname.core.translation import N_, _

UNDER_A_NAME = (Code.LISTEN, Code.CARD, Code.EXPLAIN, Code.MORE)
BEHIND_MORE = (Code.FORMS, Code.STROKES, Code.KANJI)
ALL = (Code.LISTEN, Code.FORMS, Code.STROKES, Code.CARD, Code.KANJI, Code.EXPLAIN)

_LABELS = {
    Code.LISTEN: N_("Listen"),
    Code.CARD: N_("Card"),
    Code.EXPLAIN: N_("Explain"),
    Code.MORE: N_("More…"),
    Code.FORMS: N_("Forms"),
    Code.STROKES: N_("How to write it"),
    Code.KANJI: N_("Kanji"),
}


def buttons(codes: Sequence[Code], caller: Caller) -> tuple[Button, ...]:
    """A button for each tool that works in this installation."""
    usable = (code for code in codes if code is not Code.LISTEN or voice.is_installed())
    return tuple(button(_(_LABELS[code]), code, caller) for code in usable)
