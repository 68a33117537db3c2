"""The rows of the spellings table: whose they are, and how they are read and replaced."""

import hashlib
import json
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, func, insert, select, update

from jname.bot.store.schema import BUCKETS, spellings
from jname.bot.store.settings import CAUTIOUS, Settings

MAX_CORRECTIONS = 1000
_PLACES_AT_ONCE = 100
# A setting is one more row of its place, so it is read, remembered and moved with the corrections.
# Its key starts with this, which no name's key does, and its value stands where a name would.
_SETTING = "setting\t"


class Full(Exception):
    """The place has as many corrections as it may."""


class Entry(NamedTuple):
    name: str
    katakana: str


Entries: TypeAlias = Mapping[str, Entry]  # one owner's, by key


@dataclass(slots=True)
class Stored:
    """What is stored about a few people and places. Asking about any other sets `was_missed`."""

    owners: Mapping[str, Entries] = field(default_factory=dict)
    was_missed: bool = False

    def saved(self, person: str) -> str | None:
        """Return the person's spelling, which is their only entry."""
        for entry in self._of(person_owner(person)).values():
            return entry.katakana
        return None

    def is_saved_for(self, person: str, key: str) -> bool:
        """Return whether the person saved their spelling for the name with this key."""
        return fingerprint(person, key) in self._of(person_owner(person))

    def corrections(self, place: str) -> Entries:
        entries = self._of(place_owner(place))
        return {key: entry for key, entry in entries.items() if not key.startswith(_SETTING)}

    def settings(self, place: str | None) -> Settings:
        """Return the place's settings, or the cautious ones if they are not known."""
        if place is None:
            return Settings()
        entries = self.owners.get(place_owner(place))
        if entries is None:
            return CAUTIOUS
        rows = {name: entries.get(_SETTING + name) for name in Settings._fields}
        return Settings.of({name: row.name for name, row in rows.items() if row})

    def _of(self, owner: str) -> Entries:
        if owner not in self.owners:
            self.was_missed = True
        return self.owners.get(owner, {})


def person_owner(person: str) -> str:
    return f"person {person}"


def place_owner(place: str) -> str:
    return f"place {place}"


def bucket(owner: str) -> int:
    return zlib.crc32(owner.encode()) % BUCKETS


def fingerprint(person: str, key: str) -> str:
    """Return what is stored in place of a person's name, so that the name itself is not."""
    return hashlib.blake2s(f"{person} {key}".encode(), digest_size=8).hexdigest()


# Every request runs this, so it is plain SQL that needs no compiling. The owners go as one JSON
# value, and so do the rows: SQLite's driver would wait for a busy interpreter after each row.
_READ = {
    "sqlite": """
        SELECT json_group_array(json_array(owner, key, name, katakana)) FROM spellings
        WHERE owner IN (SELECT value FROM json_each(?))""",
    "postgresql": """
        SELECT coalesce(json_agg(json_build_array(owner, key, name, katakana))::text, '[]')
        FROM spellings WHERE owner = ANY (ARRAY(SELECT json_array_elements_text(%s::json)))""",
}


def read(connection: Connection, owners: Collection[str]) -> dict[str, Entries]:
    """Return each owner's entries, which are empty for one who has stored nothing."""
    found: dict[str, dict[str, Entry]] = {owner: {} for owner in owners}
    result = connection.exec_driver_sql(_READ[connection.dialect.name], (json.dumps([*owners]),))
    for owner, key, name, katakana in json.loads(result.scalar_one()):
        found[owner][key] = Entry(name, katakana)
    return dict(found)


def places(connection: Connection, after: str) -> list[str]:
    """Return the next few places, in order, that have corrections or settings."""
    owner = spellings.c.owner
    query = select(owner).distinct().where(owner > place_owner(after)).order_by(owner)
    owners = connection.scalars(query.limit(_PLACES_AT_ONCE))
    return [each.removeprefix(place_owner("")) for each in owners]


def replace(connection: Connection, owner: str, key: str | None, new: Entries) -> Entry | None:
    """Put `new` in place of the owner's row for `key`, or of all. Returns an entry that went."""
    is_old = is_owned = spellings.c.owner == owner
    if key is not None:
        is_old = is_owned & (spellings.c.key == key)
    old = connection.execute(select(spellings.c.name, spellings.c.katakana).where(is_old)).first()
    connection.execute(delete(spellings).where(is_old))
    count = select(func.count()).where(is_owned, ~spellings.c.key.startswith(_SETTING))
    for new_key, entry in new.items():
        if connection.scalars(count).one() >= MAX_CORRECTIONS:
            raise Full
        _insert(connection, owner, new_key, entry)
    return Entry(*old) if old else None


def configure(connection: Connection, owner: str, values: Mapping[str, str]) -> Entries:
    """Change these settings, and drop those whose value is empty. Returns the owner's rows."""
    for name, value in values.items():
        replace(connection, owner, _SETTING + name, {})
        if value:
            _insert(connection, owner, _SETTING + name, Entry(value, ""))
    return read(connection, [owner])[owner]


def _insert(connection: Connection, owner: str, key: str, entry: Entry) -> None:
    row = {"owner": owner, "key": key, "bucket": bucket(owner), **entry._asdict()}
    connection.execute(insert(spellings), row)


def move(connection: Connection, old: str, new: str) -> None:
    """Give one owner's rows to another, whose own rows win."""
    later, is_old = spellings.alias(), spellings.c.owner == old
    is_free = spellings.c.key.not_in(select(later.c.key).where(later.c.owner == new))
    moved = update(spellings).where(is_old, is_free).values(owner=new, bucket=bucket(new))
    connection.execute(moved)
    connection.execute(delete(spellings).where(is_old))
