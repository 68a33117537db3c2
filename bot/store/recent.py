"""A bounded memory of recent owners' entries. It spares the database, and stands in for it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from cachetools import TTLCache

from jname.bot.store.spellings import Entries
from jname.bot.store.trouble import Unavailable

MAX_ENTRIES = 20_000  # an owner counts as one more
FRESH_SECONDS = 1.0
WAIT_SECONDS = 0.8
_KEEP_SECONDS = 24 * 3600
_MAX_BATCH = 200


class _Copy(NamedTuple):
    entries: Entries
    as_of: float


class Recent:
    """Remembers what `read` returned. `busy_seconds` says how long the database is taking."""

    def __init__(
        self,
        read: Callable[[Collection[str]], Awaitable[dict[str, Entries]]],
        busy_seconds: Callable[[], float],
    ) -> None:
        self._read, self._busy_seconds = read, busy_seconds
        self._copies: TTLCache[str, _Copy] = TTLCache(
            MAX_ENTRIES, _KEEP_SECONDS, getsizeof=lambda copy: 1 + len(copy.entries)
        )
        self._wanted: dict[str, asyncio.Future[Entries | None]] = {}
        self._reading: asyncio.Task[None] | None = None

    def known(self, owners: Collection[str]) -> dict[str, Entries]:
        """Return the entries of those owners who are in memory, however old."""
        found = {}
        for owner in owners:
            if copy := self._copies.get(owner):
                found[owner] = copy.entries
        return found

    async def fetch(self, owners: Collection[str]) -> dict[str, Entries]:
        """Return fresh entries, or what is known if the database is slow to give them."""
        found = self.known(owners)
        asked = {owner: self._ask(owner) for owner in owners if not self._is_fresh(owner)}
        # Only the database's own time counts: a busy event loop is no reason to answer without it.
        pending = set(asked.values())
        while pending:
            seconds_left = WAIT_SECONDS - self._busy_seconds()
            if seconds_left <= 0:
                break
            _, pending = await asyncio.wait(pending, timeout=seconds_left)
        for owner, answer in asked.items():
            entries = answer.result() if answer.done() else None
            if entries is not None:
                found[owner] = entries
        return found | self.known(owners)

    def note(self, owners: Mapping[str, Entries], as_of: float) -> None:
        """Keep these entries, unless a write has overtaken the read that found them."""
        for owner, entries in owners.items():
            if owner not in self._copies or self._copies[owner].as_of <= as_of:
                self._copies[owner] = _Copy(entries, as_of)

    def expire(self) -> None:
        self._copies.expire()

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()

    def _is_fresh(self, owner: str) -> bool:
        copy = self._copies.get(owner)
        return copy is not None and time.monotonic() - copy.as_of < FRESH_SECONDS

    def _ask(self, owner: str) -> asyncio.Future[Entries | None]:
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read_wanted())
        return self._wanted.setdefault(owner, asyncio.Future())

    async def _read_wanted(self) -> None:
        """Read until no owner is wanted. All who are asked for during one query share the next."""
        while self._wanted:
            batch = list(islice(self._wanted, _MAX_BATCH))
            started = time.monotonic()
            found: dict[str, Entries] = {}
            try:
                with suppress(Unavailable):
                    found = await self._read(batch)
                self.note(found, started)
            finally:
                for owner in batch:
                    self._wanted.pop(owner).set_result(found.get(owner))
