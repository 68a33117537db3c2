"""/help, written from the command table, and /start."""

from collections.abc import Iterable
from dataclasses import replace

from jname.bot.commands.jname import jname
from jname.bot.dispatch.access import require_role
from jname.bot.dispatch.context import Context
from jname.bot.dispatch.definitions import Audience, Command
from jname.bot.messages import Refusal, Reply, Request, Span
from jname.bot.replies.layout import bold, code, spans
from jname.core.translation import N_, _

_SUMMARIES = {
    Audience.ADMINS: N_("{description} (admins)"),
    Audience.OPERATORS: N_("{description} (operators)"),
}


async def start(context: Context, request: Request) -> Reply:
    """Greet a newcomer with their own name, if it can be read."""
    welcome = _("Welcome! I write names in katakana, as they are written in Japan.")
    try:
        reply = await jname(context, replace(request, subject=None))
    except Refusal:
        return Reply(spans(welcome, "\n", _("Try /jname Michael, or see /help.")))
    advice = _("That is yours. Try another with /jname Michael, or see /help.")
    return replace(reply, spans=spans(*reply.spans, f"\n\n{welcome}\n{advice}"))


async def help_reply(context: Context, request: Request, commands: Iterable[Command]) -> Reply:
    """List the commands that the caller may use here."""
    allowed = {each for each in Audience if await _belongs_to(each, context, request)}
    pieces: list[str | Span] = [_("I write names in katakana, as they are written in Japan."), "\n"]
    for command in commands:
        if command.listed and command.audience in allowed:
            summary = _(command.description)
            if command.audience in _SUMMARIES:
                summary = _(_SUMMARIES[command.audience]).format(description=summary)
            pieces += ["\n", bold(f"/{command.name}"), f" – {summary}"]
            for example, meaning in command.examples:
                pieces += ["\n• ", code(f"/{command.name} {example}"), f" {_(meaning)}".rstrip()]
    lines = [
        _("Languages: {codes}").format(codes=", ".join(context.converter.languages)),
        _(
            "Spellings draw on the EDRDG's ENAMDICT, JMdict and KANJIDIC2 (CC BY-SA), UniDic, "
            "CMUdict and Wikidata, and strokes on KanjiVG (CC BY-SA)."
        ),
    ]
    if request.handle:
        advice = _("In a group, send /jname@{handle} if I miss a plain /jname.")
        lines.append(advice.format(handle=request.handle))
    lines.append(_("The names that you look up are neither stored nor logged."))
    return Reply(spans(*pieces, "\n\n", "\n".join(lines)))


async def _belongs_to(audience: Audience, context: Context, request: Request) -> bool:
    try:
        await require_role(context.config, request.caller, audience)
    except Refusal:
        return False
    return True
