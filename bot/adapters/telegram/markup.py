"""Spans as Telegram's entities. The text goes as it is, so nothing needs escaping."""

import re
from collections.abc import Iterator

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity

from jname.bot.messages import Reply, Span, Style

_TYPES = {
    Style.BOLD: MessageEntity.BOLD,
    Style.ITALIC: MessageEntity.ITALIC,
    Style.CODE: MessageEntity.CODE,
    Style.BLOCK: MessageEntity.PRE,
}
_MAX_ENTITIES = 100  # Telegram ignores the rest
# Outside code, Telegram makes live links of @names, /commands and addresses.
_LINK = re.compile(r"((?<![A-Za-z0-9])[@/][\w@]+|(?<![\w.-])[\w.-]*\w(?:\.[A-Za-z]{2}|://)\S*)")


def entities(reply: Reply) -> list[MessageEntity]:
    found, offset = [], 0
    for span in _without_links(reply):
        length = units(span.text)
        if span.style in _TYPES and length:
            found.append(MessageEntity(_TYPES[span.style], offset, length))
        offset += length
    return found if len(found) <= _MAX_ENTITIES else [MessageEntity(MessageEntity.PRE, 0, offset)]


def keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    rows = [[InlineKeyboardButton(b.label, callback_data=b.data) for b in r] for r in reply.buttons]
    return InlineKeyboardMarkup(rows) if rows else None


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _without_links(reply: Reply) -> Iterator[Span]:
    for span in reply.spans:
        if span.style in (Style.CODE, Style.BLOCK):
            yield span
        else:
            for i, text in enumerate(_LINK.split(span.text)):
                yield Span(text, Style.CODE if i % 2 else span.style)
