"""Finds the groups that became supergroups unnoticed, and moves what is stored after them.

Telegram tells of the change once. A process that could not store it, and then stopped, lost that.
"""

import asyncio
from contextlib import suppress

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from jname.bot.adapters.telegram.requests import chat_id, place
from jname.bot.store import Store, Unavailable

PAUSE_SECONDS = 0.5  # between groups, and while the database is in trouble
_RETRY_SECONDS = 60.0
_SUPERGROUPS_BELOW = -(10**12)


async def catch_up(bot: Bot, store: Store) -> None:
    """Ask once after each small group that has stored anything, starting over after an outage."""
    while True:
        if store.problem:
            await asyncio.sleep(PAUSE_SECONDS)
            continue
        with suppress(Unavailable, TelegramError):
            async for each in store.places():
                group = chat_id(each)
                if group and group > _SUPERGROUPS_BELOW:
                    await _follow(bot, store, group)
                    await asyncio.sleep(PAUSE_SECONDS)
            return
        await asyncio.sleep(_RETRY_SECONDS)


async def _follow(bot: Bot, store: Store, group: int) -> None:
    try:
        await bot.get_chat_administrators(group)
    except ChatMigrated as error:
        await store.move_place(place(group), place(error.new_chat_id))
    except (BadRequest, Forbidden):
        pass  # the bot has left it
