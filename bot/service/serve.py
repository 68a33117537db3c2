"""Puts the dispatcher, the links and the web server together."""

import asyncio

from jname.bot.adapters.discord import link as discord
from jname.bot.adapters.link import Link
from jname.bot.adapters.telegram import link as telegram
from jname.bot.config import Config
from jname.bot.service.endpoints import serving
from jname.bot.service.supervisor import supervise
from jname.bot.startup import open_dispatcher


async def serve(config: Config, stop: asyncio.Event) -> int:
    async with open_dispatcher(config) as dispatcher:
        links: list[Link] = []
        if config.discord_token:
            links += discord.links(config, dispatcher)
        if config.telegram_token:
            links += telegram.links(config, dispatcher)
        if config.port is None:
            return await supervise(links, stop)
        async with serving(config.port, config, links, dispatcher):
            return await supervise(links, stop)
