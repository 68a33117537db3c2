"""Spans as Discord's Markdown, and the same text back again."""

import re
from collections.abc import Sequence
from itertools import groupby

from jname.bot.messages import Span, Style

_INVISIBLE = "\u200b"
# Formatting and mentions anywhere; the signs inside any address or :emoji:; and headings, quotes
# and lists at the start of a line.
_SIGNS = re.compile(r"[\\*_~|`\[<@]|[.:](?=\S)|(?<=\S)/|^[ \t]*(?:[#>-]|\d+\.)", re.MULTILINE)
_MARKED = re.compile(r"```\n(.*?)```|`([^`]+)`|\\(.)|\*", re.DOTALL)
_HEADING = "# "
_EMPHASIS = {Style.BOLD: "**", Style.ITALIC: "*"}


def markdown(spans: Sequence[Span]) -> str:
    runs = groupby(spans, key=_inline_style)
    content = "".join(_mark("".join(span.text for span in run), style) for style, run in runs)
    if spans and spans[0].style is Style.TITLE:
        return _HEADING + content
    return content


def plain(content: str) -> str:
    """The text that `markdown` was given."""
    return _MARKED.sub(
        lambda found: (found[1] or "").replace(f"`{_INVISIBLE}", "`") or found[2] or found[3] or "",
        content.removeprefix(_HEADING),
    )


def _inline_style(span: Span) -> Style:
    """A title is code inside a heading, since a phone copies code at a tap."""
    return Style.CODE if span.style is Style.TITLE else span.style


def _mark(text: str, style: Style) -> str:
    # Backslashes mean nothing in code, so a backtick there needs other care.
    if style is Style.BLOCK and text:
        return "```\n" + text.replace("`", f"`{_INVISIBLE}") + "```"
    if style is Style.CODE and text.strip() and "`" not in text:
        return f"`{text}`"
    escaped = _SIGNS.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    if style in _EMPHASIS and (core := escaped.strip()):
        return escaped.replace(core, f"{_EMPHASIS[style]}{core}{_EMPHASIS[style]}", 1)
    return escaped
