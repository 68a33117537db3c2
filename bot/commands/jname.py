"""/jname, and the buttons that choose among its spellings."""

from collections.abc import Iterator
from dataclasses import replace
from os.path import commonprefix

from jname.bot.commands import tools
from jname.bot.commands.alternatives import alternatives, english_reading
from jname.bot.commands.lookup import Lookup, look_up, look_up_again
from jname.bot.commands.trust import WARNING_SIGN, Trust, discreet_warning, trust_in
from jname.bot.dispatch.context import Context
from jname.bot.messages import Alternative, Caller, NameView, Press, Reply, Request, Span
from jname.bot.replies.buttons import Code, button, rows
from jname.bot.replies.heading import ShownName
from jname.bot.replies.layout import clip, one_line, spans
from jname.bot.replies.packing import fits, pack, unpack
from jname.core import Converter
from jname.core.translation import _

_MAX_LINE = 300
_SHORT_SPELLING = 10


async def jname(context: Context, request: Request) -> Reply:
    """Answer with a name's spelling. One that gets a warning is private where it can be."""
    caller = request.caller
    lookup = look_up(context, caller, request.options, request.subject, request.chosen.get(0, ""))
    reply = _reply(context, caller, lookup, discreet=caller.is_overheard)
    is_warned = caller.can_whisper and bool(context.converter.warnings(lookup.shown.katakana))
    return replace(reply, private=is_warned or request.options.get("private") == "true")


async def pick(context: Context, press: Press, argument: str) -> Reply:
    """Show the button's spelling in its message, and offer the one before as the way back."""
    caller = press.caller
    before = look_up_again(context, caller, ShownName.read(press.text, context.converter))
    lookup = before.choosing(unpack(argument, _candidates(context, caller, before)))
    previous = before.shown.katakana
    if not fits(previous) and previous not in _candidates(context, caller, lookup):
        previous = ""  # No button could lead back to it.
    return replace(_reply(context, caller, lookup, discreet=True, previous=previous), replaces=True)


def _candidates(context: Context, caller: Caller, lookup: Lookup) -> Iterator[str]:
    """Yield what a button may stand for, if its spelling was too long to carry."""
    yield from lookup.spellings
    english = english_reading(context, caller, lookup)
    for other in alternatives(context.converter, lookup, english):
        yield other.katakana


def text_of(
    converter: Converter, lookup: Lookup, trust: Trust, *, discreet: bool
) -> tuple[Span, ...]:
    """Write the reply's text. A `discreet` one does not say what a warning is about."""
    lines = [trust.line, *trust.notes]
    if trust.tip:
        lines.append(trust.tip)
    warnings = converter.warnings(lookup.shown.katakana)
    if warnings and discreet:
        lines[0] = discreet_warning()
    else:
        lines[1:1] = [WARNING_SIGN + warning.message for warning in warnings]
    body = "\n".join(clip(one_line(line), _MAX_LINE) for line in lines)
    return spans(*lookup.shown.heading(converter), "\n", body)


def _reply(
    context: Context, caller: Caller, lookup: Lookup, *, discreet: bool, previous: str = ""
) -> Reply:
    converter, shown = context.converter, lookup.shown.katakana
    english = english_reading(context, caller, lookup)
    trust = trust_in(lookup, english, converter)
    view = NameView(
        name=lookup.shown.name,
        katakana=shown,
        romaji=converter.kana.romaji(shown),
        language=trust.language,
        certainty=trust.certainty,
        remarks=(trust.line, *trust.notes),
        warnings=tuple(warning.message for warning in converter.warnings(shown)),
        alternatives=tuple(alternatives(converter, lookup, english, previous)),
        tools=tools.buttons(tools.ALL, caller),
    )
    choices = [
        button(_label(other, shown), Code.PICK, caller, pack(other.katakana))
        for other in view.alternatives
    ]
    if discreet and view.warnings:
        choices.insert(0, button(WARNING_SIGN + _("Why?"), Code.WARNING, caller))
    text = text_of(converter, lookup, trust, discreet=discreet)
    return Reply(text, (*rows(choices, 2), tools.buttons(tools.UNDER_A_NAME, caller)), view=view)


def _label(other: Alternative, shown: str) -> str:
    """Label an alternative's button. A phone has room for the romaji only on a short one."""
    label = difference(other.katakana, shown)
    if len(other.katakana) <= _SHORT_SPELLING:
        label += f" {other.romaji}"
    if other.language:
        label += f" ({other.language})"
    return label


def difference(katakana: str, shown: str) -> str:
    """Shorten a long spelling to the part where it differs from the one that is `shown`."""
    if len(katakana) <= 2 * _SHORT_SPELLING:
        return katakana
    same = len(commonprefix([katakana, shown]))  # noqa: RUF071
    start = max(katakana.rfind("・", 0, same) + 1, same - _SHORT_SPELLING)
    rest = clip(katakana[start:], 2 * _SHORT_SPELLING)
    return f"…{rest}" if start else rest
