"""What both fakes share: the server, injected faults, and the people and messages of a chat."""

import asyncio
import itertools
import re
import time
from dataclasses import dataclass, field

from aiohttp import web

PATIENCE = 40  # seconds; only a failing test waits this long
ids = itertools.count(1000)


@dataclass
class User:
    name: str = "Alice"
    group: int | None = None  # the server or group they write in; None is a private chat
    admin: bool = False
    locale: str = "en-US"
    may_change_nickname: bool = True
    id: int = field(default_factory=lambda: next(ids))


@dataclass
class Upload:
    name: str
    data: bytes
    alt: str = ""


@dataclass
class Message:
    """A message from the bot, as its reader sees it."""

    text: str
    buttons: dict[str, str] = field(default_factory=dict)  # label: data
    file: Upload | None = None
    private: bool = False
    edited: bool = False
    deferred: bool = False
    raw: dict = field(default_factory=dict, repr=False)

    def hides(self, label):
        """Whether a tool has to be looked for behind More."""
        is_shown = any(label.lower() in text.lower() for text in self.buttons)
        return "More…" in self.buttons and not is_shown

    def button(self, label):
        found = [data for text, data in self.buttons.items() if label.lower() in text.lower()]
        assert found, f"no {label!r} among {list(self.buttons)}"
        return found[0]


@dataclass
class Fault:
    pattern: str
    status: int
    detail: dict
    times: float


async def until(condition):
    """Wait for something that no event announces."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(0.02)
    return value


class Fake:
    """`violations` collects every request that the real service would have refused."""

    def __init__(self):
        self.app = web.Application(client_max_size=20 << 20, middlewares=[self._intercept])
        self.requests = []
        self.violations = []
        self.faults = []
        self.files = {}
        self.patience = PATIENCE  # for an answer

    async def __aenter__(self):
        self._runner = web.AppRunner(self.app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, pattern, status, times=1, **detail):
        """Answer the next requests whose "METHOD /path" matches with an error."""
        self.faults.append(fault := Fault(pattern, status, detail, times))
        return fault

    def count(self, pattern):
        return sum(bool(re.search(pattern, line)) for line in self.requests)

    def require(self, condition, complaint):
        if not condition:
            self.violations.append(complaint)

    @web.middleware
    async def _intercept(self, request, handler):
        self.requests.append(line := f"{request.method} {request.path}")
        for fault in self.faults:
            if fault.times and re.search(fault.pattern, line):
                fault.times -= 1
                await request.read()
                return self.error(fault.status, **fault.detail)
        try:
            return await handler(request)
        except Exception as error:
            self.violations.append(f"{line}: {error!r}")
            raise
