"""A place's settings, nicknames, and details that post nothing, through a real process."""

import pytest

from tests.fakes.base import User, ids
from tests.fakes.telegram import chat_id

pytestmark = pytest.mark.asyncio(loop_scope="session")
NICKNAME = "Use as my nickname"


async def member_of_a_place(chat, **settings):
    admin = User(group=next(ids), admin=True)
    assert "Settings here" in (await chat.command(admin, "jsettings", **settings)).text
    return User("Emma", group=admin.group)


async def test_replies_are_private_by_default_where_the_admins_say_so(discord):
    emma = await member_of_a_place(discord, private=True)
    assert (await discord.command(emma, "jname")).private
    assert (await discord.ask_about(emma, User("Nolan"))).private
    posted = await discord.command(emma, "jname", private=False)
    assert not posted.private
    assert (await discord.press(emma, posted, "Card")).private
    assert not (await discord.command(User(group=next(ids)), "jname", "Emma")).private


async def test_pictures_are_kept_to_the_presser_on_discord(discord):
    emma = await member_of_a_place(discord, **{"private-media": True})
    reply = await discord.command(emma, "jname")
    card = await discord.press(emma, reply, "Card")
    assert card.file and card.private and not reply.private


async def test_pictures_go_to_the_pressers_own_chat_on_telegram(telegram):
    emma = await member_of_a_place(telegram, **{"private-media": "on"})
    reply = await telegram.command(emma, "jname")
    telegram.strangers.add(emma.id)
    refusal = await telegram.press(emma, reply, "Card")
    assert "Start a chat" in refusal.text and refusal.private

    telegram.strangers.remove(emma.id)
    notice = await telegram.press(emma, reply, "Card")
    assert "in private" in notice.text and not notice.raw
    _, card = [await telegram.next_in(emma.id) for _ in range(2)]
    assert card.file and card.text.startswith("エマ")
    assert telegram.outboxes[chat_id(emma)].empty()


async def test_settings_follow_a_group_into_a_supergroup(telegram):
    before = await member_of_a_place(telegram, language="French")
    after = User(group=next(ids), admin=True)
    await telegram.upgrade(before, after)
    for _ in range(50):  # the move runs beside the next command
        if "leans to French" in (await telegram.command(after, "jsettings")).text:
            return
    pytest.fail("the settings stayed behind")


async def test_a_rude_saved_spelling_reaches_its_bearer_alone(chat):
    alone = User("Emma")
    in_group = User("Emma", group=5, id=alone.id)
    await chat.command(alone, "jme", "ウンコ")
    assert (await chat.command(alone, "jname")).text.startswith("ウンコ")
    for reply in (
        await chat.command(in_group, "jname"),
        await chat.ask_about(User(group=5), in_group),
    ):
        assert reply.text.startswith("エマ") and "ウンコ" not in str(reply.raw)
    assert not any("ウンコ" in label for label in await chat.suggest(in_group, ""))


@pytest.mark.parametrize("group", [None, 5])
async def test_a_detail_edits_its_message_and_leads_back(telegram, group):
    asker = User(group=group)
    presser = User(group=group) if group else asker
    reply = await telegram.command(asker, "jname", "😀 Jean", lang="fr")
    sent = telegram.count("/send")
    forms = await telegram.press(presser, reply, "Forms")
    assert forms.edited and forms.text.startswith(reply.text) and "じゃん" in forms.text
    encoded = forms.text.encode("utf-16-le")
    marked = [encoded[2 * e["offset"] :][: 2 * e["length"]] for e in forms.raw["entities"]]
    assert "じゃん".encode("utf-16-le") in marked

    explained = await telegram.press(presser, forms, "Explain")
    assert explained.edited and "じゃん" not in explained.text
    assert (await telegram.press(presser, explained, "Back")).raw == reply.raw
    assert telegram.count("/send") == sent


async def test_the_messages_own_buttons_work_beside_a_detail(telegram):
    user = User(group=5)
    reply = await telegram.command(user, "jname", "Jean", lang="fr")
    forms = await telegram.press(user, reply, "Forms")
    assert (await telegram.press(user, forms, "Card")).text.startswith("ジャン")
    label = "ジーン"
    assert "only for the person" in (await telegram.press(User(group=5), forms, label)).text
    changed = await telegram.press(user, forms, label)
    assert changed.text.startswith(label) and "じゃん" not in changed.text


async def saved_in_a_server(discord, spelling="エンマ", **traits):
    user = User("Emma", group=next(ids), **traits)
    discord.renames_in.add(user.group)
    return user, await discord.command(user, "jme", spelling)


async def test_a_spelling_becomes_the_pressers_nickname(discord):
    user, saved = await saved_in_a_server(discord)
    done = await discord.press(user, saved, NICKNAME)
    assert done.private and discord.nicknames[user.group, user.id] == "エンマ"
    await discord.command(user, "jme", "エーマ")
    assert "out of date" in (await discord.press(user, saved, NICKNAME)).text


async def test_the_spelling_on_show_becomes_a_nickname_for_the_asker_alone(discord):
    user = User(group=next(ids))
    discord.renames_in.add(user.group)
    reply = await discord.command(user, "jname", "Jean", lang="fr")
    assert NICKNAME not in (await discord.press(User(group=user.group), reply, "More")).buttons
    await discord.press(user, reply, NICKNAME)
    assert discord.nicknames[user.group, user.id] == "ジャン"


async def test_no_nickname_is_offered_outside_a_server(discord, telegram):
    assert NICKNAME not in (await discord.command(User(), "jme", "エマ")).buttons
    assert NICKNAME not in (await telegram.command(User(group=5), "jme", "エマ")).buttons


async def test_each_obstacle_to_a_nickname_is_named(discord):
    async def refusal(user, message):
        reply = await discord.press(user, message, NICKNAME)
        assert reply.private and (user.group, user.id) not in discord.nicknames
        return reply.text

    locked = await saved_in_a_server(discord, may_change_nickname=False)
    assert "You need the Change Nickname permission" in await refusal(*locked)
    assert "32 characters" in await refusal(*await saved_in_a_server(discord, "ア" * 33))

    user, saved = await saved_in_a_server(discord)
    discord.fail("PATCH .*/members/", 400)
    assert "didn't accept" in await refusal(user, saved)
    discord.above_the_bot.add(user.id)
    assert "roles are all below mine" in await refusal(user, saved)
    discord.renames_in.remove(user.group)
    assert "I lack the Manage Nicknames permission" in await refusal(user, saved)
    discord.absent_from.add(user.group)
    assert "not in this server" in await refusal(user, saved)
