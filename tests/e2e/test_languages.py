"""The platforms get menus for each language, and their users get replies in their own."""

import pytest

from tests.fakes.base import User

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_reply_is_in_the_language_of_the_app(chat):
    reply = await chat.command(User(locale="pt-BR"), "jname", "123")
    assert "só tem algarismos" in reply.text


async def test_discord_gets_localised_descriptions(discord):
    descriptions = discord.commands["jname"]["description_localizations"]
    assert descriptions["es-419"] == "Escribir un nombre en katakana"


async def test_what_the_adapter_says_itself_is_translated(discord):
    reply = await discord.command(User(locale="ja"), "jname", "<@&5>")
    assert "メンション" in reply.text


async def test_telegram_gets_each_menu_in_each_language(telegram):
    for scope, commands in telegram.menus.items():
        for language in ("ja", "es", "pt", "ru"):
            assert [*telegram.descriptions[language, scope]] == commands
    assert telegram.descriptions["ru", "default"]["jname"] == "Записать имя катаканой"
    assert telegram.descriptions["", "default"]["jname"] == "Write a name in katakana"
