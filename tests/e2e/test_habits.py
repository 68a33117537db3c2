"""What only one of the platforms does."""

from dataclasses import replace

import pytest

from tests.fakes.base import Upload, User, ids
from tests.fakes.discord_api import OWNER_ID
from tests.fakes.process import OPERATOR_ID
from tests.fakes.telegram import chat_id
from tests.fakes.telegram_api import BOT, chat_json

pytestmark = pytest.mark.asyncio(loop_scope="session")


class TestDiscord:
    async def test_commands_intents_and_installs(self, discord):
        assert [identify["intents"] for identify in discord.identifies] == [1]  # guilds alone
        assert discord.count("PUT") == 1
        assert "start" not in discord.commands
        for name in ("jname", "Name in katakana"):
            assert discord.commands[name]["integration_types"] == [0, 1]
            assert discord.commands[name]["contexts"] == [0, 1, 2]
        assert discord.commands["jfix"]["contexts"] == [0]

    async def test_private_stays_private_through_buttons(self, discord):
        user = User(group=5)
        reply = await discord.command(user, "jname", "Emma", private=True)
        assert reply.private
        assert (await discord.press(user, reply, "Card")).private
        assert not (await discord.command(user, "jname", "Emma", private=False)).private

    @pytest.mark.parametrize(
        ("typed", "index"),
        [
            ("Michael", 0),
            ("Michael", 1),
            ("Mich", -1),
            ("Mary-Jane O'Brien", 0),
            ("Christopher Montgomery Alexander Richardson", 0),
            ("Christopher Montgomery Alexander Richardson " * 2, 0),
            ("Michael " * 12 + "Emma", 0),
        ],
    )
    async def test_a_label_sent_as_the_value_gives_the_same_answer(self, discord, typed, index):
        chosen = await discord.choose(User(), typed, index)
        pasted = await discord.choose(User(), typed, index, pasted=True)
        assert pasted.text == chosen.text and chosen.buttons

    async def test_a_mention_stands_for_that_person(self, discord):
        me, emma, nolan = User(group=5), User("Emma"), User("Nolan")
        await discord.command(emma, "jme", "enma")
        for text in (f"<@{emma.id}>", f" <@!{emma.id}> "):
            reply = await discord.command(me, "jname", text, mentioned=[emma])
            assert reply.text.startswith("エンマ\nenma · Emma")
        both = f"<@{emma.id}>, <@{nolan.id}>"
        listed = await discord.command(me, "jlist", both, mentioned=[emma, nolan])
        assert "Emma · エマ\nNolan · ノーラン" in listed.text
        assert await discord.suggest(me, f"<@{emma.id}>") == []

    @pytest.mark.parametrize("mention", ["<@1>", "<@&2>", "<#3>"])
    async def test_a_mention_of_no_known_person_is_explained(self, discord, mention):
        reply = await discord.command(User(group=5), "jname", mention)
        assert "Type the name itself" in reply.text and reply.private

    async def test_pictures_are_deferred_and_described(self, discord):
        user = User(group=5)
        card = await discord.press(user, await discord.command(user, "jname", "Emma"), "Card")
        assert card.deferred
        assert not card.private
        assert "エマ" in card.file.alt

    async def test_a_list_and_its_cards_are_private(self, discord):
        reply = await discord.command(user := User(group=5), "jlist", "Emma, Nolan")
        assert reply.private
        assert (await discord.press(user, reply, "A4")).private

    async def test_a_refusal_after_a_public_deferral_is_private(self, discord):
        message = await discord.command(user := User(group=5), "jname", "Emma")
        message.raw["content"] = "Not what the bot wrote"
        reply = await discord.press(user, message, "Card")
        assert "out of date" in reply.text
        assert reply.deferred
        assert reply.private

    async def test_the_applications_owner_is_an_operator(self, discord):
        reply = await discord.command(User(id=OWNER_ID), "reload", action="download")
        assert "Nothing is uploaded" in reply.text


class TestTelegram:
    async def test_menus_follow_the_role(self, telegram):
        everyone = set(telegram.menus["default"])
        assert everyone == {"jname", "jme", "jlist", "help"}
        assert set(telegram.menus["all_chat_administrators"]) == everyone | {"jfix", "jsettings"}
        assert set(telegram.menus[OPERATOR_ID]) == everyone | {"reload"}

    async def test_private_chats_need_no_command(self, telegram):
        assert "/jname@JnameBot" in (await telegram.command(User(), "help")).text
        assert "Welcome!" in (await telegram.command(User(), "start")).text
        assert (await telegram.say(User(), "Michael")).text.startswith("マイケル")
        assert (await telegram.say(User(), "", file=Upload("a.csv", b"Emma\n"))).file
        assert "Did you mean /jname" in (await telegram.say(User(), "/jnme Emma")).text

    async def test_groups_get_answers_only_to_its_own_commands(self, telegram):
        user = User(group=next(ids))
        for text in ("Michael", "/jname@OtherBot Michael", "/weather", "/"):
            await telegram.deliver(message=telegram.message(user, text))
        assert (await telegram.say(user, "/JName@jnamebot\nEmma")).text.startswith("エマ")
        await telegram.say(user, "/help")
        assert telegram.outboxes[chat_id(user)].empty()

    async def test_an_edit_rewrites_the_answer(self, telegram):
        user = User()
        message = telegram.message(user, "/jname Nolan")
        await telegram.deliver(message=message)
        await telegram.deliver(edited_message=message | {"text": "/jname Emma"})
        first, second = [await telegram.next_in(user.id) for _ in range(2)]
        assert second.raw["message_id"] == first.raw["message_id"]
        assert second.text.startswith("エマ")

    async def test_a_topics_opener_is_not_the_person_replied_to(self, telegram):
        user, topic = User("Emma", group=5), {"message_thread_id": 77, "is_topic_message": True}
        created = {"name": "Names", "icon_color": 1}
        opener = telegram.message(User("Nolan", group=5), "", forum_topic_created=created)
        reply = await telegram.say(user, "/jname", reply_to_message=opener, **topic)
        assert reply.text.startswith("エマ")
        assert reply.raw["message_thread_id"] == 77
        assert (await telegram.press(user, reply, "Card")).raw["message_thread_id"] == 77

    async def test_a_reply_to_the_bot_is_about_the_caller(self, telegram):
        user = User("Emma", group=5)
        own = telegram.message(user, "Hello") | {"from": BOT}
        assert (await telegram.say(user, "/jname", reply_to_message=own)).text.startswith("エマ")

    async def test_a_reply_to_a_file_takes_that_file(self, telegram):
        user = User(group=5)
        posted = telegram.message(user, "", file=Upload("a.csv", b"Emma\n"))
        assert "エマ" in (await telegram.say(user, "/jlist", reply_to_message=posted)).text

    async def test_anonymous_admins_and_channels(self, telegram):
        stand_in = User("Group", group=next(ids), id=OPERATOR_ID)
        group, channel = chat_json(chat_id(stand_in)), {"id": -1, "type": "channel", "title": "X"}
        fix, reload = "/jfix Emma = エンマ", "/reload@JnameBot"
        assert "Corrected" in (await telegram.say(stand_in, fix, sender_chat=group)).text
        assert "admins" in (await telegram.say(stand_in, fix, sender_chat=channel)).text
        assert "anonymous" in (await telegram.say(stand_in, "/jme ema", sender_chat=group)).text
        assert "operators" in (await telegram.say(stand_in, reload, sender_chat=group)).text

    async def test_corrections_follow_a_group_that_becomes_a_supergroup(self, telegram):
        before, after = (User(group=next(ids), admin=True) for _ in range(2))
        await telegram.say(before, "/jfix Emma = エンマ")
        await telegram.say(before, "/jfix Nolan = ノラン")
        await telegram.say(after, "/jfix Nolan = ノーレン")
        await telegram.upgrade(before, after)
        await telegram.say(after, "/jfix Alex = アレクス")  # Writes take turns.
        listed = (await telegram.say(after, "/jfix list")).text
        assert "エンマ" in listed
        assert "ノーレン" in listed

    async def test_forged_and_unreachable_buttons(self, telegram):
        user = User()
        reply = await telegram.command(user, "jname", "Emma")
        forged = replace(reply, buttons={"Forged": reply.button("Card").replace("c:", "a:") + "!"})
        assert "out of date" in (await telegram.press(user, forged, "Forged")).text
        gone = replace(reply, raw={"message_id": 1, "date": 0, "chat": reply.raw["chat"]})
        assert "out of date" in (await telegram.press(user, gone, "Explain")).text

    async def test_a_double_tap_is_no_error(self, bot, telegram):
        user = User()
        reply = await telegram.command(user, "jname", "Jean")
        label = next(iter(reply.buttons))
        await telegram.press(user, reply, label)
        await telegram.tap(user, reply, label)
        await telegram.press(user, reply, "Card")
        assert not telegram.open_queries
        assert "not modified" not in bot.log


async def test_an_inline_query_that_cannot_be_read_says_why(telegram):
    results, button = await telegram.inline(User(), "សុខា")
    assert results == [] and "Khmer" in button["text"]
    tapped = await telegram.say(User("Emma"), f"/start {button['start_parameter']}")
    assert "エマ" in tapped.text
    results, button = await telegram.inline(User(), "محمد")
    assert results[0]["title"].startswith("ムハンマド") and button is None
