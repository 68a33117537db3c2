"""The Discord adapter against an emulator that someone else wrote."""

from contextlib import asynccontextmanager

import discord
import simcord

from jname.bot.adapters.discord.link import Client, links
from jname.bot.config import Config
from jname.bot.startup import open_dispatcher


@asynccontextmanager
async def emulated(folder):
    config = Config(
        database_url=f"sqlite:///{folder}/jname.db",
        discord_api_url="http://127.0.0.1/api/v10",
        discord_gateway_url="ws://127.0.0.1",
    )
    async with open_dispatcher(config) as dispatcher:
        [link] = links(config, dispatcher)
        async with simcord.run(Client(link), settle_timeout=30) as env:
            guild = env.create_guild()
            yield env, guild, guild.create_text_channel("general")


def button(message, label):
    found = (b for row in message.components for b in row["components"] if b["label"] == label)
    return next(found)["custom_id"]


async def test_commands_buttons_and_pictures(tmp_path):
    async with emulated(tmp_path) as server:
        await use_the_bot(*server)


async def use_the_bot(env, guild, channel):
    emma, nolan = (guild.add_member(env.create_user(name)) for name in ("Emma", "Nolan"))

    reply = (await emma.slash(channel, "jname", name="Jean", lang="fr")).response
    assert reply.content.startswith("# `ジャン`")
    assert (await emma.slash(channel, "jname", private=True)).ephemeral
    assert (
        "ノーラン" in (await emma.context_menu(channel, "Name in katakana", nolan)).response.content
    )
    assert (await emma.autocomplete(channel, "jname", "name", "Emma"))[0]["value"] == "Emma"
    offered = await emma.autocomplete(channel, "jname", "lang", "sw")
    assert [choice["value"] for choice in offered] == ["sw", "sv"]

    assert (await nolan.click(reply, custom_id=button(reply, "More…"))).ephemeral
    card = await nolan.click(reply, custom_id=button(reply, "Card"))
    assert card.deferred
    assert "ジャン" in card.followups[0].attachments[0].description

    jean = (await emma.slash(channel, "jname", name="Jean")).response
    other = jean.components[0]["components"][0]
    await emma.click(jean, custom_id=other["custom_id"])
    assert jean.content.startswith(f"# `{other['label'].split()[0]}`")

    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    admin = guild.add_member(env.create_user("Admin"), roles=[managers])
    assert "jfix" not in emma.available_commands(channel)
    await admin.slash(channel, "jfix", name="Emma", spelling="エンマ")
    assert (await nolan.slash(channel, "jname", name="Emma")).response.content.startswith(
        "# `エンマ`"
    )
    assert "operators" in (await admin.slash(channel, "reload")).response.content
    listed = (await emma.slash(channel, "jlist", names="Emma, Nolan")).response
    assert listed.attachments
    assert listed.ephemeral


async def test_a_member_is_renamed_and_an_owner_is_told_why_not(tmp_path):
    async def use_as_nickname(member):
        saved = (await member.slash(channel, "jme", spelling="エマ")).response
        done = await member.click(saved, custom_id=button(saved, "Use as my nickname"))
        return done.response.content

    async with emulated(tmp_path) as (env, guild, channel):
        emma = guild.add_member(env.create_user("Emma"))
        assert "is now エマ" in await use_as_nickname(emma)
        assert "エマ" in repr(guild.audit_log())

        guild = env.create_guild(owner=(owner := env.create_user("Owner")))
        channel = guild.create_text_channel("general")
        assert "no bot rename a server's owner" in await use_as_nickname(guild.add_member(owner))
