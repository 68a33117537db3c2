"""Puts the store, the rules and the commands together behind a dispatcher."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from jname.bot.commands.table import command_table
from jname.bot.config import Config
from jname.bot.dispatch.context import Context
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.dispatch.failures import log_fault
from jname.bot.dispatch.lanes import Lane
from jname.bot.dispatch.limits import RateLimit
from jname.bot.dispatch.rulebook import Rulebook
from jname.bot.jobs import lists, pictures
from jname.bot.store import Store

POLL_SECONDS = 1.0
START_SECONDS = 2.0  # how long a silent database may hold up the start


@asynccontextmanager
async def open_dispatcher(config: Config, *, database: bool = True) -> AsyncIterator[Dispatcher]:
    """Yield a dispatcher, and close all that is behind it afterwards. Raises RulesError.

    A database that is away is picked up when it comes back.
    Without `database` none is opened, which suits only callers who have no ID and no place.
    """
    store = Store(config.database_url)
    rulebook = Rulebook(config, store)
    allowance = RateLimit(config.rate_limit)
    lanes = (
        Lane("pictures", pictures.load, pictures.LIMITS, rulebook, allowance),
        Lane("lists", lists.load, lists.LIMITS, rulebook, allowance),
    )
    async with AsyncExitStack() as stack:

        def poll(step: Callable[[], Awaitable[None]], seconds: float) -> None:
            stack.callback(asyncio.create_task(_repeat(step, seconds)).cancel)

        stack.push_async_callback(
            lambda: asyncio.gather(*(part.close() for part in (store, rulebook, *lanes)))
        )
        if database:
            poll(store.sync, POLL_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(store.tried.wait(), START_SECONDS)
        await rulebook.open()
        poll(rulebook.follow, POLL_SECONDS / 10)
        for lane in lanes:
            poll(lane.stop_if_unused, POLL_SECONDS)
        context = Context(config, store, rulebook, *lanes)
        yield Dispatcher(command_table(context.converter.languages), context, allowance)


async def _repeat(step: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await step()
        except Exception as error:
            log_fault(step.__name__, error)
        await asyncio.sleep(seconds)
