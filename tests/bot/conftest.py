from contextlib import AsyncExitStack
from dataclasses import replace
from string import punctuation

import pytest

from jname.bot import startup
from jname.bot.config import Config
from jname.bot.edition import Edition
from jname.bot.messages import Attachment, Caller, Person, Press, Request


def attachment(name, data):
    async def read():
        return data

    return Attachment(name, len(data), read)


def within_limits(reply):
    """Every reply of every test has to suit both platforms."""
    escaped = "".join(f"\\{c}" if c in punctuation else c for c in reply.text)
    size = len(escaped.encode("utf-16-le")) // 2 + 8 * len(reply.spans)
    assert reply.text == reply.text.strip() and 0 < size <= (1024 if reply.file else 2000)
    assert len(reply.buttons) <= 5 and all(1 <= len(row) <= 5 for row in reply.buttons)
    buttons = [button for row in reply.buttons for button in row]
    assert len({button.data for button in buttons}) == len(buttons)
    assert all(len(b.data.encode()) <= 64 and 0 < len(b.label) <= 80 for b in buttons)
    assert not (reply.replaces and reply.file)
    return reply


class User:
    def __init__(self, bot, id="discord:1", name="Nolan", place="discord:100", admin=False):
        self.bot, self.admin = bot, admin
        self.caller = Caller(
            Person(id, name), place, self._is_admin, can_whisper="discord" in (place or "")
        )

    async def _is_admin(self):
        return self.admin

    async def send(self, line, file=None, subject=None, **options):
        command, _, text = line.removeprefix("/").partition(" ")
        request = Request(self.caller, command, text, options, subject, file and attachment(*file))
        return within_limits(await self.bot.handle(request))

    async def press(self, message, label):
        """A tool that is not under the message is looked for behind More."""
        labels = [button.label for row in message.buttons for button in row]
        if "More…" in labels and not any(each.startswith(label) for each in labels):
            message = await self.press(message, "More…")
        data = next(b.data for row in message.buttons for b in row if b.label.startswith(label))
        file = message.file and attachment(message.file.name, message.file.data)
        reply = await self.bot.press(Press(self.caller, data, message.text, file))
        assert not (reply.replaces and self.bot.is_slow(data))
        return within_limits(reply)

    async def spelling(self, line="/jname", **options):
        return (await self.send(line, **options)).text.split("\n")[0]


class Bot:
    def __init__(self, dispatcher):
        self.dispatcher = dispatcher

    def user(self, *arguments, **options):
        return User(self.dispatcher, *arguments, **options)

    def operator(self):
        return self.user("discord:7")


@pytest.fixture(scope="session")
def jeans(tmp_path_factory):
    """A dictionary of the tests' own, which retraining cannot change."""
    path = tmp_path_factory.mktemp("dictionary") / "school.tsv"
    path.write_text("jeanx\tジーン|ジャン|ジェアン\n")
    return path


@pytest.fixture(scope="session")
def edition(jeans):
    return Edition.read(Config(dictionaries=(jeans,)), None)


@pytest.fixture
async def start(tmp_path, monkeypatch, jeans, edition):
    """Starts a bot, or another on the same database. It reads rules only if given its own."""
    monkeypatch.setattr(startup, "POLL_SECONDS", 0.05)
    base = Config(
        operators=("discord:7",),
        dictionaries=(jeans,),
        rate_limit=0,
        database_url=f"sqlite:///{tmp_path}/jname.db",
    )

    async def start_bot(**settings):
        with monkeypatch.context() as patch:
            if not settings.keys() & {"custom_rules", "dictionaries", "rules"}:
                patch.setattr(Edition, "read", lambda *_: edition)
            opening = startup.open_dispatcher(replace(base, **settings))
            return Bot(await bots.enter_async_context(opening))

    async with AsyncExitStack() as bots:
        yield start_bot


@pytest.fixture
async def bot(start):
    return await start()


@pytest.fixture
def me(bot):
    return bot.user()
