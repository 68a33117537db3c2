"""Changes a member's nickname, or says what stands in the way."""

import discord

from jname.bot.messages import Refusal
from jname.core.translation import _

PERMISSIONS = discord.Permissions(manage_nicknames=True)
_MAX_LENGTH = 32


async def rename(interaction: discord.Interaction, nickname: str) -> None:
    """Give the person behind the interaction this nickname in its server. Raises Refusal."""
    assert interaction.guild_id
    if obstacle := _obstacle(interaction, nickname):
        raise Refusal(obstacle)
    try:
        await interaction.client.http.edit_member(
            interaction.guild_id, interaction.user.id, nick=nickname, reason="They asked for it"
        )
    except discord.Forbidden:
        raise Refusal(
            _(
                "I can rename only people whose roles are all below mine, and never the server's "
                "owner. A moderator can move my role up, or you can set the nickname yourself."
            )
        ) from None
    except discord.HTTPException:
        raise Refusal(
            _("Discord didn't accept that nickname. Try again, or set it yourself.")
        ) from None


def _obstacle(interaction: discord.Interaction, nickname: str) -> str | None:
    # Without this, the bot would get round a server that has locked its members' nicknames.
    if not interaction.permissions.change_nickname:
        return _("You need the Change Nickname permission in this server.")
    if len(nickname) > _MAX_LENGTH:
        return _("A nickname can have {limit} characters, and this has {count}.").format(
            limit=_MAX_LENGTH, count=len(nickname)
        )
    if interaction.guild and interaction.guild.owner_id == interaction.user.id:
        return _("Discord lets no bot rename a server's owner. You can set the nickname yourself.")
    if interaction.is_user_integration() and not interaction.is_guild_integration():
        return _(
            "I am installed for your account, but not in this server. A moderator can add me "
            "with the Manage Nicknames permission, or you can set the nickname yourself."
        )
    if not interaction.app_permissions.manage_nicknames:
        return _(
            "I lack the Manage Nicknames permission here. A moderator can give it to my role, "
            "or you can set the nickname yourself."
        )
    return None
