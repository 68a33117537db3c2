"""Spans as Discord's Markdown, and the same text back again."""

import re
from collections.abc import Sequence
from itertools import groupby

from jname.bot.messages import Span, SpanStyle

_INVISIBLE = "\u200b"
# Formatting and mentions anywhere; the signs inside any address or :emoji:; and headings, quotes
# and lists at the start of a line.
_SIGNS = re.compile(r"[\\*_~|`\[<@]|[.:](?=\S)|(?<=\S)/|^[ \t]*(?:[#>-]|\d+\.)", re.MULTILINE)
_MARKED = re.compile(r"```\n(.*?)```|`([^`]+)`|\\(.)|\*", re.DOTALL)
_HEADING = "# "
_EMPHASIS = {SpanStyle.BOLD: "**", SpanStyle.ITALIC: "*"}


def markdown(spans: Sequence[Span]) -> str:
    runs = groupby(spans, key=_inline_style)
    content = "".join(_mark("".join(span.text for span in run), style) for style, run in runs)
    if spans and spans[0].style is SpanStyle.TITLE:
        return _HEADING + content
    return content


def plain(content: str) -> str:
    """Return the text that `markdown` was given."""
    return _MARKED.sub(_unmarked, content.removeprefix(_HEADING))


def _unmarked(found: re.Match[str]) -> str:
    block, code, escaped = found.groups()
    if block:
        return block.replace(f"`{_INVISIBLE}", "`")
    return code or escaped or ""


def _inline_style(span: Span) -> SpanStyle:
    """Return a span's style. A title is code inside a heading, since a tap copies code."""
    return SpanStyle.CODE if span.style is SpanStyle.TITLE else span.style


def _mark(text: str, style: SpanStyle) -> str:
    # Backslashes mean nothing in code, so a backtick there needs other care.
    if style is SpanStyle.BLOCK and text:
        return "```\n" + text.replace("`", f"`{_INVISIBLE}") + "```"
    if style is SpanStyle.CODE and text.strip() and "`" not in text:
        return f"`{text}`"
    escaped = _SIGNS.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    words = escaped.strip()  # emphasis must touch them
    if style in _EMPHASIS and words:
        return escaped.replace(words, f"{_EMPHASIS[style]}{words}{_EMPHASIS[style]}", 1)
    return escaped
