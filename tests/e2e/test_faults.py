"""Faults injected through the fakes. The links run in this process, with their waits shortened."""

import asyncio
import logging
import time
from contextlib import asynccontextmanager
from math import inf

import pytest
import pytest_asyncio

from jname.bot.adapters.discord import interactions
from jname.bot.adapters.discord import link as discord_link
from jname.bot.adapters.discord import sending as discord_sending
from jname.bot.adapters.link import State
from jname.bot.adapters.telegram import link as telegram_link
from jname.bot.adapters.telegram import sending
from jname.bot.config import Config
from jname.bot.messages import Caller, Person, Reply, Span
from jname.bot.service import supervisor
from jname.bot.startup import open_dispatcher
from jname.core import Converter
from tests.fakes.base import PATIENCE, Upload, User, ids, until
from tests.fakes.discord import STRING
from tests.fakes.discord_api import ENTRY_POINT, GUILD_INSTALL, USER_INSTALL, user_json

pytestmark = pytest.mark.asyncio(loop_scope="session")
both = pytest.mark.parametrize("platform", ["discord", "telegram"])
ANSWER = "callback|webhooks|/send"


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def dispatcher(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('faults')}/jname.db"
    async with open_dispatcher(Config(database_url=url)) as opened:
        yield opened


class Running:
    def __init__(self, links):
        self.links, self.discord, self.telegram = links, links[0], links[-1]
        self.stop = asyncio.Event()
        self.status = asyncio.create_task(supervisor.supervise(links, self.stop))

    async def connected(self, *links):
        await until(lambda: all(link.state is State.CONNECTED for link in links or self.links))


@pytest.fixture
def run(fakes, dispatcher, monkeypatch):
    monkeypatch.setattr(supervisor, "FIRST_WAIT", 0.02)
    monkeypatch.setattr(discord_link, "LOGIN_SPACING", 0)
    monkeypatch.setattr(telegram_link, "WEBHOOK_CHECK_SECONDS", 0.05)

    @asynccontextmanager
    async def running(*, connected=True, **settings):
        environment = fakes.discord.environment | fakes.telegram.environment
        config = Config(**{name.lower(): value for name, value in environment.items()}, **settings)
        bot = Running(
            discord_link.links(config, dispatcher) + telegram_link.links(config, dispatcher)
        )
        try:
            if connected:
                await bot.connected()
            yield bot
        finally:
            bot.stop.set()
            await bot.status

    return running


async def answers(fake):
    return (await fake.command(User(), "jname", "Michael")).text.startswith("マイケル")


def complaints(caplog):
    records = (r for r in caplog.records if r.name.startswith("jname"))
    return [record.getMessage() for record in records if record.levelno >= logging.WARNING]


@pytest.mark.parametrize("request_line", ["GET /gateway$", "users/@me", "PUT", "getMe|getUpdates"])
async def test_a_failed_start_is_tried_again(run, fakes, request_line):
    faults = [fake.fail(request_line, 503, times=2) for fake in fakes]
    async with run():
        assert any(fault.times == 0 for fault in faults)
        assert await answers(fakes.discord)
        assert await answers(fakes.telegram)


async def test_an_outage_loses_no_menu_and_a_refused_one_stops_nothing(run, fakes, monkeypatch):
    monkeypatch.setattr(sending, "_PAUSES", ())
    fakes.telegram.fail("setMyCommands", 502, times=2)
    fakes.telegram.fail("setMyCommands", 400, description="Bad Request: chat not found")
    async with run():
        assert [*fakes.telegram.menus] == ["all_chat_administrators"]


@pytest.mark.parametrize("install", [GUILD_INSTALL, USER_INSTALL])
async def test_the_menu_suits_the_applications_settings(run, fakes, caplog, install):
    fake = fakes.discord
    fake.installs, fake.commands = {install}, {"launch": ENTRY_POINT}
    async with run():
        assert await answers(fake)
    assert fake.commands["jname"]["integration_types"] == [install]
    assert "launch" in fake.commands
    assert ("jfix" in fake.commands) == (install == GUILD_INSTALL)
    assert not complaints(caplog)


@pytest.mark.parametrize(("status", "detail"), [(403, {}), (429, {"retry_after": 9000})])
async def test_discord_is_served_with_its_old_menu_if_the_new_one_is_refused(
    run, fakes, caplog, monkeypatch, status, detail
):
    monkeypatch.setattr(discord_link, "_REGISTERING_SECONDS", 0.5)
    fakes.discord.commands["jname"] = {"options": [{"name": "name", "type": STRING}]}
    fakes.discord.fail("PUT", status, inf, **detail)
    async with run():
        assert await answers(fakes.discord)
    [entry] = complaints(caplog)
    assert "refused the commands" in entry


async def test_dead_requests_are_dropped_unanswered_logged_once_and_counted(
    run, fakes, dispatcher, caplog, monkeypatch
):
    fake, outcomes = fakes.discord, []
    monkeypatch.setattr(interactions, "DROP_AFTER", 0.05)
    monkeypatch.setattr(dispatcher, "on_handled", lambda *handled: outcomes.append(handled[:2]))
    async with run():
        message = await fake.command(user := User(), "jname", "Emma")
        async with dispatcher._gate._turns.take(Caller(Person("in the way", ""))):
            patient = asyncio.create_task(answers(fakes.telegram))
            dead = asyncio.gather(
                fake.command(user, "jlist", "Emma"),
                fake.press(user, message, "Card"),
                fake.suggest(user, "Emma"),
            )
            await until(lambda: len(outcomes) == 4)
        assert await patient
        assert fake.count(ANSWER) == 1
        dead.cancel()
        await asyncio.wait([dead])
    assert outcomes[1:4] == [(name, "dropped") for name in ("jlist", "button_card", "jname")]
    [entry] = complaints(caplog)
    assert "Overloaded" in entry


async def test_the_locale_of_a_discord_user_reaches_the_command(
    run, fakes, dispatcher, monkeypatch
):
    async def echo(request, **options):
        return Reply((Span(request.caller.locale),))

    monkeypatch.setattr(dispatcher, "handle", echo)
    async with run():
        for locale in ("pt-BR", "ja", "xx-NEW"):
            assert (await fakes.discord.command(User(locale=locale), "jname")).text == locale


async def test_a_range_of_shards_connects_and_each_recovers_alone(run, fakes):
    fake = fakes.discord
    async with run(discord_shard_count=4, discord_shard_ids=(1, 2)) as bot:
        assert sorted(identify["shard"] for identify in fake.identifies) == [[1, 4], [2, 4]]
        assert not fake.count("PUT")  # shard 0 registers the commands
        fake.commands["jname"] = {"options": [{"name": "name", "type": STRING}]}
        await fake.sockets[1].close(code=4000)
        await until(lambda: fake.resumes)
        await bot.connected()
        assert [link.drops for link in bot.links] == [1, 0, 0]
        for shard in (1, 2):
            assert "エマ" in (await fake.command(User(group=shard << 22), "jname", "Emma")).text


@pytest.mark.parametrize(("can_resume", "logins"), [(True, 1), (False, 2)])
async def test_the_gateway_drops(run, fakes, can_resume, logins):
    async with run() as bot:
        fakes.discord.can_resume = can_resume
        await fakes.discord.drop()
        await until(lambda: fakes.discord.resumes)
        await bot.connected()
        assert await answers(fakes.discord)
        assert len(fakes.discord.identifies) == logins
        assert fakes.discord.count("PUT") == 1


async def test_a_gateway_that_keeps_closing_is_tried_ever_more_slowly(run, fakes, caplog):
    fakes.discord.close_with = 4000
    async with run(connected=False) as bot:
        await until(lambda: len(complaints(caplog)) >= 4)
        waits = [float(line.split()[-2]) for line in complaints(caplog)[:4]]
        assert waits == [0.02, 0.04, 0.08, 0.16]
        assert fakes.discord.resumes <= 5 * len(fakes.discord.identifies)
        assert await answers(fakes.telegram)
        fakes.discord.close_with = None
        await bot.connected()
        assert await answers(fakes.discord)


async def test_an_endpoint_that_would_take_every_interaction_is_named(run, fakes):
    fakes.discord.application = {"interactions_endpoint_url": "http://127.0.0.1/elsewhere"}
    async with run(connected=False) as bot:
        await until(lambda: bot.discord.state is State.FAILED)
        assert "Interactions Endpoint URL" in bot.discord.trouble


async def test_a_teams_admins_and_developers_are_operators(run, fakes):
    roles = {1: "admin", 2: "developer", 3: "read_only"}
    members = [
        {"user": user_json(id, "Someone"), "membership_state": 2, "role": role}
        for id, role in roles.items()
    ]
    fakes.discord.application = {"team": {"id": "1", "name": "T", "icon": None, "members": members}}
    async with run():
        for id, role in roles.items():
            reply = await fakes.discord.command(User(id=id), "reload", action="download")
            assert ("Only this bot's operators" in reply.text) == (role == "read_only")


async def test_the_last_logins_of_the_day_are_kept(run, fakes, caplog):
    fakes.discord.logins_left = 3
    async with run(connected=False) as bot:
        await until(lambda: "only 3 of today's logins" in caplog.text)
        assert not fakes.discord.identifies
        fakes.discord.logins_left = 1000
        await bot.connected()


@pytest.mark.parametrize(("code", "advice"), [(4004, "DISCORD_TOKEN"), (4011, "SHARD_COUNT")])
async def test_a_fatal_close_stops_discord_alone(run, fakes, code, advice):
    async with run() as bot:
        await fakes.discord.drop(code)
        await until(lambda: bot.discord.state is State.FAILED)
        assert advice in bot.discord.trouble
        assert len(fakes.discord.identifies) == 1
        assert await answers(fakes.telegram)


@both
@pytest.mark.parametrize(("status", "detail"), [(429, {"retry_after": 1}), (502, {})])
async def test_an_answer_is_sent_again_and_delays_no_other(run, fakes, platform, status, detail):
    fake = getattr(fakes, platform)
    async with run():
        fault = fake.fail(ANSWER, status, **detail)
        refused = asyncio.create_task(answers(fake))
        await until(lambda: not fault.times)
        assert await answers(fake)
        assert await refused


async def test_a_second_poller_is_reported_and_outlasted(run, fakes, caplog):
    async with run() as bot:
        conflict = fakes.telegram.fail("getUpdates", 409, inf, description="Conflict: other poller")
        fakes.telegram.arrived.set()
        await until(lambda: "other poller" in caplog.text)
        assert bot.telegram.state is State.CONNECTING
        assert await answers(fakes.discord)
        conflict.times = 0
        assert await answers(fakes.telegram)
        assert fakes.telegram.count("sendMessage") == 1


async def test_a_token_revoked_while_polling(run, fakes, caplog):
    async with run() as bot:
        fakes.telegram.token = "another"
        fakes.telegram.arrived.set()
        await until(lambda: bot.telegram.state is State.FAILED)
        assert await answers(fakes.discord)
        await fakes.discord.drop(4004)
        assert await asyncio.wait_for(bot.status, PATIENCE) == 1
    assert "DISCORD_TOKEN" in complaints(caplog)[-1]
    assert "TELEGRAM_TOKEN" in complaints(caplog)[-1]


async def test_with_nothing_connected_for_long_it_exits_with_the_cause(
    run, fakes, caplog, monkeypatch
):
    monkeypatch.setattr(supervisor, "GIVE_UP_AFTER", 0.1)
    countdown = supervisor._unconnected_for

    async def once_each_has_failed(links, seconds):
        await until(lambda: all(link.trouble != "no answer" for link in links))
        await countdown(links, seconds)

    monkeypatch.setattr(supervisor, "_unconnected_for", once_each_has_failed)
    fakes.discord.fail(".", 503, inf, message="Down for repairs")
    fakes.telegram.fail("getUpdates", 502, inf)
    async with run(connected=False) as bot:
        assert await asyncio.wait_for(bot.status, PATIENCE) == 1
    assert "Down for repairs" in complaints(caplog)[-1]
    assert "telegram: cannot reach 127.0.0.1" in complaints(caplog)[-1]


async def test_a_webhook_that_cannot_be_reached_or_was_changed(run, fakes, caplog):
    settings = {"telegram_webhook_url": "http://127.0.0.1/hook", "telegram_webhook_secret": "s"}
    async with run(**settings) as bot:
        fakes.telegram.webhook = {}
        await until(lambda: fakes.telegram.webhook)
        fakes.telegram.webhook_trouble = {
            "pending_update_count": 1,
            "last_error_date": int(time.time()) + PATIENCE,
            "last_error_message": "Bad certificate",
        }
        await until(lambda: "Bad certificate" in caplog.text)
        assert bot.telegram.state is State.CONNECTING
        fakes.telegram.webhook_trouble = {}
        await bot.connected()


@pytest.mark.parametrize(
    ("platform", "status", "detail"),
    [
        ("discord", 404, {"code": 10062, "message": "Unknown interaction"}),
        ("telegram", 403, {"description": "Forbidden: bot was blocked by the user"}),
    ],
)
async def test_an_answer_nobody_can_get_costs_one_line(
    run, fakes, caplog, platform, status, detail
):
    fake = getattr(fakes, platform)
    async with run():
        fake.fail(ANSWER, status, **detail)
        lost = asyncio.create_task(answers(fake))
        await until(lambda: complaints(caplog))
        lost.cancel()
        assert await answers(fake)
    assert len(complaints(caplog)) == 1
    assert fake.count(ANSWER) == 2


@pytest.mark.parametrize(
    ("platform", "request_line", "status"),
    [("discord", "webhooks", 403), ("telegram", "sendPhoto", 400)],
)
async def test_a_missing_permission_is_explained(run, fakes, platform, request_line, status):
    fake, user = getattr(fakes, platform), User(group=5)
    async with run():
        fake.fail(request_line, status)
        reply = await fake.press(user, await fake.command(user, "jname", "Emma"), "Card")
        assert "allowed to post files" in reply.text


@both
async def test_a_file_that_cannot_be_downloaded_is_explained(run, fakes, caplog, platform):
    fake = getattr(fakes, platform)
    async with run():
        fake.fail("GET /file", 404)
        reply = await fake.command(User(), "jlist", file=Upload("a.csv", b"Emma\n"))
    assert "couldn't download" in reply.text
    assert len(complaints(caplog)) == 1


async def test_a_button_pressed_long_ago_is_still_answered(run, fakes):
    fake, user = fakes.telegram, User()
    async with run():
        fake.fail("answerCallbackQuery", 400, description="Bad Request: query is too old")
        reply = await fake.press(user, await fake.command(user, "jname", "Emma"), "Forms")
        assert "えま" in reply.text


@both
async def test_an_unexpected_error_is_polite(run, fakes, caplog, monkeypatch, platform):
    monkeypatch.setattr(Converter, "convert", lambda _, name, **options: {}[name])
    async with run():
        reply = await getattr(fakes, platform).command(User(), "jname", "Quixotia")
    assert reply.text.startswith("Sorry")
    [entry] = complaints(caplog)
    assert "KeyError" in entry
    assert "Quixotia" not in entry


@both
async def test_a_fault_while_sending_is_polite_too(run, fakes, caplog, monkeypatch, platform):
    name = "Quixotia"

    def failing(mark_up):
        return lambda text: {}[str(text)] if name in str(text) else mark_up(text)

    monkeypatch.setattr(discord_sending, "markdown", failing(discord_sending.markdown))
    monkeypatch.setattr(sending, "entities", failing(sending.entities))
    async with run():
        reply = await getattr(fakes, platform).command(User(), "jname", name)
    assert reply.text.startswith("Sorry")
    assert len(complaints(caplog)) == 1
    assert name not in caplog.text


async def test_a_late_answer_is_deferred_and_outlives_a_stop(run, fakes, dispatcher, monkeypatch):
    async def slowly(_, **options):
        await until(lambda: bot.stop.is_set())
        await asyncio.sleep(0.1)
        return Reply((Span("Late"),))

    monkeypatch.setattr(dispatcher, "handle", slowly)
    async with run() as bot:
        replies = asyncio.gather(*(fake.command(User(), "jname", "Emma") for fake in fakes))
        await until(lambda: fakes.discord.count("callback"))
        bot.stop.set()
        assert [reply.text for reply in await replies] == ["Late", "Late"]
        assert await bot.status == 0


@pytest.mark.parametrize(("remembered", "private"), [("on", True), (None, True), ("", False)])
async def test_a_slow_database_makes_no_private_place_public(
    run, fakes, dispatcher, monkeypatch, remembered, private
):
    user, recall = User(group=next(ids)), dispatcher.store.recall
    if remembered is not None:
        await dispatcher.store.configure(f"discord:{user.group}", {"private": remembered})

    async def slowly(*owners):
        await until(lambda: fakes.discord.count("callback"))
        return await recall(*owners)

    monkeypatch.setattr(dispatcher.store, "recall", slowly)
    async with run():
        reply = await fakes.discord.command(user, "jname", "Emma")
    assert reply.deferred and reply.private == private
    assert not fakes.discord.count("DELETE")  # as it would a public placeholder
