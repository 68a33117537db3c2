"""Turns replies into HTML. The templates escape all that they are given."""

from base64 import b64encode
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import PurePath

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from jname.bot.messages import File, Option, Span, SpanStyle
from jname.core.translation import _, current_language

_LINE_WIDTHS = (5, 7, 10, 16)  # the kana that fit a line at each of name.css's sizes
_LONGEST_LINE = 10
_CONTENT_TYPES = {
    ".csv": "text/csv",
    ".gif": "image/gif",
    ".ogg": "audio/ogg",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def render(template: str, **values: object) -> str:
    language = current_language().replace("_", "-")
    return _TEMPLATES.get_template(template).render(language=language, **values)


def html(template: str, **values: object) -> web.Response:
    return web.Response(text=render(template, **values), content_type="text/html")


def content_type(file: File) -> str:
    return _CONTENT_TYPES.get(PurePath(file.name).suffix, "application/octet-stream")


def _data_url(file: File) -> str:
    """An address that holds the file itself, so that the server need keep no copy."""
    return f"data:{content_type(file)};base64,{b64encode(file.data).decode()}"


def _lines(text: Sequence[Span]) -> list[list[Span]]:
    """The spans of each line that is not empty. A block keeps its own line breaks."""
    lines: list[list[Span]] = [[]]
    for span in text:
        pieces = [span.text] if span.style is SpanStyle.BLOCK else span.text.split("\n")
        for index, piece in enumerate(pieces):
            if index:
                lines.append([])
            if piece:
                lines[-1].append(Span(piece, span.style))
    return [line for line in lines if line]


def _size_step(katakana: str) -> int:
    """How small to set a spelling, from 1 to 5: on one line if it is short, or else on two."""
    width = len(katakana)
    if width > _LONGEST_LINE:
        longest_word = max(map(len, katakana.split("・"))) + 1
        width = max(_LONGEST_LINE, longest_word, 2 * width // 3)
    return 1 + bisect_left(_LINE_WIDTHS, width)


def _translated_choices(option: Option) -> list[tuple[str, str]]:
    return sorted((option.translate_choice(label, value), value) for label, value in option.choices)


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals["_"] = _
_TEMPLATES.filters.update(
    content_type=content_type,
    data_url=_data_url,
    lines=_lines,
    size_step=_size_step,
    translated_choices=_translated_choices,
)
