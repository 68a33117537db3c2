"""Puts the dispatcher, the links and the web server together."""

import asyncio
import gc

from jname.bot.adapters.link import Link
from jname.bot.config import Config
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.service.endpoints import serving
from jname.bot.service.supervisor import supervise
from jname.bot.startup import open_dispatcher


async def serve(config: Config, stop: asyncio.Event) -> int:
    """Serve until `stop` is set or nothing can connect, and return the exit status."""
    async with open_dispatcher(config) as dispatcher:
        links = _links(config, dispatcher)
        # Otherwise each full collection would pause everyone, to walk the libraries and the rules.
        gc.collect()
        gc.freeze()
        if config.port is None:
            return await supervise(links, stop)
        async with serving(config.port, config, links, dispatcher):
            return await supervise(links, stop)


def _links(config: Config, dispatcher: Dispatcher) -> list[Link]:
    """Return the links of each platform that has a token. The other's library is not imported."""
    links: list[Link] = []
    if config.discord_token:
        from jname.bot.adapters.discord import link as discord

        links += discord.links(config, dispatcher)
    if config.telegram_token:
        from jname.bot.adapters.telegram import link as telegram

        links += telegram.links(config, dispatcher)
    return links
