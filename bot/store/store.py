"""Everything that the bot keeps. Memory holds only the rules and the owners who asked lately."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, delete, func, insert, select, update

from jname.bot.store import spellings
from jname.bot.store.database import Reader, Writer
from jname.bot.store.health import Health
from jname.bot.store.migrating import require_revision
from jname.bot.store.recent import Recent
from jname.bot.store.schema import RULES_BUCKET, stamps, uploads
from jname.bot.store.settings import Settings
from jname.bot.store.spellings import Entries, Entry, Stored, person_owner, place_owner
from jname.bot.store.trouble import Unavailable
from jname.core import Document

T = TypeVar("T")

WRITE_SECONDS = 2.0  # inside the 3 s that Discord allows for an answer
SYNC_SECONDS = 5.0
PROBE_SECONDS = 30.0
_PROBE_OWNER = "probe"
_PROBE_BYTES = 8192  # more than a page, so that it needs room of its own


class Overtaken(Exception):
    """Another process has reloaded the rules in the meantime."""


class RulesState(NamedTuple):
    """The upload in force, and a stamp that changes with every reload in any process."""

    stamp: int = 0
    upload: Document | None = None


class Store:
    """Reads and writes all that is stored.

    A coroutine returns once it has committed, or raises Unavailable, unless it says otherwise.
    """

    def __init__(self, url: str | None) -> None:
        # Two connections, so that no lookup waits behind a write.
        self._reader, self._writer = Reader(url), Writer(url)
        self._health = Health()
        self._recent = Recent(self._read_owners, self._reader.busy_seconds)
        self._moves: dict[str, str] = {}  # old owners and their new IDs, still to be stored
        self._next_probe = self._rules_as_of = 0.0
        self.rules = RulesState()
        self.tried = asyncio.Event()  # set after the first `sync`

    @property
    def problem(self) -> Unavailable | None:
        return self._health.problem

    async def recall(self, people: Sequence[str], place: str | None = None) -> Stored:
        """Return what is stored about these. Never fails: it leaves out those it cannot read."""
        owners = [person_owner(person) for person in people]
        if place:
            owners.append(place_owner(place))
        if self._health.reading:
            return Stored(self._recent.known(owners))
        return Stored(await self._recent.fetch(owners))

    async def saved(self, person: str) -> str | None:
        return Stored(await self._confirm(person_owner(person))).saved(person)

    async def save(self, person: str, katakana: str, key: str = "") -> str | None:
        """Save a person's spelling, and return the one before.

        `key` is the name that it spells, of which only a hash is kept.
        """
        new = {spellings.fingerprint(person, key): Entry("", katakana)}
        before = await self._replace(person_owner(person), None, new)
        return before.katakana if before else None

    async def forget(self, person: str) -> bool:
        """Delete a person's spelling, and return whether there was one."""
        return await self._replace(person_owner(person), None, {}) is not None

    async def corrections(self, place: str) -> Entries:
        return Stored(await self._confirm(place_owner(place))).corrections(place)

    async def correct(self, place: str, key: str, entry: Entry) -> None:
        """Add or replace one of a place's corrections. Raises Full."""
        await self._replace(place_owner(place), key, {key: entry})

    async def uncorrect(self, place: str, key: str) -> bool:
        """Delete a correction, and return whether there was one."""
        return await self._replace(place_owner(place), key, {}) is not None

    async def settings(self, place: str) -> Settings:
        return Stored(await self._confirm(place_owner(place))).settings(place)

    def remembered_settings(self, place: str | None) -> Settings:
        """Return a place's settings from memory, or else the cautious ones."""
        if place is None:
            return Settings()
        return Stored(self._recent.known([place_owner(place)])).settings(place)

    async def configure(self, place: str, values: Mapping[str, str]) -> Settings:
        """Set these fields of its settings. An empty value restores the default."""
        owner = place_owner(place)
        entries = await self._change([owner], lambda c: spellings.configure(c, owner, values))
        return Stored({owner: entries}).settings(place)

    async def places(self) -> AsyncIterator[str]:
        """Yield every place that has corrections or settings."""
        last = ""
        while page := await self._read(partial(spellings.places, after=last), SYNC_SECONDS):
            for place in page:
                yield place
            last = page[-1]

    async def move_place(self, old: str, new: str) -> None:
        """Move a place's entries to its new ID. If that fails now, `sync` does it later."""
        self._moves[place_owner(old)] = place_owner(new)
        with suppress(Unavailable):
            await self._move(place_owner(old), place_owner(new))

    async def announce_reload(self, upload: Document | None = None) -> None:
        """Make every process reload, with a new upload if one is given."""

        def add(connection: Connection) -> None:
            _lock(connection, [RULES_BUCKET])
            if upload:
                connection.execute(insert(uploads).values(name=upload.name, text=upload.text))

        await self._change_rules(add)

    async def previous_upload(self) -> Document | None:
        return await self._read(lambda connection: _upload(connection, 1), WRITE_SECONDS)

    async def roll_back(self, seen: RulesState) -> None:
        """Drop the upload in force, if the rules are still as `seen`. Raises Overtaken."""

        def drop(connection: Connection) -> None:
            as_seen = update(stamps).filter_by(bucket=RULES_BUCKET, stamp=seen.stamp)
            if not connection.execute(as_seen.values(stamp=secrets.randbits(63))).rowcount:
                raise Overtaken
            newest = select(func.max(uploads.c.version)).scalar_subquery()
            connection.execute(delete(uploads).where(uploads.c.version == newest))

        await self._change_rules(drop)

    async def refresh(self, seconds: float = WRITE_SECONDS) -> None:
        """Learn of a reload in another process."""

        def read(connection: Connection) -> RulesState:
            require_revision(connection)
            return self._rules_state(connection)

        started = time.monotonic()
        self._note_rules(await self._read(read, seconds), started)
        self._health.reading = None

    async def sync(self) -> None:
        """Refresh, find out whether saving works, and log any change in that. Never fails."""
        self._recent.expire()
        with suppress(Unavailable):
            if self.problem or time.monotonic() >= self._next_probe:
                await self._probe()
            for old, new in [*self._moves.items()]:
                await self._move(old, new)
        with suppress(Unavailable):
            await self.refresh(SYNC_SECONDS)
        self._health.report()
        self.tried.set()

    async def close(self) -> None:
        self._recent.close()
        await asyncio.gather(self._reader.close(), self._writer.close())

    async def _probe(self) -> None:
        """Write a row and delete it: only a write shows that a database is full or read-only."""

        def write(connection: Connection) -> None:
            _lock(connection, [spellings.bucket(_PROBE_OWNER)])
            filler = {"": Entry(secrets.token_hex(_PROBE_BYTES // 2), "")}
            spellings.replace(connection, _PROBE_OWNER, None, filler)
            spellings.replace(connection, _PROBE_OWNER, None, {})

        await self._write(write, SYNC_SECONDS)
        if self._health.writing:
            self._reader.reconnect()  # it may still hold a file that has been replaced
        self._health.writing = None
        self._next_probe = time.monotonic() + PROBE_SECONDS

    async def _confirm(self, owner: str) -> dict[str, Entries]:
        """Return the owner's entries from the database itself, never from memory."""
        started = time.monotonic()
        found = await self._read(lambda c: spellings.read(c, [owner]), WRITE_SECONDS)
        self._recent.note(found, started)
        return found

    async def _read_owners(self, owners: Collection[str]) -> dict[str, Entries]:
        if self._health.reading:
            return {}
        return await self._read(lambda c: spellings.read(c, owners), SYNC_SECONDS)

    async def _replace(self, owner: str, key: str | None, new: Entries) -> Entry | None:
        return await self._change([owner], lambda c: spellings.replace(c, owner, key, new))

    async def _move(self, old: str, new: str) -> None:
        await self._change([old, new], lambda c: spellings.move(c, old, new))
        self._moves.pop(old, None)

    async def _change(self, owners: list[str], work: Callable[[Connection], T]) -> T:
        """Do `work` with these owners locked, and remember their new entries."""

        def change(connection: Connection) -> tuple[T, dict[str, Entries]]:
            _lock(connection, [spellings.bucket(owner) for owner in owners])
            return work(connection), spellings.read(connection, owners)

        outcome, entries = await self._write(change, WRITE_SECONDS)
        self._recent.note(entries, time.monotonic())
        return outcome

    async def _change_rules(self, work: Callable[[Connection], None]) -> None:
        def change(connection: Connection) -> RulesState:
            work(connection)
            return self._rules_state(connection)

        self._note_rules(await self._write(change, WRITE_SECONDS), time.monotonic())

    def _rules_state(self, connection: Connection) -> RulesState:
        known = self.rules
        stamp = connection.scalars(select(stamps.c.stamp).filter_by(bucket=RULES_BUCKET)).one()
        if stamp == known.stamp:
            return known
        return RulesState(stamp, _upload(connection, 0))

    def _note_rules(self, state: RulesState, as_of: float) -> None:
        if as_of >= self._rules_as_of:  # a write may overtake a read
            self.rules, self._rules_as_of = state, as_of

    async def _read(self, work: Callable[[Connection], T], seconds: float) -> T:
        try:
            return await self._reader.run(work, seconds)
        except Unavailable as error:
            self._health.reading = error
            self._health.report()
            raise

    async def _write(self, work: Callable[[Connection], T], seconds: float) -> T:
        def write(connection: Connection) -> T:
            require_revision(connection)
            return work(connection)

        try:
            return await self._writer.run(write, seconds)
        except Unavailable as error:
            self._health.writing = error
            self._health.report()
            raise


def _lock(connection: Connection, buckets: list[int]) -> None:
    """Give these buckets a new stamp, which locks them until the transaction ends."""
    touched = update(stamps).where(stamps.c.bucket.in_(buckets))
    connection.execute(touched.values(stamp=secrets.randbits(63)))


def _upload(connection: Connection, age: int) -> Document | None:
    """Return the upload in force if `age` is 0, the one before it if 1, and so on."""
    newest_first = select(uploads.c.name, uploads.c.text).order_by(uploads.c.version.desc())
    row = connection.execute(newest_first.offset(age).limit(1)).first()
    return Document(*row) if row else None
