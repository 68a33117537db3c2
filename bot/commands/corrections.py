"""/jfix: spellings that hold in one server or group alone."""

import re
from dataclasses import replace

from jname.bot.commands.buttons import Code, button, digest, number, rows
from jname.bot.commands.layout import bold, clip, one_line, spans
from jname.bot.commands.model import Context, Refusal
from jname.bot.commands.shown import spelt
from jname.bot.commands.syntax import split_action
from jname.bot.commands.typed import read_typed
from jname.bot.commands.wording import plural
from jname.bot.messages import Caller, Press, Reply, Request
from jname.bot.store import MAX_CORRECTIONS, Entry, Full

ACTIONS = ("list", "remove")
PAGE = 12
_COLUMN = 45
_USAGE = "Give a name and its spelling in kana or romaji, as in /jfix Siobhan = シヴォーン"
_EQUALS = re.compile("[=＝]")


async def jfix(context: Context, request: Request) -> Reply:
    name, spelling = request.options.get("name", ""), request.options.get("spelling", "")
    if not spelling and _EQUALS.search(name):
        name, spelling = name.split("=", 1) if "=" in name else name.split("＝", 1)
    if spelling and "action" not in request.options:
        return await _correct(context, request.caller, one_line(name), one_line(spelling))
    action, name = split_action(request.options, "name", ACTIONS)
    if action == "remove":
        return await _remove(context, request.caller, one_line(name))
    if name:
        raise Refusal(_USAGE)
    return await _listing(context, request.caller, 0)


async def turn_page(context: Context, press: Press, argument: str) -> Reply:
    return replace(await _listing(context, press.caller, number(argument)), replaces=True)


async def uncorrect(context: Context, press: Press, argument: str) -> Reply:
    page, _, wanted = argument.partition(":")
    place = _place(press.caller)
    for key in await context.store.corrections(place):
        if digest(key) == wanted:
            await context.store.uncorrect(place, key)
    return await turn_page(context, press, page)


async def _correct(context: Context, caller: Caller, name: str, spelling: str) -> Reply:
    converter = context.converter
    if not name:
        raise Refusal(_USAGE)
    key, typed = converter.key(name), read_typed(converter, spelling)
    if not (katakana := typed.certain):
        raise Refusal(f"{typed.doubt} Send the spelling that you mean in kana.")
    converter.convert(name, overrides={key: katakana})  # refuses what /jname could never match
    context.require_lasting_storage()
    try:
        await context.store.correct(_place(caller), key, Entry(name, katakana))
    except Full:
        raise Refusal(f"The limit is {MAX_CORRECTIONS:,} corrections. Remove one first.") from None
    return Reply(spans("Corrected here: ", bold(name), " is ", *spelt(katakana, converter)))


async def _remove(context: Context, caller: Caller, name: str) -> Reply:
    if not name:
        raise Refusal("Say which name, as in /jfix remove Siobhan")
    if not await context.store.uncorrect(_place(caller), context.converter.key(name)):
        raise Refusal(f"{clip(name, _COLUMN)} has no correction here. /jfix list shows them all.")
    return Reply(spans("Removed the correction for ", bold(name)))


async def _listing(context: Context, caller: Caller, page: int) -> Reply:
    entries = sorted((await context.store.corrections(_place(caller))).items())
    if not entries:
        return Reply(spans(f"There are no corrections here. {_USAGE}"))
    last = (len(entries) - 1) // PAGE
    page = min(page, last)
    shown = entries[page * PAGE : (page + 1) * PAGE]
    title = f"{plural(len(entries), 'correction')} here"
    title += f", page {page + 1} of {last + 1}" if last else ""
    lines = (f"\n{clip(e.name, _COLUMN)} = {clip(e.katakana, _COLUMN)}" for _, e in shown)
    removals = [
        button(f"Remove {clip(e.name, 20)}", Code.UNCORRECT, caller, f"{page}:{digest(key)}")
        for key, e in shown
    ]
    turns = [
        button(label, Code.CORRECTIONS, caller, str(to))
        for label, to in (("Previous", page - 1), ("Next", page + 1))
        if 0 <= to <= last
    ]
    return Reply(spans(bold(title), *lines), rows(removals, 3) + rows(turns, 2))


def _place(caller: Caller) -> str:
    assert caller.place, "the dispatcher admits only a place's admins"
    return caller.place
