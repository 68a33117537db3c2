"""Builds replies, and keeps them inside the smallest platform's limits."""

from dataclasses import replace
from string import Formatter, punctuation

from jname.bot.messages import File, Reply, Span, SpanStyle
from jname.core.translation import _

MAX_TEXT = 2000  # Discord's message
MAX_CAPTION = 1024  # Telegram's text beside a file
MAX_ALERT = 200  # Telegram's answer to a press, which only the presser sees
_MARKUP = 8  # the most that an adapter puts around a span
_ESCAPED = frozenset(punctuation)


def bold(text: str) -> Span:
    return Span(text, SpanStyle.BOLD)


def italic(text: str) -> Span:
    return Span(text, SpanStyle.ITALIC)


def code(text: str) -> Span:
    return Span(text, SpanStyle.CODE)


def spans(*pieces: str | Span) -> tuple[Span, ...]:
    """Turn pieces into spans. Plain pieces that touch become one, and empty ones are dropped."""
    merged: list[Span] = []
    for piece in pieces:
        span = Span(piece) if isinstance(piece, str) else piece
        if merged and span.style is merged[-1].style is SpanStyle.PLAIN:
            merged[-1] = Span(merged[-1].text + span.text)
        elif span.text:
            merged.append(span)
    return tuple(merged)


def filled(sentence: str, **fields: str | Span | tuple[Span, ...]) -> tuple[Span, ...]:
    """Like `str.format`, for fields that have a style."""
    pieces: list[str | Span] = []
    for text, name, _spec, _conversion in Formatter().parse(sentence):
        field = fields[name] if name else ()
        pieces.append(text)
        pieces += field if isinstance(field, tuple) else [field]
    return spans(*pieces)


def one_line(text: str) -> str:
    """Drop invisible characters and extra spaces, so that a platform hands it back unchanged."""
    visible = "".join(each for each in text if each.isprintable() or each.isspace())
    return " ".join(visible.split())


def units(text: str) -> int:
    """Return the length in UTF-16, which is how the platforms count."""
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, limit: int) -> str:
    """Cut the text to at most `limit` UTF-16 units, with … where it was cut."""
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def fit(reply: Reply) -> Reply:
    """Cut a reply that is too long, and attach the whole text where a file can go."""
    room = MAX_CAPTION if reply.file else MAX_TEXT
    if _size(reply.spans) <= room:
        return reply
    if reply.file or reply.replaces or reply.buttons:
        return replace(reply, spans=_cut(reply.spans, room))
    see_file = Span("\n" + _("The file has all of it."))
    kept = _cut(reply.spans, MAX_CAPTION - _size((see_file,)))
    return replace(reply, spans=(*kept, see_file), file=File("jname.txt", reply.text.encode()))


def _size(text: tuple[Span, ...]) -> int:
    """Return the most that the text can take once an adapter has marked it up and escaped it."""
    return sum(_MARKUP + sum(map(_width, span.text)) for span in text)


def _width(character: str) -> int:
    return 2 if character in _ESCAPED or character > "\uffff" else 1


def _cut(text: tuple[Span, ...], room: int) -> tuple[Span, ...]:
    """Keep as much as fits the room, and end it with …"""
    room -= _MARKUP + 1
    for i, span in enumerate(text):
        room -= _MARKUP
        for end, character in enumerate(span.text):
            room -= _width(character)
            if room < 0:
                return (*text[:i], Span(span.text[:end] + "…", span.style))
    return text
