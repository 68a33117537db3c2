"""Writes go to the database. Reads come from a copy in memory, and so never wait or fail."""

import asyncio
import hashlib
import logging
import secrets
import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from jname.bot.store.database import Database, Unavailable
from jname.bot.store.schema import BUCKETS, RULES_BUCKET, spellings, stamps, uploads
from jname.core import Document

MAX_CORRECTIONS = 1000
WRITE_SECONDS = 2.0  # inside the 3 s that Discord allows for an answer
SYNC_SECONDS = 5.0

log = logging.getLogger(__name__)


class Full(Exception):
    """The place has as many corrections as it may."""


class Entry(NamedTuple):
    name: str
    katakana: str


class RulesState(NamedTuple):
    """Differs after every reload, in whichever process."""

    stamp: int = 0
    upload: Document | None = None


_Bucket = dict[str, dict[str, Entry]]  # owner, then key


class _Changes(NamedTuple):
    stamps: dict[int, int]
    buckets: dict[int, _Bucket]
    rules: RulesState | None


class Store:
    """Every coroutine but `sync` and `close` returns once committed, or raises Unavailable."""

    def __init__(self, url: str | None) -> None:
        self._database = Database(url)
        self._stamps: dict[int, int] = {}
        self._buckets: dict[int, _Bucket] = {}
        self.rules = RulesState()
        self.problem: str | None = "not connected yet"
        self.tried = asyncio.Event()

    def saved(self, person: str) -> str | None:
        return next((entry.katakana for entry in self._entries(_person(person)).values()), None)

    def is_saved_for(self, person: str, key: str) -> bool:
        return _fingerprint(person, key) in self._entries(_person(person))

    async def save(self, person: str, katakana: str, key: str = "") -> None:
        """`key` is the name that it spells, of which only a fingerprint is kept."""
        await self._replace(_person(person), None, {_fingerprint(person, key): Entry("", katakana)})

    async def forget(self, person: str) -> bool:
        return await self._replace(_person(person), None, {})

    def corrections(self, place: str) -> Mapping[str, Entry]:
        return self._entries(_place(place))

    async def correct(self, place: str, key: str, entry: Entry) -> None:
        """Raises Full."""
        await self._replace(_place(place), key, {key: entry})

    async def uncorrect(self, place: str, key: str) -> bool:
        return await self._replace(_place(place), key, {})

    async def move_corrections(self, old: str, new: str) -> None:
        """For a place whose ID has changed. A correction made under the new one stays."""
        old, new, later = _place(old), _place(new), spellings.alias()
        is_free = spellings.c.key.not_in(select(later.c.key).where(later.c.owner == new))
        statement = update(spellings).where((spellings.c.owner == old) & is_free)
        statement = statement.values(owner=new, bucket=_bucket(new))
        await self._write([_bucket(old), _bucket(new)], lambda c: c.execute(statement).rowcount)

    async def announce_reload(self, upload: Document | None = None) -> None:
        """Make every process reload, with a new upload if one is given."""

        def add(connection: Connection) -> int:
            if upload:
                connection.execute(insert(uploads).values(name=upload.name, text=upload.text))
            return 0

        await self._write([RULES_BUCKET], add)

    async def previous_upload(self) -> Document | None:
        return await self._database.run(lambda connection: _upload(connection, 1), WRITE_SECONDS)

    async def roll_back(self) -> None:
        newest = select(func.max(uploads.c.version)).scalar_subquery()
        statement = delete(uploads).where(uploads.c.version == newest)
        await self._write([RULES_BUCKET], lambda c: c.execute(statement).rowcount)

    async def refresh(self, seconds: float = WRITE_SECONDS) -> None:
        """Take in what other processes have written."""
        self._apply(await self._database.run(lambda c: self._changes(c), seconds))

    async def sync(self) -> None:
        """Refresh, and log only when the database goes away or comes back."""
        was_away = self.problem is not None and self.tried.is_set()
        try:
            await self.refresh(SYNC_SECONDS)
        except Unavailable as error:
            self.problem = str(error)
            if not was_away:
                log.warning("The database is away, so nothing can be saved: %s", error)
        else:
            self.problem = None
            if was_away:
                log.info("The database is back")
        self.tried.set()

    async def close(self) -> None:
        await self._database.close()

    def _entries(self, owner: str) -> Mapping[str, Entry]:
        return self._buckets.get(_bucket(owner), {}).get(owner, {})

    async def _replace(self, owner: str, key: str | None, new: Mapping[str, Entry]) -> bool:
        """Put `new` in place of the owner's row for `key`, or of all. Says if there was one."""
        bucket, owned = _bucket(owner), spellings.c.owner == owner
        old = delete(spellings).where(owned if key is None else owned & (spellings.c.key == key))

        def replace(connection: Connection) -> int:
            removed = connection.execute(old).rowcount
            for new_key, entry in new.items():
                if connection.scalars(select(func.count()).where(owned)).one() >= MAX_CORRECTIONS:
                    raise Full
                row = {"owner": owner, "key": new_key, "bucket": bucket, **entry._asdict()}
                connection.execute(insert(spellings), row)
            return removed

        return await self._write([bucket], replace) > 0

    async def _write(self, buckets: list[int], work: Callable[[Connection], int]) -> int:
        def transaction(connection: Connection) -> tuple[int, _Changes]:
            touched = update(stamps).where(stamps.c.bucket.in_(buckets))
            connection.execute(touched.values(stamp=secrets.randbits(63)))
            return work(connection), self._changes(connection)

        outcome, changes = await self._database.run(transaction, WRITE_SECONDS)
        self._apply(changes)
        return outcome

    def _changes(self, connection: Connection) -> _Changes:
        current = {row.bucket: row.stamp for row in connection.execute(select(stamps))}
        changed = {bucket for bucket in current if current[bucket] != self._stamps.get(bucket)}
        buckets: dict[int, _Bucket] = {bucket: {} for bucket in changed - {RULES_BUCKET}}
        if buckets:
            rows = connection.execute(select(spellings).where(spellings.c.bucket.in_(buckets)))
            for owner, key, bucket, name, katakana in rows:
                buckets[bucket].setdefault(owner, {})[key] = Entry(name, katakana)
        if RULES_BUCKET not in changed:
            return _Changes(current, buckets, None)
        return _Changes(current, buckets, RulesState(current[RULES_BUCKET], _upload(connection, 0)))

    def _apply(self, changes: _Changes) -> None:
        self._stamps = changes.stamps
        self._buckets.update(changes.buckets)
        self.rules = changes.rules or self.rules


def _upload(connection: Connection, age: int) -> Document | None:
    newest_first = select(uploads.c.name, uploads.c.text).order_by(uploads.c.version.desc())
    row = connection.execute(newest_first.offset(age).limit(1)).first()
    return Document(*row) if row else None


def _person(person: str) -> str:
    return f"person {person}"


def _place(place: str) -> str:
    return f"place {place}"


def _bucket(owner: str) -> int:
    return zlib.crc32(owner.encode()) % BUCKETS


def _fingerprint(person: str, key: str) -> str:
    return hashlib.blake2s(f"{person} {key}".encode(), digest_size=8).hexdigest()
