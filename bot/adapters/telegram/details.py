"""Shows a detail inside the message whose button asked for it, so that no new one is posted.

The detail's text goes under the message's own, and its buttons under the message's. The last
button leads back, and says where the message's own text and buttons end, so nothing is stored.
"""

from collections.abc import Sequence
from typing import NamedTuple

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Message, MessageEntity
from telegram.constants import MessageLimit

from jname.bot.adapters.telegram.markup import entities, keyboard
from jname.bot.messages import Reply
from jname.bot.replies.layout import units
from jname.core.translation import _

BACK = "<"  # starts the data of the button that leads back, and of no command's button
_GAP = "\n\n"


class Page(NamedTuple):
    """What a message shows."""

    text: str
    marks: Sequence[MessageEntity] = ()
    rows: Sequence[Sequence[InlineKeyboardButton]] = ()

    @classmethod
    def of(cls, reply: Reply) -> "Page":
        buttons = keyboard(reply)
        return cls(reply.text, entities(reply), buttons.inline_keyboard if buttons else ())

    @property
    def keyboard(self) -> InlineKeyboardMarkup | None:
        return InlineKeyboardMarkup(self.rows) if self.rows else None

    def has_button(self, data: str) -> bool:
        return any(button.callback_data == data for row in self.rows for button in row)


def parts(message: Message) -> tuple[Page, Page]:
    """Split a message into the page that was first sent, and any detail shown under it."""
    text = message.text or message.caption or ""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    last = str(rows[-1][-1].callback_data) if rows else ""
    if not last.startswith(BACK):
        return Page(text, message.entities, rows), Page("")
    length, height, shared = map(int, last.removeprefix(BACK).split(","))
    own = text[:length]
    marks = [mark for mark in message.entities if mark.offset + mark.length <= units(own)]
    detail = f"{own[:shared]}\n{text[length + len(_GAP) :]}".strip()
    return Page(own, marks, rows[:height]), Page(detail, rows=rows[height:])


def with_detail(own: Page, reply: Reply) -> Page:
    """Return the page with `reply` under it, less any first lines that the two have in common."""
    detail = Page.of(reply)
    shared = _shared_lines(own.text, detail.text)
    body = detail.text.removeprefix(shared).lstrip("\n")
    start = units(detail.text) - units(body)
    kept = [mark for mark in detail.marks if mark.offset + mark.length > start]
    is_crowded = len(own.marks) + len(kept) > MessageLimit.MESSAGE_ENTITIES
    if is_crowded or any(mark.offset < start for mark in kept):
        kept = [MessageEntity(MessageEntity.PRE, start, units(body))]  # in which no link is live
    marks = MessageEntity.shift_entities(units(own.text + _GAP) - start, kept)
    data = f"{BACK}{len(own.text)},{len(own.rows)},{len(shared)}"
    back = InlineKeyboardButton(_("« Back"), callback_data=data)
    text = f"{own.text}{_GAP}{body}".strip()
    return Page(text, [*own.marks, *marks], [*own.rows, *detail.rows, [back]])


def _shared_lines(one: str, other: str) -> str:
    shared = []
    for line, twin in zip(one.split("\n"), other.split("\n"), strict=False):
        if line != twin:
            break
        shared.append(line)
    return "\n".join(shared)
