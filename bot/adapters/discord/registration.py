"""Registers the commands, in the form that the application's settings allow."""

from collections.abc import Iterable
from typing import Any

import discord

from jname.bot.adapters.discord.menu import GUILD_INSTALL, USER_INSTALL, menu
from jname.bot.dispatch.definitions import Command

_ENTRY_POINT = 4  # the type of the command that launches an Activity
_ENTRY_POINT_LEFT_OUT = 50240


def installs(application: discord.AppInfo) -> set[int]:
    """Return the ways to install the application. A new one can only be added to a server."""
    settings = {
        GUILD_INSTALL: application.guild_integration_config,
        USER_INSTALL: application.user_integration_config,
    }
    return {kind for kind, setting in settings.items() if setting} or {GUILD_INSTALL}


async def register(client: discord.Client, commands: Iterable[Command]) -> None:
    """Replace the application's commands, keeping any Activity's. Raises HTTPException."""
    application = client.application
    assert application
    wanted = menu(commands, installs(application))
    try:
        await client.http.bulk_upsert_global_commands(application.id, wanted)
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_LEFT_OUT:
            raise
        kept = [each for each in await registered(client) if each["type"] == _ENTRY_POINT]
        await client.http.bulk_upsert_global_commands(application.id, wanted + kept)


async def registered(client: discord.Client) -> list[Any]:
    assert client.application
    return await client.http.get_global_commands(client.application.id)
