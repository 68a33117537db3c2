"""The command table as Telegram's menus, which show each person what they may use."""

from collections.abc import Iterator, Sequence

from telegram import (
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeChat,
    BotCommandScopeDefault,
)

from jname.bot.commands.model import Audience, Command


def menus(
    commands: Sequence[Command], operators: Sequence[str]
) -> Iterator[tuple[list[BotCommand], BotCommandScope]]:
    def shown_to(audience: Audience) -> list[BotCommand]:
        return [
            BotCommand(command.name, command.description)
            for command in commands
            if command.listed and command.audience in (Audience.EVERYONE, audience)
        ]

    yield shown_to(Audience.EVERYONE), BotCommandScopeDefault()
    yield shown_to(Audience.ADMINS), BotCommandScopeAllChatAdministrators()
    for platform, _, user in (operator.partition(":") for operator in operators):
        if platform == "telegram":
            yield shown_to(Audience.OPERATORS), BotCommandScopeChat(int(user))
