"""The button that makes a spelling the presser's nickname."""

from jname.bot.dispatch.context import Context
from jname.bot.dispatch.privacy import is_rude
from jname.bot.messages import Button, Caller, Press, Refusal, Reply
from jname.bot.replies.buttons import Code, Stale, button, digest
from jname.bot.replies.heading import ShownName
from jname.bot.replies.layout import spans
from jname.core.translation import _


def offer(caller: Caller, saved: str = "") -> tuple[Button, ...]:
    """Return the button, if it can work here. It takes `saved`, or else its message's spelling."""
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
        katakana = ShownName.read(press.text, context.converter).katakana
    if is_rude(context.converter, katakana):
        raise Refusal(_("That sounds rude in Japanese, so I won't make it a nickname."))
    await caller.rename(katakana)
    done = _("Your nickname here is now {katakana}.").format(katakana=katakana)
    return Reply(spans(done), private=True)
