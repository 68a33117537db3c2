"""The command table as Discord's application commands."""

from collections.abc import Callable, Iterable, Set
from functools import partial
from typing import Any

from discord import AppCommandOptionType, AppCommandType, Locale, Permissions

from jname.bot.dispatch.definitions import Audience, Command
from jname.bot.messages import Option
from jname.core.translation import N_, SOURCE_LANGUAGE, _, language_for, speaking

GUILD_INSTALL, USER_INSTALL = 0, 1
_SERVER, _BOT_CHAT, _OTHER_CHAT = 0, 1, 2
_CONTEXTS = {GUILD_INSTALL: {_SERVER, _BOT_CHAT}, USER_INSTALL: {_SERVER, _BOT_CHAT, _OTHER_CHAT}}
_RIGHT_CLICK = N_("Name in katakana")
# This only tidies the menus: the dispatcher checks the role on every call.
_FOR_ADMINS = {
    "integration_types": [GUILD_INSTALL],
    "contexts": [_SERVER],
    "default_member_permissions": Permissions(manage_guild=True).value,
}

MAX_CHOICES = 25  # An option with more offers them by autocomplete.


def menu(commands: Iterable[Command], installs: Set[int]) -> list[Any]:
    """Return the commands to register. They may name only the application's `installs`."""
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
    right_click = {"type": AppCommandType.user.value, **_text("name", _RIGHT_CLICK)}
    return [*entries, right_click | anywhere]


def _command(command: Command) -> dict[str, Any]:
    return {
        "type": AppCommandType.chat_input.value,
        "name": command.name,
        **_text("description", command.description),
        "options": [_option(option) for option in command.options],
    }


def _option(option: Option) -> dict[str, Any]:
    return {"name": option.name, **_text("description", option.description), **_kind(option)}


def _kind(option: Option) -> dict[str, Any]:
    if option.is_file:
        return {"type": AppCommandOptionType.attachment.value}
    if option.is_flag:
        return {"type": AppCommandOptionType.boolean.value}
    text = {"type": AppCommandOptionType.string.value}
    if len(option.choices) > MAX_CHOICES:
        return {**text, "autocomplete": True}
    if option.choices:
        return {**text, "choices": [_choice(option, *choice) for choice in option.choices]}
    return {**text, "autocomplete": option.completes}


def _choice(option: Option, label: str, value: str) -> dict[str, Any]:
    return {**_localised("name", partial(option.translate_choice, label, value)), "value": value}


def _text(field: str, message: str) -> dict[str, Any]:
    return _localised(field, partial(_, message))


def _localised(field: str, say: Callable[[], str]) -> dict[str, Any]:
    """Return a field in English, and in each of Discord's locales that has a catalogue.

    The names of commands and options are never localised, since replies tell people to type them.
    """
    localisations = {}
    for locale in Locale:
        if language_for(locale.value) != SOURCE_LANGUAGE:
            with speaking(locale.value):
                localisations[locale.value] = say()
    with speaking(SOURCE_LANGUAGE):
        return {field: say(), f"{field}_localizations": localisations}
