"""/jme and "Save as mine": a person's own spelling."""

from jname.bot.commands.layout import one_line, spans
from jname.bot.commands.model import Context, Refusal
from jname.bot.commands.shown import Shown, spelt
from jname.bot.commands.syntax import split_action
from jname.bot.messages import Caller, Press, Reply, Request

ACTIONS = ("show", "set", "forget")
_HOW = "Send /jme with kana or romaji, as in /jme maikeru, or press “Save as mine” under /jname."


async def jme(context: Context, request: Request) -> Reply:
    action, spelling = split_action(request.options, "spelling", ACTIONS)
    person = _identified(request.caller)
    if spelling and action in ("show", "forget"):
        raise Refusal(f"/jme {action} takes no spelling, and is only ever about you.")
    if action == "forget":
        return await _forget(context, person)
    if spelling:
        return await _save(context, person, context.converter.spelling(one_line(spelling)).katakana)
    if action == "set":
        raise Refusal(_HOW)
    if not (saved := await context.store.saved(person)):
        return Reply(spans(f"You have no saved spelling. {_HOW}"))
    return Reply(spans("Your spelling is ", *spelt(saved, context.converter)))


async def save(context: Context, press: Press, _: str) -> Reply:
    shown = Shown.read(press.text, context.converter)
    key = context.converter.key(shown.name)
    return await _save(context, _identified(press.caller), shown.katakana, key)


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
