"""/jme and "Save as mine": a person's own spelling."""

from jname.bot.commands.buttons import Code, button, rows
from jname.bot.commands.layout import one_line, spans
from jname.bot.commands.model import Context, Refusal
from jname.bot.commands.name import difference
from jname.bot.commands.packing import pack, unpack
from jname.bot.commands.shown import Shown, spelt
from jname.bot.commands.syntax import split_action
from jname.bot.commands.typed import Typed, read_typed
from jname.bot.messages import Caller, Press, Reply, Request

ACTIONS = ("show", "set", "forget")
_HOW = "Send /jme with your name, or with its spelling in kana or romaji, as in /jme maikeru."
_CHOOSE = "\nNothing is saved yet. Press your spelling, or send /jme with it in kana."


async def jme(context: Context, request: Request) -> Reply:
    action, spelling = split_action(request.options, "spelling", ACTIONS)
    person = _identified(request.caller)
    if spelling and action in ("show", "forget"):
        raise Refusal(f"/jme {action} takes no spelling, and is only ever about you.")
    if action == "forget":
        return await _forget(context, person)
    if spelling:
        typed = read_typed(context.converter, one_line(spelling))
        if typed.certain:
            return await _save(context, person, typed.certain)
        return _offer(context, request.caller, typed)
    if action == "set":
        raise Refusal(_HOW)
    if not (saved := await context.store.saved(person)):
        return Reply(spans(f"You have no saved spelling. {_HOW}"))
    return Reply(spans("Your spelling is ", *spelt(saved, context.converter)))


async def save(context: Context, press: Press, argument: str) -> Reply:
    """Save the spelling that the button carries, or else the one that its message shows."""
    shown = Shown.read(press.text, context.converter)
    katakana = shown.katakana
    if argument:
        katakana = unpack(argument, katakana, read_typed(context.converter, shown.name).choices)
    key = context.converter.key(shown.name)
    return await _save(context, _identified(press.caller), katakana, key)


def _offer(context: Context, caller: Caller, typed: Typed) -> Reply:
    context.require_lasting_storage()
    first, buttons = typed.choices[0], []
    for katakana in typed.choices:
        # Long spellings are told apart by where they differ from the first.
        label = difference(katakana, "" if katakana == first else first)
        if label == katakana:
            label += f" {context.converter.kana.romaji(katakana)}"
        if katakana == typed.literal:
            label += " (as romaji)"
        buttons.append(button(label, Code.SAVE, caller, pack(katakana, first)))
    heading = Shown(first, typed.text).heading(context.converter)
    return Reply(spans(*heading, _CHOOSE), rows(buttons, 2))


async def _save(context: Context, person: str, katakana: str, key: str = "") -> Reply:
    context.require_lasting_storage()
    before = await context.store.save(person, katakana, key)
    was = f", in place of {before}" if before and before != katakana else ""
    use = "\nI'll use it when your name is asked for. /jme forget deletes it."
    return Reply(spans("Saved: ", *spelt(katakana, context.converter), was, use), private=True)


async def _forget(context: Context, person: str) -> Reply:
    if await context.store.forget(person):
        return Reply(spans("Forgotten. Nothing is stored about you now."))
    return Reply(spans("Nothing is stored about you."))


def _identified(caller: Caller) -> str:
    if caller.person.id is None:
        raise Refusal("I can't tell who you are while you post anonymously. Message me directly.")
    return caller.person.id
