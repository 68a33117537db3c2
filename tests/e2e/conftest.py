from contextlib import asynccontextmanager
from typing import NamedTuple

import pytest
import pytest_asyncio

from tests.fakes.discord import FakeDiscord
from tests.fakes.process import Process
from tests.fakes.telegram import FakeTelegram


class Fakes(NamedTuple):
    discord: FakeDiscord
    telegram: FakeTelegram

    def check(self):
        found = self.discord.violations + self.telegram.violations
        for fake in self:
            fake.violations.clear()
        assert not found


@asynccontextmanager
async def open_fakes():
    async with FakeDiscord() as discord, FakeTelegram() as telegram:
        yield Fakes(discord, telegram)


@pytest_asyncio.fixture(loop_scope="session")
async def fakes():
    """Platforms that no bot is connected to yet."""
    async with open_fakes() as both:
        yield both
    both.check()


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def shared_bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    (folder / "custom.yaml").touch()
    settings = {"JNAME_CUSTOM_RULES": "custom.yaml", "JNAME_LOG_LEVEL": "DEBUG"}
    async with open_fakes() as both, Process(folder, *both, **settings) as process:
        yield await process.ready(), both


@pytest.fixture
def bot(shared_bot):
    """One `jname run` for all the tests that do it no harm."""
    process, both = shared_bot
    logged_before = len(process.log)
    yield process
    both.check()
    assert "ERROR" not in process.log[logged_before:], process.log


@pytest.fixture
def discord(bot, shared_bot):
    return shared_bot[1].discord


@pytest.fixture
def telegram(bot, shared_bot):
    return shared_bot[1].telegram


@pytest.fixture(params=["discord", "telegram"])
def chat(request):
    return request.getfixturevalue(request.param)
