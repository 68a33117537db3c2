"""The button that makes a spelling the presser's nickname."""

from jname.bot.dispatch.context import Context
from jname.bot.dispatch.privacy import is_rude
from jname.bot.messages import Button, Caller, Press, Refusal, Reply
from jname.bot.replies.buttons import Code, Stale, button, digest
from jname.bot.replies.heading import Shown
from jname.bot.replies.layout import spans
from jname.core.translation import _


def offer(caller: Caller, saved: str = "") -> tuple[Button, ...]:
    """The button, if it can work here: for the message's own name, or else for a saved spelling."""
    if caller.rename is None:
        return ()
    return (button(_("Use as my nickname"), Code.NICKNAME, caller, saved and digest(saved)),)


async def use(context: Context, press: Press, argument: str) -> Reply:
    caller = press.caller
    if caller.rename is None or caller.person.id is None:
        raise Stale
    if argument:
        katakana = await context.store.saved(caller.person.id) or ""
        if digest(katakana) != argument:
            raise Stale
    else:
        katakana = Shown.read(press.text, context.converter).katakana
    if is_rude(context.converter, katakana):
        raise Refusal(_("That sounds rude in Japanese, so I won't make it a nickname."))
    await caller.rename(katakana)
    done = _("Your nickname here is now {katakana}.").format(katakana=katakana)
    return Reply(spans(done), private=True)
