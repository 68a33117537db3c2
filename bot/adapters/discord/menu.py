"""The command table as Discord's application commands."""

from collections.abc import Iterable
from typing import Any

from discord import AppCommandOptionType, AppCommandType, Permissions

from jname.bot.commands.model import Audience, Command
from jname.bot.messages import Option

# Servers and personal installs; in a server, with the bot, and in other private chats.
_ANYWHERE = {"integration_types": [0, 1], "contexts": [0, 1, 2]}
# These only tidy the menus: the dispatcher checks the role on every call.
_SHOWN: dict[Audience, dict[str, Any]] = {
    Audience.EVERYONE: _ANYWHERE,
    Audience.OPERATORS: _ANYWHERE,
    Audience.ADMINS: {
        "integration_types": [0],
        "contexts": [0],
        "default_member_permissions": Permissions(manage_guild=True).value,
    },
}
_RIGHT_CLICK = {"type": AppCommandType.user.value, "name": "Name in katakana", **_ANYWHERE}


def menu(commands: Iterable[Command]) -> list[Any]:
    return [*(_command(command) for command in commands if command.listed), _RIGHT_CLICK]


def _command(command: Command) -> dict[str, Any]:
    return {
        "type": AppCommandType.chat_input.value,
        "name": command.name,
        "description": command.description,
        "options": [_option(option) for option in command.options],
        **_SHOWN[command.audience],
    }


def _option(option: Option) -> dict[str, Any]:
    return {"name": option.name, "description": option.description, **_kind(option)}


def _kind(option: Option) -> dict[str, Any]:
    if option.is_file:
        return {"type": AppCommandOptionType.attachment.value}
    if option.is_flag:
        return {"type": AppCommandOptionType.boolean.value}
    text = {"type": AppCommandOptionType.string.value}
    if option.choices:
        return {**text, "choices": [{"name": n, "value": value} for n, value in option.choices]}
    return {**text, "autocomplete": option.completes}
