"""Transactions with a deadline, on a database that may be away, hung or not yet migrated."""

import asyncio
import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import SQLAlchemyError

from jname.bot.store.schema import REVISION, alembic_version
from jname.bot.store.trouble import Trouble, Unavailable
from jname.bot.worker import Worker

T = TypeVar("T")

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = int.from_bytes(b"jname")
_ENGINE_OPTIONS = {"pool_size": 1, "pool_pre_ping": True, "hide_parameters": True}


class Database:
    """One connection and its thread. One that `writes` also migrates; any other takes no lock."""

    def __init__(self, url: str | None, *, writes: bool) -> None:
        default = URL.create("sqlite", database=str(user_data_path("jname", False) / "jname.db"))
        parsed = make_url(url or default)
        is_sqlite = parsed.get_backend_name() == "sqlite"
        self._engine = _sqlite(parsed) if is_sqlite else self._postgresql(parsed)
        self._writes = writes
        if writes:
            event.listen(self._engine, "begin", _begin_writing)
        else:
            self._engine.update_execution_options(isolation_level="AUTOCOMMIT")
        self._worker = Worker("database")
        self._migrated = False
        self._running: object = None
        self._started = 0.0
        self._driver: Any = None

    async def run(self, work: Callable[[Connection], T], seconds: float) -> T:
        """Finish `work` within `seconds`, or raise Unavailable. Its writes commit together."""
        try:
            async with asyncio.timeout(seconds):
                return await self._worker.run(lambda: self._transact(work))
        except TimeoutError:
            if self._running is work:
                self._give_up()
            raise Unavailable(f"no answer within {seconds:g} s") from None

    def busy_seconds(self) -> float:
        """How long the work under way has taken, or 0."""
        return time.monotonic() - self._started if self._running else 0.0

    def reconnect(self) -> None:
        """Use a new connection for the next work."""
        self._engine.dispose()

    async def close(self) -> None:
        self._give_up()
        await self._worker.close()
        self._engine.dispose()

    def _transact(self, work: Callable[[Connection], T]) -> T:
        self._started = time.monotonic()
        self._running = work
        try:
            if self._writes and not self._migrated:
                self._migrate()
            with self._engine.begin() as connection:
                outcome = work(connection)
                self._require_wanted()
                return outcome
        except (SQLAlchemyError, OSError) as error:
            # What comes back may be a new, empty database.
            self._migrated = False
            self._engine.dispose()
            raise Unavailable.of(error) from None
        finally:
            self._running = None

    def _migrate(self) -> None:
        """In one locked transaction, so that processes can start together or die half-way."""
        with self._engine.begin() as connection:
            if connection.dialect.name == "postgresql":
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            with suppress(CommandError):  # a revision that it does not know, named below
                command.upgrade(config, "head")
            require_revision(connection)
        self._migrated = True

    def _postgresql(self, url: URL) -> Engine:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            # Prepared statements break behind a pooler such as PgBouncer.
            connect_args={"connect_timeout": 3, "prepare_threshold": None},
            **_ENGINE_OPTIONS,
        )

        @event.listens_for(engine, "do_connect")
        def connect(dialect: Any, _: object, args: Any, options: Any) -> Any:
            self._driver = dialect.connect(*args, **options)
            self._require_wanted()
            return self._driver

        return engine

    def _require_wanted(self) -> None:
        if self._running is None:
            raise TimeoutError("the caller has been told that this failed")

    def _give_up(self) -> None:
        """Free a thread that waits on a silent server. The driver has no time limit for that."""
        self._running = None
        # There may be no connection, or the thread may be closing it just now.
        with suppress(Exception), socket.socket(fileno=os.dup(self._driver.fileno())) as line:
            line.shutdown(socket.SHUT_RDWR)


def require_revision(connection: Connection) -> None:
    """Raises Unavailable if a newer release has migrated the tables."""
    if (found := connection.scalar(select(alembic_version))) != REVISION:
        cause = f"it has revision {found}, and this release knows {REVISION}. Upgrade jname"
        raise Unavailable(cause, Trouble.NEWER)


def _sqlite(url: URL) -> Engine:
    engine = create_engine(
        url.set(drivername="sqlite"),
        connect_args={"timeout": 1.5, "isolation_level": None},
        **_ENGINE_OPTIONS,
    )

    @event.listens_for(engine, "do_connect")
    def connect(*_: object) -> None:
        Path(url.database or "").parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    return engine


def _begin_writing(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete = ON")  # forgotten rows leave the file
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        # A process that vanishes mid-write must not keep its locks.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '10s'")
