"""A throwaway PostgreSQL server on loopback, and a line to it that can go silent."""

import asyncio
import itertools
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

PASSWORD = "hunter2-secret"


class Postgres:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._numbers = itertools.count()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--no-sync", "-A", "trust", "-U", "jname", "-E", "UTF8", "--no-locale")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -F -c shared_buffers=8MB"
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "fast")

    def new_database(self):
        name = f"test{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, database):
        return f"postgres://jname:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", "data"]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)


@contextmanager
def postgres_server():
    found = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None
    )
    if not found:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("PostgreSQL is not installed (Debian's package is postgresql)")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(found).resolve().parent, folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()


def execute(url, script):
    """Run SQL behind the bot's back, on either kind of database."""
    if url.startswith("sqlite"):
        path = Path(url.removeprefix("sqlite:///"))
        path.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    else:
        with psycopg.connect(url, options="-c default_transaction_read_only=off") as connection:
            connection.execute(script)


class Line:
    """Forwards to the server. A connection that has once met silence never speaks again."""

    def __init__(self, port):
        self.server_port, self.port, self.silent = port, None, False
        self.writers = []

    def url(self, direct):
        return direct.replace(f":{self.server_port}/", f":{self.port}/")

    async def serve(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.server_port)
        self.writers += [writer, far_writer]
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(self._pump(reader, far_writer), self._pump(far_reader, writer))

    async def _pump(self, reader, writer):
        dead = False
        while data := await reader.read(65536):
            if not (dead := dead or self.silent):
                writer.write(data)
        writer.close()


@asynccontextmanager
async def line_to(server):
    line = Line(server.port)
    async with await asyncio.start_server(line.serve, "127.0.0.1", 0) as listener:
        line.port = listener.sockets[0].getsockname()[1]
        try:
            yield line
        finally:
            for writer in line.writers:
                writer.close()
