"""The command table as Discord's application commands."""

from collections.abc import Iterable, Set
from typing import Any

from discord import AppCommandOptionType, AppCommandType, Permissions

from jname.bot.commands.model import Audience, Command
from jname.bot.messages import Option

GUILD_INSTALL, USER_INSTALL = 0, 1
_SERVER, _BOT_CHAT, _OTHER_CHAT = 0, 1, 2
_CONTEXTS = {GUILD_INSTALL: {_SERVER, _BOT_CHAT}, USER_INSTALL: {_SERVER, _BOT_CHAT, _OTHER_CHAT}}
_RIGHT_CLICK = {"type": AppCommandType.user.value, "name": "Name in katakana"}
# This only tidies the menus: the dispatcher checks the role on every call.
_FOR_ADMINS = {
    "integration_types": [GUILD_INSTALL],
    "contexts": [_SERVER],
    "default_member_permissions": Permissions(manage_guild=True).value,
}

MAX_CHOICES = 25  # An option with more offers them by autocomplete.


def menu(commands: Iterable[Command], installs: Set[int]) -> list[Any]:
    """Discord refuses all of it if one command names an install that the application lacks."""
    contexts = {context for install in installs for context in _CONTEXTS[install]}
    anywhere = {"integration_types": sorted(installs), "contexts": sorted(contexts)}
    entries = []
    for command in commands:
        if not command.listed:
            continue
        if command.audience is not Audience.ADMINS:
            entries.append(_command(command) | anywhere)
        elif GUILD_INSTALL in installs:
            entries.append(_command(command) | _FOR_ADMINS)
    return [*entries, _RIGHT_CLICK | anywhere]


def _command(command: Command) -> dict[str, Any]:
    return {
        "type": AppCommandType.chat_input.value,
        "name": command.name,
        "description": command.description,
        "options": [_option(option) for option in command.options],
    }


def _option(option: Option) -> dict[str, Any]:
    return {"name": option.name, "description": option.description, **_kind(option)}


def _kind(option: Option) -> dict[str, Any]:
    if option.is_file:
        return {"type": AppCommandOptionType.attachment.value}
    if option.is_flag:
        return {"type": AppCommandOptionType.boolean.value}
    text = {"type": AppCommandOptionType.string.value}
    if len(option.choices) > MAX_CHOICES:
        return {**text, "autocomplete": True}
    if option.choices:
        return {**text, "choices": [{"name": n, "value": value} for n, value in option.choices]}
    return {**text, "autocomplete": option.completes}
