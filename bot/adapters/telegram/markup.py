"""Spans as Telegram's entities. The text goes as it is, so nothing needs escaping."""

import re
from collections.abc import Iterator
from itertools import groupby

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity

from jname.bot.messages import Reply, Span, SpanStyle
from jname.bot.replies.layout import units

_TYPES = {
    SpanStyle.BOLD: MessageEntity.BOLD,
    SpanStyle.ITALIC: MessageEntity.ITALIC,
    SpanStyle.CODE: MessageEntity.CODE,
    SpanStyle.TITLE: MessageEntity.CODE,  # A message has one size of text.
    SpanStyle.BLOCK: MessageEntity.PRE,
}
_MAX_ENTITIES = 100  # Telegram ignores the rest
# Outside code, Telegram makes live links of @names, /commands, #tags and addresses.
_TAG = re.compile(r"(?<![A-Za-z0-9])[@/#$][\w@]+")
# Any word with a scheme, an IP address, or a dot before what could be a top-level domain.
_ADDRESS = re.compile(r"://|\d\.\d{1,3}\.\d{1,3}\.\d|.\.(?:[A-Za-z]|[^\x00-\x7f]){2}")
_WORD = re.compile(r"\S+")


def entities(reply: Reply) -> list[MessageEntity]:
    found, offset = [], 0
    for span in _without_links(reply):
        length = units(span.text)
        if span.style in _TYPES and length:
            found.append(MessageEntity(_TYPES[span.style], offset, length))
        offset += length
    if len(found) > _MAX_ENTITIES:
        return [MessageEntity(MessageEntity.PRE, 0, offset)]  # in which no link is live
    return found


def keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    rows = [[InlineKeyboardButton(b.label, callback_data=b.data) for b in r] for r in reply.buttons]
    return InlineKeyboardMarkup(rows) if rows else None


def _without_links(reply: Reply) -> Iterator[Span]:
    """Yield the spans with all that could be a link as code. A link may run over several."""
    text = reply.text
    addresses = [word for word in _WORD.finditer(text) if _ADDRESS.search(word[0])]
    links = [*_TAG.finditer(text), *addresses]
    linked = {position for link in links for position in range(*link.span())}
    start = 0
    for span in reply.spans:
        positions = range(start, start + len(span.text))
        start = positions.stop
        if span.style in (SpanStyle.CODE, SpanStyle.TITLE, SpanStyle.BLOCK):
            yield span
            continue
        for is_link, run in groupby(positions, linked.__contains__):
            yield Span("".join(text[i] for i in run), SpanStyle.CODE if is_link else span.style)
