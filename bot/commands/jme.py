"""/jme and "Save as mine": a person's own spelling."""

from dataclasses import replace

from jname.bot.commands import nickname
from jname.bot.commands.jname import difference
from jname.bot.commands.typed_spelling import TypedSpelling, read_typed
from jname.bot.dispatch.context import Context
from jname.bot.dispatch.privacy import is_rude
from jname.bot.dispatch.syntax import split_action
from jname.bot.messages import Caller, Press, Refusal, Reply, Request
from jname.bot.replies.buttons import Code, button, rows
from jname.bot.replies.heading import ShownName, spelt
from jname.bot.replies.layout import filled, one_line, spans
from jname.bot.replies.packing import pack, unpack
from jname.core.translation import N_, _

ACTIONS = ("show", "set", "forget")
_HOW = N_("Send /jme with your name, or with its spelling in kana or romaji, as in /jme maikeru.")
_CHOOSE = N_("Nothing is saved yet. Press your spelling, or send /jme with it in kana.")


async def jme(context: Context, request: Request) -> Reply:
    action, spelling = split_action(request.options, "spelling", ACTIONS)
    person = _identified(request.caller)
    if spelling and action in ("show", "forget"):
        message = _("/jme {action} takes no spelling, and is only ever about you.")
        raise Refusal(message.format(action=action))
    if action == "forget":
        return await _forget(context, person)
    if spelling:
        typed = read_typed(context.converter, one_line(spelling))
        if typed.certain:
            return await _save(context, request.caller, typed.certain)
        return _offer(context, request.caller, typed)
    if action == "set":
        raise Refusal(_(_HOW))
    return await _show(context, request.caller)


async def _show(context: Context, caller: Caller) -> Reply:
    saved = await context.store.saved(_identified(caller))
    if not saved:
        return Reply(spans(_("You have no saved spelling."), " ", _(_HOW)))
    if _must_hide(context, caller, saved):
        return Reply(spans(_("I show your spelling only in private. Send me /jme there.")))
    text = filled(_("Your spelling is {spelling}"), spelling=spelt(saved, context.converter))
    return Reply(text, rows(nickname.offer(caller, saved), 1))


async def save(context: Context, press: Press, argument: str) -> Reply:
    """Save the spelling that the button carries, or else the one that its message shows."""
    shown = ShownName.read(press.text, context.converter)
    katakana = shown.katakana
    if argument:
        katakana = unpack(argument, read_typed(context.converter, shown.name).choices)
    key = context.converter.key(shown.name)
    # An offer says that nothing is saved yet, so it goes.
    return replace(await _save(context, press.caller, katakana, key), replaces=bool(argument))


def _offer(context: Context, caller: Caller, typed: TypedSpelling) -> Reply:
    """Ask which spelling was meant, with a button that saves each."""
    context.require_lasting_storage()
    first, buttons = typed.choices[0], []
    for katakana in typed.choices:
        # Long spellings are told apart by where they differ from the first.
        label = difference(katakana, "" if katakana == first else first)
        if label == katakana:
            label += f" {context.converter.kana.romaji(katakana)}"
        if katakana == typed.literal:
            label = _("{spelling} (as romaji)").format(spelling=label)
        buttons.append(button(label, Code.SAVE, caller, pack(katakana)))
    heading = ShownName(first, typed.text).caption(context.converter)
    return Reply(spans(*heading, "\n", _(_CHOOSE)), rows(buttons, 2))


async def _save(context: Context, caller: Caller, katakana: str, key: str = "") -> Reply:
    context.require_lasting_storage()
    before = await context.store.save(_identified(caller), katakana, key)
    if _must_hide(context, caller, katakana):
        return Reply(spans(_("Saved. I show that spelling only in private.")), private=True)
    sentence = _("Saved: {spelling}")
    if before and before != katakana and not _must_hide(context, caller, before):
        sentence = _("Saved: {spelling}, in place of {before}")
    saved = filled(sentence, spelling=spelt(katakana, context.converter), before=before or "")
    use = _("I'll use it when your name is asked for. /jme forget deletes it.")
    if is_rude(context.converter, katakana):
        caution = _("It sounds rude in Japanese, so I'll show it to nobody but you.")
        return Reply(spans(*saved, f"\n{use}\n{caution}"), private=True)
    buttons = rows(nickname.offer(caller, katakana), 1)
    return Reply(spans(*saved, f"\n{use}"), buttons, private=True)


def _must_hide(context: Context, caller: Caller, katakana: str) -> bool:
    return caller.is_overheard and is_rude(context.converter, katakana)


async def _forget(context: Context, person: str) -> Reply:
    if await context.store.forget(person):
        return Reply(spans(_("Forgotten. Nothing is stored about you now.")))
    return Reply(spans(_("Nothing is stored about you.")))


def _identified(caller: Caller) -> str:
    """Return the caller's ID. Raises Refusal if they are anonymous."""
    if caller.person.id is None:
        message = _("I can't tell who you are while you post anonymously. Message me directly.")
        raise Refusal(message)
    return caller.person.id
