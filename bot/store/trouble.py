"""The ways in which a database fails, told apart by its error codes."""

import sqlite3
from enum import StrEnum

from jname.core.translation import N_


class Trouble(StrEnum):
    """What is wrong. Each value completes "The database is"."""

    AWAY = N_("away")
    FULL = N_("full")
    READ_ONLY = N_("read-only")
    DAMAGED = N_("damaged")
    NEWER = N_("from a newer release")


_SQLITE = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_IOERR_WRITE: Trouble.FULL,  # as under a quota
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
}
_POSTGRESQL = {
    "53100": Trouble.FULL,  # disk_full
    "25006": Trouble.READ_ONLY,  # read_only_sql_transaction
    "42501": Trouble.READ_ONLY,  # insufficient_privilege
    "XX001": Trouble.DAMAGED,  # data_corrupted
}


class Unavailable(Exception):
    """The database did not confirm. The message holds no password and no stored value."""

    def __init__(self, cause: str, trouble: Trouble = Trouble.AWAY) -> None:
        super().__init__(f"The database is {trouble}: {cause}")
        self.trouble = trouble

    @classmethod
    def of(cls, error: Exception) -> "Unavailable":
        """Return the error for one of SQLAlchemy's, or of the system's."""
        original = getattr(error, "orig", error)
        cause = str(original).partition("\n")[0]
        if code := getattr(original, "sqlite_errorcode", 0):
            family = code & 0xFF
            return cls(cause, _SQLITE.get(code) or _SQLITE.get(family, Trouble.AWAY))
        return cls(cause, _POSTGRESQL.get(getattr(original, "sqlstate", ""), Trouble.AWAY))
