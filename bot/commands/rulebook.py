"""The rules in force, and their replacement without a pause in service."""

import asyncio
import logging
import zlib
from collections.abc import Mapping
from dataclasses import dataclass

from jname.bot.config import Config, build_converter
from jname.bot.lists import Vocabulary
from jname.bot.store import RulesState, Store
from jname.bot.strokes import Strokes
from jname.bot.worker import Worker
from jname.core import Converter, Document, RulesError
from jname.core.japanese.ateji import Ateji

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Edition:
    """One complete, checked reading of the rules."""

    converter: Converter
    ateji: Ateji
    vocabulary: Vocabulary
    strokes: Strokes
    upload: Document | None
    counts: Mapping[str, int]
    checksums: Mapping[str, int]  # of each file, to say which ones changed

    @classmethod
    def read(cls, config: Config, upload: Document | None) -> "Edition":
        converter = build_converter(config, uploaded=upload)
        return cls(
            converter,
            Ateji(converter.kana, config.rules),
            Vocabulary(config.rules),
            Strokes(config.rules),
            upload,
            converter.check(),
            _checksums(config),
        )


class Rulebook:
    """Hold `changing` from `read` until `adopt`, so that reloads cannot overtake each other."""

    current: Edition

    def __init__(self, config: Config, store: Store) -> None:
        self._config, self._store = config, store
        self._worker = Worker("rules", polite=True)
        self._followed = RulesState()
        self.changing = asyncio.Lock()

    async def open(self) -> None:
        """Raises RulesError, but not for an upload: only a running bot can roll that back."""
        self._followed = self._store.rules
        try:
            self.current = await self.read(self._followed.upload)
        except RulesError as error:
            self.current = await self.read(None)
            _log_unusable(error)

    async def read(self, upload: Document | None) -> Edition:
        """Raises RulesError."""
        return await self._worker.run(lambda: Edition.read(self._config, upload))

    def adopt(self, edition: Edition) -> None:
        self.current = edition
        self._followed = RulesState(self._store.rules.stamp, edition.upload)

    async def follow(self) -> None:
        """Repeat a reload that another process has made."""
        async with self.changing:
            if (state := self._store.rules) == self._followed:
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


def _checksums(config: Config) -> dict[str, int]:
    files = {path.relative_to(config.rules).as_posix(): path for path in config.rules.rglob("*")}
    files |= {path.name: path for path in (*config.dictionaries, config.custom_rules) if path}
    return {
        name: zlib.crc32(path.read_bytes())
        for name, path in files.items()
        if path.suffix in (".yaml", ".tsv", ".onnx", ".npz") and path.is_file()
    }


def _log_unusable(error: RulesError) -> None:
    log.error("Serving without the newest rules: %s", error)
