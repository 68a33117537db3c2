"""Keeps each link connected on its own, and gives up aloud when none can be."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Sequence

from jname.bot.adapters.link import Link, Rejected, State, cause

log = logging.getLogger(__name__)

FIRST_WAIT = 1.0
STALLED_AFTER = 90.0
GIVE_UP_AFTER = 600.0


class Backoff:
    """A wait that doubles with each recent failure. A brief success does not reset it."""

    def __init__(self, longest: float) -> None:
        self._longest = longest
        self._failures: deque[float] = deque(maxlen=30)

    def wait(self, now: float) -> float:
        """Note a failure, and return the seconds to wait before the next attempt."""
        recent = sum(now - failure < 10 * self._longest for failure in self._failures)
        self._failures.append(now)
        return min(FIRST_WAIT * 2.0**recent, self._longest)


async def supervise(links: Sequence[Link], stop: asyncio.Event) -> int:
    """Serve until `stop` is set or nothing can connect. Returns the exit status."""
    await _race(stop.wait(), _keep_all(links), _unconnected_for(links, GIVE_UP_AFTER))
    await asyncio.gather(*(link.close() for link in links))
    if stop.is_set():
        log.info("Stopped")
        return 0
    causes = "; ".join(f"{link.name}: {link.trouble}" for link in links)
    log.critical("Exiting, since nothing is connected. %s", causes)
    return 1


async def _keep_all(links: Sequence[Link]) -> None:
    async with asyncio.TaskGroup() as group:
        for link in links:
            group.create_task(_keep(link))


async def _keep(link: Link) -> None:
    """Connect the link again whenever it drops, until the platform rejects it."""
    backoff = Backoff(link.longest_wait)
    while True:
        try:
            await _race(link.connect(), _unconnected_for([link], STALLED_AFTER))
            link.down("no answer")
        except Rejected as error:
            link.down(cause(error), State.FAILED)
            log.error("%s has stopped for good. %s", link.name, error)
            return
        except Exception as error:
            link.down(cause(error))
            log.debug("%s failed", link.name, exc_info=True)
        wait = backoff.wait(time.monotonic())
        log.warning("%s is down: %s. Trying again in %g s", link.name, link.trouble, wait)
        await asyncio.sleep(wait)


async def _unconnected_for(links: Sequence[Link], seconds: float) -> None:
    """Return once no link has been connected for this long."""
    last_connected = time.monotonic()
    while time.monotonic() - last_connected < seconds:
        await asyncio.sleep(seconds / 100)
        if any(link.state is State.CONNECTED for link in links):
            last_connected = time.monotonic()


async def _race(*jobs: Awaitable[object]) -> None:
    """End as the first job ends, once the others have been cancelled and have cleaned up."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
