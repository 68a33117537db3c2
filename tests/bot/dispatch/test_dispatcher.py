import asyncio
import logging

from jname.bot.messages import Press
from jname.core import Converter


async def test_the_table_suits_discord_and_the_help_covers_it(bot, me):
    text = (await bot.user("discord:7", admin=True).send("/help")).text
    for command in bot.dispatcher.commands:
        assert (f"/{command.name} " in text) == command.listed
        assert all(0 < len(item.description) <= 100 for item in (command, *command.options))


async def test_unknown_commands_and_buttons_are_explained(bot, me):
    assert "Did you mean /jname?" in (await me.send("/jnmae Emma")).text
    for data, text in [("z:", "エマ\nema · Emma"), ("f::", ""), ("f::", "Emma\nema · Emma")]:
        assert "out of date" in (await bot.dispatcher.press(Press(me.caller, data, text))).text


async def test_one_person_cannot_use_up_anothers_allowance(start):
    bot, outcomes = await start(rate_limit=2), []
    bot.dispatcher.on_handled = lambda name, outcome, _: outcomes.append((name, outcome))
    me = bot.user()
    for _ in range(5):
        assert await bot.dispatcher.suggest(me.caller, "Emma")
    await me.press(await me.send("/jname"), "More")
    assert "Try again in 30 s" in (await me.send("/jname")).text
    assert await bot.user("discord:2").spelling() == "ノーラン"
    assert outcomes == [
        ("jname", "ok"),
        ("button_more", "ok"),
        ("jname", "limited"),
        ("jname", "ok"),
    ]


async def test_a_long_name_and_its_buttons_cost_more(start):
    me = (await start(rate_limit=7)).user()
    more = await me.press(await me.send("/jname " + "Christopher " * 8), "More")
    assert "Source" in more.text
    assert "Slow down" in (await me.send("/jname Emma")).text


async def test_a_bystander_goes_ahead_of_a_backlog(bot):
    answered = []

    async def ask(person, name):
        await bot.user(person, place=None).send(f"/jname {name}")
        answered.append(person)

    backlog = [ask(f"discord:{n}", "Christopher " * 8) for n in range(3) for _ in range(20)]
    await asyncio.gather(*backlog, ask("discord:9", "Emma"))
    assert answered.index("discord:9") < 10


async def test_a_fault_gets_an_apology_and_one_log_entry_without_the_name(me, caplog, monkeypatch):
    name = "Rumpelstiltskin"
    caplog.set_level(logging.DEBUG, "jname")
    await me.send(f"/jname {name}")
    monkeypatch.setattr(Converter, "convert", lambda self, text, **_: {}[text])
    reply = await me.send(f"/jname {name}")
    assert reply.text.startswith("Sorry") and reply.private
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    assert "KeyError in jname" in caplog.text and "lookup.py" in caplog.text
    assert name not in caplog.text


async def test_a_long_answer_is_cut_and_attached_whole(me):
    lesson = await me.press(await me.send("/jname " + "Brzxolquen " * 9), "Explain")
    reply = await me.press(lesson, "Show the rules")
    assert reply.file.data.decode().count("Brzxolquen →") == 9 > reply.text.count("Brzxolquen →")
