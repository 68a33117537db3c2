"""A real `jname` process whose every address is a loopback fake."""

import asyncio
import os
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import aiohttp

from tests.fakes.base import PATIENCE, User, until

OPERATOR_ID = 9
BIN = Path(os.environ.get("JNAME_BIN") or Path(sys.executable).parent)


def operator():
    return User("Operator", id=OPERATOR_ID)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(folder, discord, telegram, **settings):
    """Nothing of the developer's own settings or data. An empty token turns a platform off."""
    return {
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        **discord.environment,
        **telegram.environment,
        "HOME": str(folder),
        "DATABASE_URL": f"sqlite:///{folder}/jname.db",
        "JNAME_OPERATORS": f"discord:{OPERATOR_ID},telegram:{OPERATOR_ID}",
        "PORT": str(free_port()),
        **settings,
    }


class Process:
    def __init__(self, folder, discord, telegram, command="run", program=BIN / "jname", **settings):
        self.environment = environment(folder, discord, telegram, **settings)
        self.url = f"http://127.0.0.1:{self.environment['PORT']}"
        self.folder, self.command = folder, [program, *command.split()]

    async def __aenter__(self):
        self._output = tempfile.NamedTemporaryFile(dir=self.folder, delete=False)  # noqa: SIM115
        self.child = await asyncio.create_subprocess_exec(
            *self.command,
            env=self.environment,
            cwd=self.folder,
            stdout=self._output,
            stderr=self._output,
        )
        return self

    async def __aexit__(self, *_):
        self.signal(signal.SIGTERM)
        try:
            await self.status()
        finally:
            self.signal(signal.SIGKILL)
            self._output.close()

    def signal(self, number):
        with suppress(ProcessLookupError):
            self.child.send_signal(number)

    @property
    def children(self):
        """The IDs of the processes that it has started, on Linux."""
        found = []
        for listing in Path(f"/proc/{self.child.pid}/task").glob("*/children"):
            with suppress(OSError):  # that thread has just ended
                found += listing.read_text().split()
        return found

    @property
    def log(self):
        return (self.folder / self._output.name).read_text()

    async def logged(self, text, times=1):
        await until(lambda: self.log.count(text) >= times or self.child.returncode is not None)
        assert self.log.count(text) >= times, self.log

    async def ready(self):
        async with asyncio.timeout(PATIENCE):
            while True:
                assert self.child.returncode is None, self.log
                with suppress(aiohttp.ClientError):
                    if (await self.get("/healthz"))[0] == 200:
                        return self
                await asyncio.sleep(0.05)

    async def get(self, path):
        async with aiohttp.request("GET", self.url + path) as response:
            return response.status, await response.text()

    async def status(self):
        return await asyncio.wait_for(self.child.wait(), PATIENCE)
