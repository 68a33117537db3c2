"""Where the real Telegram does what one would not expect."""

import asyncio

import pytest
from telegram import Message
from telegram.error import TimedOut

from jname.bot.adapters.telegram import link, sending
from jname.bot.adapters.telegram.requests import request
from jname.bot.config import Config
from jname.bot.store import Entry, Store
from tests.fakes.base import PATIENCE, Upload, User, ids
from tests.fakes.process import OPERATOR_ID, Process, operator
from tests.fakes.telegram import chat_id

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def sent(telegram, user, text):
    """The user's message, once it has been answered."""
    await telegram.deliver(message=(message := telegram.message(user, text)))
    await telegram.next_in(chat_id(user))
    return message


async def test_a_reaction_runs_no_command_again(telegram):
    user = User(group=next(ids), admin=True)
    old = [await sent(telegram, user, text) for text in ("/jme forget", "/jfix Emma = エンマ")]
    await telegram.say(user, "/jme ノラン")
    await telegram.say(user, "/jfix Emma = エーマ")
    before_a_restart = telegram.message(user, "/jme forget")
    for message in (*old, before_a_restart):
        await telegram.react(message)
    assert (
        "Corrected" in (await telegram.say(user, "/jfix Alex = アレクス")).text
    )  # after any other
    assert "Your spelling is ノラン" in (await telegram.say(user, "/jme")).text
    assert "Emma = エーマ" in (await telegram.say(user, "/jfix list")).text


async def test_a_reaction_does_not_repeat_an_edit(telegram):
    user = User()
    edited = await sent(telegram, user, "/jme") | {"text": "/jme forget"}
    await telegram.deliver(edited_message=edited)
    assert (await telegram.next_in(user.id)).edited
    await telegram.say(user, "/jme ノラン")
    await telegram.react(edited)
    assert "in place of ノラン" in (await telegram.say(user, "/jme エマ")).text


async def test_a_misspelt_command_can_be_edited_into_a_real_one(telegram):
    user = User(group=next(ids))
    await telegram.deliver(message=(message := telegram.message(user, "/jnme Emma")))
    await telegram.deliver(edited_message=message | {"text": "/jname Emma"})
    assert (await telegram.next_in(chat_id(user))).text.startswith("エマ")


async def test_a_comment_under_a_channels_post_is_about_the_caller(telegram):
    reply = await telegram.comment(User("Emma", group=next(ids)), "/jname", post="Good morning")
    assert reply.text.startswith("エマ")


async def test_a_bare_reload_in_a_group_is_left_to_other_bots(telegram):
    user = User(group=next(ids), admin=True)
    await telegram.deliver(message=telegram.message(user, "/reload"))
    assert (await telegram.say(user, "/jname Emma")).text.startswith("エマ")
    assert "operators" in (await telegram.say(user, "/reload@JnameBot")).text
    assert telegram.outboxes[chat_id(user)].empty()


async def test_an_operators_file_never_reaches_a_group(telegram):
    in_group = User(group=next(ids), id=OPERATOR_ID)
    upload = Upload("custom.yaml", "names: {Pupil: ピューピル}".encode())
    await telegram.command(operator(), "reload", file=upload)

    telegram.strangers.add(OPERATOR_ID)
    try:
        refusal = await telegram.say(in_group, "/reload rollback")
    finally:
        telegram.strangers.clear()
    assert "Start a chat" in refusal.text and not refusal.file

    for action in ("download", "rollback"):
        public = await telegram.say(in_group, f"/reload {action}")
        assert (public.text, public.file) == ("I've answered you in private.", None)
        _, private = [await telegram.next_in(OPERATOR_ID) for _ in range(2)]
        assert private.file.data == upload.data


async def test_admins_that_cannot_be_listed_are_explained(telegram):
    user = User(group=next(ids), admin=True)
    telegram.fail("getChatAdministrators", 400)
    assert "who this group's admins are" in (await telegram.say(user, "/jfix list")).text
    assert "no corrections" in (await telegram.say(user, "/jfix list")).text


async def test_a_supergroup_whose_notice_was_lost_gets_its_corrections(tmp_path, fakes):
    store, telegram = Store(f"sqlite:///{tmp_path}/jname.db"), fakes.telegram
    for place in ("discord:1", "telegram:-1001234567890", "telegram:-4", "telegram:-5"):
        await store.correct(place, "emma", Entry("Emma", "エンマ"))
    await store.close()
    telegram.fail("getChatAdministrators", 403, description="Forbidden: bot was kicked")
    telegram.upgraded[-5] = -6
    async with Process(tmp_path, *fakes, DISCORD_TOKEN="", JNAME_RATE_LIMIT="0") as bot:
        await bot.ready()
        async with asyncio.timeout(PATIENCE):
            while "エンマ" not in (await telegram.say(User(group=6), "/jname Emma")).text:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    assert telegram.count("getChatAdministrators") == 2


def client(telegram):
    return link._bot(Config(telegram_token=telegram.token, telegram_api_url=telegram.url))


async def test_a_connection_that_times_out_is_tried_again(fakes, monkeypatch):
    monkeypatch.setattr(sending, "_PAUSES", (0.1,) * 100)
    telegram = fakes.telegram
    bot = client(telegram)
    await bot.request.initialize()
    async with telegram.unreachable():
        answer = asyncio.create_task(bot.send_message(1, "Hello", connect_timeout=0.1))
        assert not (await asyncio.wait([answer], timeout=1))[0]
    assert (await answer).text == "Hello"
    assert telegram.count("sendMessage") == 1
    await bot.request.shutdown()


async def test_a_call_that_may_have_arrived_is_not_sent_twice(fakes, monkeypatch):
    monkeypatch.setattr(fakes.telegram, "getFile", lambda file_id: asyncio.sleep(PATIENCE))
    async with client(fakes.telegram) as bot:
        with pytest.raises(TimedOut):
            await bot.get_file("1", read_timeout=0.5)
    assert fakes.telegram.count("getFile") == 1


@pytest.mark.parametrize("group", [None, 5])
@pytest.mark.parametrize("code", ["pt-br", None])
async def test_the_apps_language_reaches_the_request(fakes, group, code):
    data = fakes.telegram.message(User(group=group), "/jname")
    data["from"]["language_code"] = code
    async with client(fakes.telegram) as bot:
        assert request(Message.de_json(data, bot)).caller.locale == (code or "")
