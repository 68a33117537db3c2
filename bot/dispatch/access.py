"""Who may use a command or press a button."""

from jname.bot.config import Config
from jname.bot.dispatch.definitions import Audience
from jname.bot.messages import Caller, Refusal
from jname.bot.replies.buttons import ANONYMOUS, owner_tag
from jname.core.translation import _


async def require_role(config: Config, caller: Caller, audience: Audience) -> None:
    """Raise Refusal unless the caller belongs to the audience."""
    if audience is Audience.OPERATORS:
        if not (caller.is_owner or caller.person.id in config.operators):
            message = _("Only this bot's operators can do that: it affects everyone.")
            if caller.person.id:
                message += " " + _("Your ID is {id}.").format(id=caller.person.id)
            raise Refusal(message)
    elif audience is Audience.ADMINS:
        if caller.place is None:
            raise Refusal(_("That only works in a server or group. For your own name, use /jme."))
        if not await caller.is_admin():
            raise Refusal(_("Only this server's or group's admins can do that."))


def place_of(admin: Caller) -> str:
    """Return the place of a caller who has been admitted as its admin."""
    assert admin.place, "the dispatcher admits only a place's admins"
    return admin.place


async def require_owner(caller: Caller, owner: str) -> None:
    """Raise Refusal unless the caller is the person whose tag a button carries.

    An anonymous admin presses under their own account, so any admin stands for them.
    """
    if owner == ANONYMOUS:
        is_owner = await caller.is_admin()
    else:
        is_owner = owner == owner_tag(caller)
    if not is_owner:
        raise Refusal(_("That button is only for the person who asked. Send the command yourself."))
