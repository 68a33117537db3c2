"""/jname, and the buttons that choose among its spellings."""

from collections.abc import Iterator
from dataclasses import replace
from os.path import commonprefix

from jname.bot.commands import tools
from jname.bot.commands.lookup import Lookup, look_up, look_up_again
from jname.bot.commands.offers import english_reading, offers
from jname.bot.commands.trust import WARNING_SIGN, Trust, discreet_warning, trust_in
from jname.bot.dispatch.context import Context
from jname.bot.messages import Alternative, Caller, NameView, Press, Reply, Request, Span
from jname.bot.replies.buttons import Code, button, rows
from jname.bot.replies.heading import Shown
from jname.bot.replies.layout import clip, one_line, spans
from jname.bot.replies.packing import pack, unpack
from jname.core import Converter
from jname.core.translation import _

_MAX_LINE = 300
_SHORT_SPELLING = 10


async def jname(context: Context, request: Request) -> Reply:
    caller = request.caller
    lookup = look_up(context, caller, request.options, request.subject, request.chosen.get(0, ""))
    reply = _reply(context, caller, lookup, discreet=caller.is_overheard)
    is_warned = caller.can_whisper and bool(context.converter.warnings(lookup.shown.katakana))
    return replace(reply, private=is_warned or request.options.get("private") == "true")


async def pick(context: Context, press: Press, argument: str) -> Reply:
    caller = press.caller
    before = look_up_again(context, caller, Shown.read(press.text, context.converter))
    previous = before.shown.katakana
    lookup = before.choosing(unpack(argument, previous, _candidates(context, caller, before)))
    return replace(_reply(context, caller, lookup, discreet=True, previous=previous), replaces=True)


def _candidates(context: Context, caller: Caller, lookup: Lookup) -> Iterator[str]:
    """What a button may stand for, if its spelling was too long to carry."""
    yield from lookup.spellings
    for offer in offers(context.converter, lookup, english_reading(context, caller, lookup)):
        yield offer.katakana


def text_of(
    converter: Converter, lookup: Lookup, trust: Trust, *, discreet: bool
) -> tuple[Span, ...]:
    """Where others may read it, a `discreet` text does not say what a warning is about."""
    lines = [trust.line, *trust.notes]
    if trust.tip:
        lines.append(trust.tip)
    warnings = converter.warnings(lookup.shown.katakana)
    if warnings and discreet:
        lines[0] = discreet_warning()
    else:
        lines[1:1] = [WARNING_SIGN + warning.message for warning in warnings]
    return spans(
        *lookup.shown.top(converter), *("\n" + clip(one_line(line), _MAX_LINE) for line in lines)
    )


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
        alternatives=tuple(offers(converter, lookup, english, previous)),
        tools=tools.buttons(tools.ALL, caller),
    )
    choices = [
        button(_label(other, shown), Code.PICK, caller, pack(other.katakana, shown))
        for other in view.alternatives
    ]
    if discreet and view.warnings:
        choices.insert(0, button(WARNING_SIGN + _("Why?"), Code.WARNING, caller))
    text = text_of(converter, lookup, trust, discreet=discreet)
    return Reply(text, (*rows(choices, 2), tools.buttons(tools.UNDER_A_NAME, caller)), view=view)


def _label(other: Alternative, shown: str) -> str:
    """Romaji helps those who read no kana, but a phone has room for it only on short names."""
    label = difference(other.katakana, shown)
    if len(other.katakana) <= _SHORT_SPELLING:
        label += f" {other.romaji}"
    if other.language:
        label += f" ({other.language})"
    return label


def difference(katakana: str, shown: str) -> str:
    """A long spelling from the word where it differs, or close to that place in a long word."""
    if len(katakana) <= 2 * _SHORT_SPELLING:
        return katakana
    same = len(commonprefix([katakana, shown]))  # noqa: RUF071
    start = max(katakana.rfind("・", 0, same) + 1, same - _SHORT_SPELLING)
    rest = clip(katakana[start:], 2 * _SHORT_SPELLING)
    return f"…{rest}" if start else rest
