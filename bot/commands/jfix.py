"""/jfix: spellings that hold in one server or group alone."""

from dataclasses import replace

from jname.bot.commands.typed_spelling import read_typed
from jname.bot.dispatch.access import place_of
from jname.bot.dispatch.context import Context
from jname.bot.dispatch.syntax import split_action
from jname.bot.messages import Caller, Press, Refusal, Reply, Request
from jname.bot.replies.buttons import Code, button, digest, number, rows
from jname.bot.replies.heading import spelt
from jname.bot.replies.layout import bold, clip, filled, one_line, spans
from jname.bot.store import MAX_CORRECTIONS, Entry, Full
from jname.core.translation import N_, _, ngettext, numeral

ACTIONS = ("list", "remove")
PAGE = 12  # corrections
_COLUMN = 45  # the most characters of a name or a spelling in the list
_USAGE = N_("Give a name and its spelling in kana or romaji, as in /jfix Siobhan = シヴォーン")


async def jfix(context: Context, request: Request) -> Reply:
    name, spelling = request.options.get("name", ""), request.options.get("spelling", "")
    if not spelling:
        # ＝ is also a spelling's hyphen, so it divides the two only where there is no =.
        name, _equals, spelling = name.partition("=" if "=" in name else "＝")
    if spelling and "action" not in request.options:
        return await _correct(context, request.caller, one_line(name), one_line(spelling))
    action, name = split_action(request.options, "name", ACTIONS)
    if action == "remove":
        return await _remove(context, request.caller, one_line(name))
    if name:
        raise Refusal(_(_USAGE))
    return await _listing(context, request.caller, 0)


async def turn_page(context: Context, press: Press, argument: str) -> Reply:
    return replace(await _listing(context, press.caller, number(argument)), replaces=True)


async def uncorrect(context: Context, press: Press, argument: str) -> Reply:
    page, _colon, wanted = argument.partition(":")
    place = place_of(press.caller)
    for key in await context.store.corrections(place):
        if digest(key) == wanted:
            await context.store.uncorrect(place, key)
    return await turn_page(context, press, page)


async def _correct(context: Context, caller: Caller, name: str, spelling: str) -> Reply:
    converter = context.converter
    if not name:
        raise Refusal(_(_USAGE))
    key, typed = converter.key(name), read_typed(converter, spelling)
    if not (katakana := typed.certain):
        raise Refusal(typed.doubt + " " + _("Send the spelling that you mean in kana."))
    converter.convert(name, overrides={key: katakana})  # refuses what /jname could never match
    context.require_lasting_storage()
    try:
        await context.store.correct(place_of(caller), key, Entry(name, katakana))
    except Full:
        message = _("The limit is {limit} corrections. Remove one first.")
        raise Refusal(message.format(limit=numeral(MAX_CORRECTIONS))) from None
    sentence = _("Corrected here: {name} is {spelling}")
    return Reply(filled(sentence, name=bold(name), spelling=spans(*spelt(katakana, converter))))


async def _remove(context: Context, caller: Caller, name: str) -> Reply:
    if not name:
        raise Refusal(_("Say which name, as in /jfix remove Siobhan"))
    if not await context.store.uncorrect(place_of(caller), context.converter.key(name)):
        message = _("{name} has no correction here. /jfix list shows them all.")
        raise Refusal(message.format(name=clip(name, _COLUMN)))
    return Reply(filled(_("Removed the correction for {name}"), name=bold(name)))


async def _listing(context: Context, caller: Caller, page: int) -> Reply:
    """Show one page of the corrections, with a button that removes each."""
    entries = sorted((await context.store.corrections(place_of(caller))).items())
    if not entries:
        return Reply(spans(_("There are no corrections here."), " ", _(_USAGE)))
    last = (len(entries) - 1) // PAGE
    page = min(page, last)
    shown = entries[page * PAGE : (page + 1) * PAGE]
    title = ngettext("{count} correction here", "{count} corrections here", len(entries))
    title = title.format(count=numeral(len(entries)))
    if last:
        title = _("{title}, page {page} of {pages}").format(
            title=title, page=page + 1, pages=last + 1
        )
    lines, removals = [], []
    for key, entry in shown:
        lines.append(f"\n{clip(entry.name, _COLUMN)} = {clip(entry.katakana, _COLUMN)}")
        label = _("Remove {name}").format(name=clip(entry.name, 20))
        removals.append(button(label, Code.UNCORRECT, caller, f"{page}:{digest(key)}"))
    turns = [
        button(label, Code.CORRECTIONS, caller, str(to))
        for label, to in ((_("Previous"), page - 1), (_("Next"), page + 1))
        if 0 <= to <= last
    ]
    return Reply(spans(bold(title), *lines), rows(removals, 3) + rows(turns, 2))
