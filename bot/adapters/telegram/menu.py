"""The command table as Telegram's menus, which show each person what they may use."""

from collections.abc import Iterator, Sequence

from telegram import (
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeChat,
    BotCommandScopeDefault,
)

from jname.bot.dispatch.definitions import Audience, Command
from jname.core.translation import _, catalogues, speaking


def menus(
    commands: Sequence[Command], operators: Sequence[str]
) -> Iterator[tuple[list[BotCommand], BotCommandScope, str | None]]:
    """Yield each menu with its scope and language. One with no language serves all the others."""
    languages = [code for code in catalogues() if len(code) == 2]  # Telegram takes no other kind
    for language in (None, *languages):
        for audience, scope in _scopes(operators):
            yield _menu(commands, audience, language or ""), scope, language


def _scopes(operators: Sequence[str]) -> Iterator[tuple[Audience, BotCommandScope]]:
    yield Audience.EVERYONE, BotCommandScopeDefault()
    yield Audience.ADMINS, BotCommandScopeAllChatAdministrators()
    for operator in operators:
        if operator.startswith("telegram:"):
            yield Audience.OPERATORS, BotCommandScopeChat(int(operator.removeprefix("telegram:")))


def _menu(commands: Sequence[Command], audience: Audience, locale: str) -> list[BotCommand]:
    with speaking(locale):
        return [
            BotCommand(command.name, _(command.description))
            for command in commands
            if command.listed and command.audience in (Audience.EVERYONE, audience)
        ]
