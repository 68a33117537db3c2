"""`jname check`: everything that `jname run` needs, tried without serving anyone."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator

from jname.bot.adapters.discord import link as discord
from jname.bot.adapters.link import cause
from jname.bot.adapters.telegram import link as telegram
from jname.bot.commands.table import command_table
from jname.bot.config import Config, ConfigError
from jname.bot.dispatch.definitions import Command
from jname.bot.edition import Edition
from jname.bot.service.logs import Redacting, set_up_logging
from jname.bot.service.run import NO_TOKEN
from jname.bot.store import Store

_SECONDS = 15


def check(config: Config) -> int:
    set_up_logging(config)
    return asyncio.run(_check(config))


async def _check(config: Config) -> int:
    redact, failed = Redacting(config).redact, False
    store = Store(config.database_url)
    for title, step in _steps(config, store):
        try:
            line = f"ok      {title}: {await asyncio.wait_for(step(), _SECONDS)}"
        except Exception as error:
            line, failed = f"FAILED  {title}: {cause(error)}", True
        print(redact(line).replace("\n", "\n" + " " * 8), flush=True)
    await store.close()
    return int(failed)


def _steps(config: Config, store: Store) -> Iterator[tuple[str, Callable[[], Awaitable[str]]]]:
    commands: list[Command] = []

    async def settings() -> str:
        if not (config.discord_token or config.telegram_token):
            raise ConfigError(NO_TOKEN)
        return f"operators are {', '.join(config.operators) or 'not listed'}"

    async def database() -> str:
        if config.disk_is_wiped and not config.database_url:
            raise ConfigError("This host wipes its disk, so saving needs DATABASE_URL.")
        await store.sync()
        if store.problem:
            raise store.problem
        return "reachable, writable and up to date"

    async def rules() -> str:
        edition = Edition.read(config, store.rules.upload)
        commands.extend(command_table(edition.converter.languages).commands)
        return ", ".join(f"{count:,} {what}" for what, count in edition.counts.items())

    yield from (("Settings", settings), ("Database", database), ("Rules", rules))
    if config.discord_token:
        yield "Discord", lambda: discord.describe(config, commands)
    if config.telegram_token:
        yield "Telegram", lambda: telegram.describe(config)
