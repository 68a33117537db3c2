"""Brings a database's tables to the revision that this release knows."""

from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select

from jname.bot.store.schema import REVISION, alembic_version
from jname.bot.store.trouble import Trouble, Unavailable

_MIGRATIONS = Path(__file__).parent / "migrations"
_LOCK = int.from_bytes(b"jname")


def migrate(connection: Connection) -> None:
    """Run any migrations that are due. Raises Unavailable if a newer release has run its own.

    It all happens in the caller's transaction, so processes can start together or die half-way.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    is_new = not inspect(connection).has_table(alembic_version.name)
    if is_new or _revision(connection) != REVISION:
        _upgrade(connection)
        require_revision(connection)


def require_revision(connection: Connection) -> None:
    """Raise Unavailable if a newer release has migrated the tables."""
    found = _revision(connection)
    if found != REVISION:
        cause = f"it has revision {found}, and this release knows {REVISION}. Upgrade jname"
        raise Unavailable(cause, Trouble.NEWER)


def _revision(connection: Connection) -> object:
    return connection.scalar(select(alembic_version))


def _upgrade(connection: Connection) -> None:
    # Imported here, since most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with suppress(CommandError):  # a revision that it does not know, which the caller names
        command.upgrade(config, "head")
