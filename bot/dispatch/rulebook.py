"""The rules in force, and their replacement without a pause in service."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from jname.bot.config import Config
from jname.bot.edition import Edition
from jname.bot.store import RulesState, Store
from jname.bot.worker import Worker
from jname.core import Document, RulesError

log = logging.getLogger(__name__)


class Rulebook:
    """Holds the `current` edition, and reads new ones in a thread.

    Hold `changing` from `read` until `adopt`, so that reloads cannot overtake each other.
    """

    current: Edition

    def __init__(self, config: Config, store: Store) -> None:
        self._config, self._store = config, store
        self._worker = Worker("rules")
        self._followed = RulesState()
        self.changing = asyncio.Lock()
        # Awaited before each reading, during which two editions are in memory.
        self.making_room: list[Callable[[], Awaitable[None]]] = []

    async def open(self) -> None:
        """Read the first edition. Raises RulesError for a fault in the files on disk.

        A faulty upload is only logged and left out, since only a running bot can roll it back.
        """
        self._followed = self._store.rules
        try:
            self.current = await self.read(self._followed.upload)
        except RulesError as error:
            self.current = await self.read(None)
            _log_unusable(error)

    async def read(self, upload: Document | None) -> Edition:
        """Return a new edition, without putting it in force. Raises RulesError."""
        for make_room in self.making_room:
            await make_room()
        return await self._worker.run(lambda: Edition.read(self._config, upload))

    def adopt(self, edition: Edition) -> None:
        """Put an edition in force."""
        self.current = edition
        self._followed = RulesState(self._store.rules.stamp, edition.upload)

    async def follow(self) -> None:
        """Repeat a reload that another process has made."""
        async with self.changing:
            state = self._store.rules
            if state == self._followed:
                return
            self._followed = state
            try:
                self.current = await self.read(state.upload)
            except RulesError as error:
                _log_unusable(error)
            else:
                log.info("Reloaded the rules")

    async def close(self) -> None:
        await self._worker.close()


def _log_unusable(error: RulesError) -> None:
    log.error("Serving without the newest rules: %s", error)
