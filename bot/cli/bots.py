"""`jname run`, `chat` and `check`."""

from argparse import Namespace

from jname.bot.cli.options import Commands, add_command, config_from
from jname.core.translation import SOURCE_LANGUAGE, _, speaking


def register(commands: Commands) -> None:
    add_command(commands, "chat", _("use the bot's commands in the terminal, with no token"), _chat)
    add_command(commands, "run", _("serve Discord, Telegram or both"), _run)
    add_command(commands, "check", _("validate the settings, rules, database and tokens"), _check)


def _chat(args: Namespace) -> int:
    import asyncio

    from jname.bot.adapters.terminal import chat

    asyncio.run(chat(config_from(args)))
    return 0


def _run(args: Namespace) -> int:
    from jname.bot.service.run import run

    with speaking(SOURCE_LANGUAGE):  # for the log; each caller is answered in their own
        return run(config_from(args))


def _check(args: Namespace) -> int:
    from jname.bot.service.check import check

    return check(config_from(args))
