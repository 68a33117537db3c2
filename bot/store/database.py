"""Reads and writes with a deadline, on a database that may be away, hung or not yet migrated."""

import asyncio
import os
import socket
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from jname.bot.store.migrating import migrate
from jname.bot.store.trouble import Unavailable
from jname.bot.worker import Worker

T = TypeVar("T")


class _Database(ABC):
    """One connection, and the thread that uses it."""

    def __init__(self, url: str | None, **options: object) -> None:
        default = URL.create("sqlite", database=str(user_data_path("jname", False) / "jname.db"))
        parsed = make_url(url or default)
        options |= {"pool_size": 1, "hide_parameters": True}
        if parsed.get_backend_name() == "sqlite":
            self._engine = _sqlite(parsed, options)
        else:
            self._engine = self._postgresql(parsed, options)
        self._worker = Worker("database")
        self._running: object = None  # the work under way, unless its caller has given up
        self._started = 0.0
        self._psycopg_connection: Any = None

    async def run(self, work: Callable[[Connection], T], seconds: float) -> T:
        """Return what `work` returns. Raises Unavailable if it fails or takes over `seconds`."""
        try:
            async with asyncio.timeout(seconds):
                return await self._worker.run(lambda: self._attempt(work))
        except TimeoutError:
            if self._running is work:
                self._give_up()
            raise Unavailable(f"no answer within {seconds:g} s") from None

    def busy_seconds(self) -> float:
        """Return how long the work under way has taken, or 0."""
        if self._running is None:
            return 0.0
        return time.monotonic() - self._started

    def reconnect(self) -> None:
        """Use a new connection for the next work."""
        self._engine.dispose()

    async def close(self) -> None:
        self._give_up()
        await self._worker.close()
        self._engine.dispose()

    @abstractmethod
    def _perform(self, work: Callable[[Connection], T]) -> T:
        """Give `work` a connection, in the database's thread."""

    def _attempt(self, work: Callable[[Connection], T]) -> T:
        self._started = time.monotonic()
        self._running = work
        try:
            return self._perform(work)
        except (SQLAlchemyError, OSError) as error:
            self.reconnect()
            raise Unavailable.of(error) from None
        finally:
            self._running = None

    def _postgresql(self, url: URL, options: dict[str, object]) -> Engine:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            # Prepared statements break behind a pooler such as PgBouncer.
            connect_args={"connect_timeout": 3, "prepare_threshold": None},
            **options,
        )

        @event.listens_for(engine, "do_connect")
        def connect(dialect: Any, _: object, args: Any, keywords: Any) -> Any:
            self._psycopg_connection = dialect.connect(*args, **keywords)
            self._require_wanted()
            return self._psycopg_connection

        return engine

    def _require_wanted(self) -> None:
        if self._running is None:
            raise TimeoutError("the caller has been told that this failed")

    def _give_up(self) -> None:
        """Free a thread that waits on a silent server. The driver has no time limit for that."""
        self._running = None
        # There may be no connection, or the thread may be closing it just now.
        with suppress(Exception):
            descriptor = os.dup(self._psycopg_connection.fileno())
            with socket.socket(fileno=descriptor) as line:
                line.shutdown(socket.SHUT_RDWR)


class Reader(_Database):
    """Runs queries outside any transaction, so that it holds no lock."""

    def __init__(self, url: str | None) -> None:
        super().__init__(url, isolation_level="AUTOCOMMIT", pool_reset_on_return=None)

    def _perform(self, work: Callable[[Connection], T]) -> T:
        try:
            return self._read(work)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        # The server has closed the connection. Reading again costs less than a ping each time.
        self._require_wanted()
        return self._read(work)

    def _read(self, work: Callable[[Connection], T]) -> T:
        with self._engine.connect() as connection:
            return work(connection)


class Writer(_Database):
    """Runs each piece of work as one transaction, and migrates the tables before the first."""

    def __init__(self, url: str | None) -> None:
        super().__init__(url, pool_pre_ping=True)
        event.listen(self._engine, "begin", _begin_writing)
        self._is_migrated = False

    def reconnect(self) -> None:
        self._is_migrated = False  # what comes back may be a new, empty database
        super().reconnect()

    def _perform(self, work: Callable[[Connection], T]) -> T:
        if not self._is_migrated:
            with self._engine.begin() as connection:
                migrate(connection)
            self._is_migrated = True
        with self._engine.begin() as connection:
            outcome = work(connection)
            self._require_wanted()
            return outcome


def _sqlite(url: URL, options: dict[str, object]) -> Engine:
    engine = create_engine(
        url.set(drivername="sqlite"),
        connect_args={"timeout": 1.5, "isolation_level": None},
        **options,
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
