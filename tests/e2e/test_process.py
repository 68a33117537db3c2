"""Real processes: signals, exit statuses, crashes, and two of them side by side."""

import asyncio
import json
import signal
import socket
import sqlite3
import sys
import time
from contextlib import closing, suppress
from functools import partial
from math import inf
from pathlib import Path

import pytest

from tests.fakes import discord_api, telegram_api
from tests.fakes.base import Upload, User, until
from tests.fakes.postgres import PASSWORD, postgres_server
from tests.fakes.process import Process, free_port, operator

pytestmark = pytest.mark.asyncio(loop_scope="session")
ROOT = Path(__file__).parents[2]
HONCHO = Path(sys.executable).with_name("honcho")


@pytest.fixture(scope="module")
def postgres():
    with postgres_server() as server:
        yield server


async def spelling(fake, user, name):
    return (await fake.command(user, "jname", name)).text.split("\n")[0]


async def spreads(change, fake, user, name, katakana):
    """Within 5 s, or on a machine so busy that the change itself was slow, that much later."""
    start = time.monotonic()
    await change
    async with asyncio.timeout(max(5, 2 + 3 * (time.monotonic() - start))):
        while await spelling(fake, user, name) != katakana:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


def assert_no_secret(log):
    secrets = (discord_api.TOKEN, telegram_api.TOKEN, PASSWORD, "open-sesame", "interaction-secret")
    assert not any(secret in log for secret in secrets)


@pytest.mark.parametrize("command", ["run", "check"])
async def test_without_a_token_it_says_what_to_set(tmp_path, fakes, command):
    async with Process(tmp_path, *fakes, command, DISCORD_TOKEN="", TELEGRAM_TOKEN="") as bot:
        assert await bot.status() == 1
    assert "DISCORD_TOKEN, TELEGRAM_TOKEN" in bot.log


@pytest.mark.parametrize("command", ["run", "check"])
async def test_rejected_tokens_are_named_but_never_shown(tmp_path, fakes, command):
    fakes.discord.token = fakes.telegram.token = "another"
    url = f"postgres://jname:{PASSWORD}@127.0.0.1:{free_port()}/jname"
    async with Process(tmp_path, *fakes, command, DATABASE_URL=url, JNAME_LOG_LEVEL="DEBUG") as bot:
        assert await bot.status() == 1
    for cause in ("rejected DISCORD_TOKEN", "rejected TELEGRAM_TOKEN", "connection failed"):
        assert cause in bot.log
    assert "Traceback" not in bot.log
    assert_no_secret(bot.log)


async def test_check_prints_the_invitations_and_disturbs_no_running_bot(tmp_path, fakes):
    fakes.discord.commands["jname"] = {"name": "jname", "type": 1}
    async with Process(tmp_path, *fakes, "check") as check:
        assert await check.status() == 0, check.log
    assert "integration_type=1" in check.log
    assert "client_id=42&scope=bot+applications.commands&permissions=0" in check.log
    assert "client_id=42&scope=bot+applications.commands&permissions=134217728" in check.log
    assert "https://t.me/JnameBot" in check.log
    assert not fakes.discord.count("gateway|PUT")
    assert fakes.telegram.count(".") == fakes.telegram.count("getMe")


async def test_check_finds_out_whether_a_new_applications_commands_are_accepted(tmp_path, fakes):
    fakes.discord.installs = {discord_api.GUILD_INSTALL}
    fakes.discord.fail("PUT", 403, message="Missing Access")
    async with Process(tmp_path, *fakes, "check") as check:
        assert await check.status() == 1
    assert "FAILED  Discord: Discord refused the commands" in check.log
    assert "Missing Access" in check.log
    async with Process(tmp_path, *fakes, "check") as check:
        assert await check.status() == 0, check.log
    assert "tick User Install" in check.log and "integration_type=1" not in check.log


async def test_check_names_a_broken_rule(tmp_path, fakes):
    (tmp_path / "custom.yaml").write_text("names:\n  Bad: 123\n")
    async with Process(tmp_path, *fakes, "check", JNAME_CUSTOM_RULES="custom.yaml") as check:
        assert await check.status() == 1
    assert "FAILED  Rules: custom.yaml, line 2" in check.log


async def test_sigkill_during_writes_then_sigterm(tmp_path, fakes):
    user, confirmed = User(), []

    async def keep_saving():
        while True:
            saver = User()
            if "Saved" in (await fakes.discord.command(saver, "jme", "ema")).text:
                confirmed.append(saver)

    async with Process(tmp_path, *fakes) as bot:
        await bot.ready()
        before = [await fake.command(user, "jname", "Michael") for fake in fakes]
        writers = [asyncio.create_task(keep_saving()) for _ in range(4)]
        await until(lambda: len(confirmed) > 10 and any(tmp_path.glob("jname.db-*")))
        bot.signal(signal.SIGKILL)
        await bot.status()
        for writer in writers:
            writer.cancel()

    async with Process(tmp_path, *fakes) as bot:
        await bot.ready()
        for saver in confirmed:
            assert "エマ" in (await fakes.discord.command(saver, "jme")).text
        for fake, reply in zip(fakes, before, strict=True):
            assert "まいける" in (await fake.press(user, reply, "Forms")).text
        bot.signal(signal.SIGTERM)
        await bot.logged("Stopped")
        bot.signal(signal.SIGTERM)  # Heroku may repeat it
        assert await bot.status() == 0
    assert bot.log.splitlines()[-1].endswith("Stopped")
    with closing(sqlite3.connect(tmp_path / "jname.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_a_killed_bot_leaves_no_process_and_no_file(tmp_path, fakes):
    def is_running(pid):
        with suppress(OSError):
            return "zombie" not in Path(f"/proc/{pid}/status").read_text()
        return False

    (temporary := tmp_path / "temporary").mkdir()
    async with Process(tmp_path, *fakes, TMPDIR=str(temporary)) as bot:
        await bot.ready()
        reply = await fakes.discord.command(user := User(), "jname", "Emma")
        await fakes.discord.press(user, reply, "Card")
        children = bot.children
        assert children and any(temporary.glob("jname-*"))
        bot.signal(signal.SIGKILL)
        await until(lambda: not any(map(is_running, children)))
    assert not any(temporary.glob("jname-*"))


async def test_sigterm_ends_it_within_5_s_whatever_it_is_doing(tmp_path, fakes):
    names = "\n".join(
        f"Zorblatina Quixo{'abcdefghij'[n % 10] * 2}{'t' * (n % 7)}" for n in range(999)
    )
    async with Process(tmp_path, *fakes) as bot:
        await bot.ready()
        fakes.telegram.fail("sendMessage", 429, inf, retry_after=30)
        asked = [fake.command(User(), "jname", "Emma") for fake in fakes]
        for _ in range(8):
            asked.append(
                fakes.discord.command(User(), "jlist", file=Upload("a.csv", names.encode()))
            )
        waiting = [*map(asyncio.create_task, asked)]
        await until(lambda: fakes.telegram.count("sendMessage") and fakes.discord.count("/files"))
        bot.signal(signal.SIGTERM)
        assert await asyncio.wait_for(bot.status(), 5) == 0
        for task in waiting:
            task.cancel()
    assert "Traceback" not in bot.log


async def test_health_and_metrics_follow_each_platform_and_faults_show_no_secret(tmp_path, fakes):
    discord, telegram = fakes
    async with Process(tmp_path, *fakes, JNAME_LOG_LEVEL="DEBUG") as bot:
        await bot.ready()
        for fake, request_line in ((discord, "callback"), (telegram, "sendMessage")):
            fake.fail(request_line, 400)
            assert "Sorry" in (await fake.command(User(), "jname", "Emma")).text
        telegram.fail("getUpdates", 409, inf, description=f"Conflict for {telegram_api.TOKEN}")
        telegram.arrived.set()
        await bot.logged("telegram is down")
        status, body = await bot.get("/healthz")
        assert status == 503
        assert json.loads(body) == {
            "discord": "connected",
            "telegram": "connecting",
            "database": "connected",
        }
        await discord.drop(4004)
        await bot.logged("discord has stopped for good")
        assert json.loads((await bot.get("/healthz"))[1])["discord"] == "failed"
        _, metrics = await bot.get("/metrics")
        for fake in fakes:
            assert f'jname_connected{{to="{fake.name}"}} 0.0' in metrics
            assert f'jname_disconnects_total{{to="{fake.name}"}} 1.0' in metrics
    assert "Traceback" in bot.log
    assert_no_secret(bot.log)


async def test_a_host_that_wipes_its_disk_answers_but_saves_nothing(tmp_path, fakes):
    async with Process(tmp_path, *fakes, DYNO="worker.1", DATABASE_URL="") as bot:
        await bot.ready()
        for fake in fakes:
            assert await spelling(fake, User(), "Michael") == "マイケル"
            assert "DATABASE_URL" in (await fake.command(User(), "jme", "ema")).text


async def test_imaging_code_loads_with_the_first_picture(tmp_path, fakes):
    async with Process(tmp_path, *fakes, PYTHONPROFILEIMPORTTIME="1") as bot:
        await bot.ready()
        assert "Reloaded" in (await fakes.discord.command(operator(), "reload")).text
        reply = await fakes.discord.command(user := User(), "jname", "Emma")
        assert "PIL.Image" not in bot.log
        await fakes.discord.press(user, reply, "Card")
        assert "PIL.Image" in bot.log


async def test_a_port_in_use_is_named(tmp_path, fakes):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with Process(tmp_path, *fakes, PORT=str(taken.getsockname()[1])) as bot:
            assert await bot.status() == 1
    assert f"PORT {bot.environment['PORT']}" in bot.log
    assert "in use" in bot.log


async def test_honcho_starts_the_procfile_with_one_platform(tmp_path, fakes):
    command = f"-f {ROOT / 'Procfile'} -d {tmp_path} start"
    async with Process(tmp_path, *fakes, command, program=HONCHO, DISCORD_TOKEN="") as honcho:
        assert await spelling(fakes.telegram, User(), "Michael") == "マイケル"
        honcho.signal(signal.SIGTERM)
        await honcho.status()
    assert "supervisor: Stopped" in honcho.log
    assert not fakes.discord.requests


async def test_the_database_goes_away_and_comes_back(tmp_path, fakes, postgres):
    url = postgres.new_database()
    async with Process(tmp_path, *fakes, DATABASE_URL=url, JNAME_LOG_LEVEL="DEBUG") as bot:
        await bot.ready()
        await asyncio.to_thread(postgres.stop)
        try:
            await bot.logged("database is away")
            status, body = await bot.get("/healthz")
            assert (status, json.loads(body)["database"]) == (503, "connecting")
            for fake in fakes:
                assert await spelling(fake, User(), "Michael") == "マイケル"
                assert "database" in (await fake.command(User(), "jme", "ema")).text
        finally:
            await asyncio.to_thread(postgres.start)
        await bot.ready()
        for fake in fakes:
            assert "Saved" in (await fake.command(User(), "jme", "ema")).text
    assert_no_secret(bot.log)


async def test_the_page_is_served_only_when_asked_and_leaves_the_webhook_working(tmp_path, fakes):
    webhook = {"TELEGRAM_WEBHOOK_URL": "http://127.0.0.1/", "TELEGRAM_WEBHOOK_SECRET": "sesame"}
    async with Process(tmp_path, *fakes) as bot:
        await bot.ready()
        assert (await bot.get("/?name=Emma"))[0] == 404
    async with Process(tmp_path, *fakes, JNAME_WEB="true", **webhook) as bot:
        fakes.telegram.balancer = f"{bot.url}/"
        await bot.ready()
        assert "エマ" in (await bot.get("/?name=Emma"))[1]
        assert "import" in (await bot.get("/page/page.js"))[1]
        assert await spelling(fakes.telegram, User(), "Emma") == "エマ"
    assert "Emma" not in bot.log


async def test_two_processes_share_shards_a_webhook_and_a_database(tmp_path, fakes, postgres):
    discord, telegram = fakes
    common = {
        "DATABASE_URL": postgres.new_database(),
        "DISCORD_SHARD_COUNT": "2",
        "TELEGRAM_WEBHOOK_URL": "http://127.0.0.1/telegram",
        "TELEGRAM_WEBHOOK_SECRET": "open-sesame",
        "JNAME_RATE_LIMIT": "0",
        "JNAME_CUSTOM_RULES": "custom.yaml",
        "JNAME_LOG_LEVEL": "DEBUG",
    }
    (tmp_path / "custom.yaml").touch()
    first, second = (Process(tmp_path, *fakes, DISCORD_SHARD_IDS=n, **common) for n in "01")
    telegram.balancer = f"{first.url}/telegram"
    async with first, second:
        await asyncio.gather(first.ready(), second.ready())
        assert sorted(identify["shard"] for identify in discord.identifies) == [[0, 2], [1, 2]]
        assert discord.count("PUT") == 1
        assert not telegram.count("getUpdates")

        intruder = {"update_id": 1, "message": telegram.message(operator(), "/reload")}
        for secret in ("", "open-sesam", "öpen"):
            assert await telegram.post(intruder, secret) == 403
        assert await telegram.post([], "open-sesame") == 400
        assert not telegram.messages

        admin, on_shard_1 = User(group=5, admin=True), User(group=1 << 22)
        upload = Upload("custom.yaml", "names:\n  Nolan: ノラン\n".encode())
        asked = await telegram.command(admin, "jname", "Michael")

        async def correct_on_the_first():
            await telegram.command(admin, "jfix", "Emma = エンマ")
            telegram.balancer = f"{second.url}/telegram"

        await spreads(correct_on_the_first(), telegram, admin, "Emma", "エンマ")
        assert "まいける" in (await telegram.press(admin, asked, "Forms")).text

        # Discord's private chats are shard 0's.
        save = discord.command(User(id=on_shard_1.id), "jme", "arisa")
        await spreads(save, discord, on_shard_1, "", "アリサ")
        reload = partial(discord.command, operator(), "reload")
        await spreads(reload(file=upload), discord, on_shard_1, "Nolan", "ノラン")
        await spreads(reload(action="rollback"), discord, on_shard_1, "Nolan", "ノーラン")
        (tmp_path / "custom.yaml").write_text("names: {Michael: maiku}")
        await spreads(reload(), telegram, admin, "Michael", "マイク")
        assert 'command="reload"' not in (await second.get("/metrics"))[1]
    assert_no_secret(first.log + second.log)
