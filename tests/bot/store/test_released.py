"""A database that the last release wrote. Its keys and hashes must match the same names today."""

from pathlib import Path

import pytest

from jname.bot.config import Config
from jname.bot.messages import Caller, Person, Request
from jname.bot.startup import open_dispatcher
from tests.fakes.base import until
from tests.fakes.postgres import execute

DUMPS = Path(__file__).parents[2] / "cases/release-0.1.0"
# Telegram's users 2 to 9 each pressed "Save as mine" under one of these.
SAVED = {
    "Jean": "ジャン",
    "Siobhán O’Brien": "シボーン・オブライエン",
    "Mary-Jane  McDonald": "メリー＝ジェン・マクドナルド",
    "Михаил": "ミハイール",
    "xX_Emma_Xx": "エンマ",
    "J.R. Smith Jr.": "ジェイアール・スミス",
    "İpek": "イペッキ",
    "김민준": "キム・ミンジュン",
}
CORRECTED = {
    "Emma": "エンマ",
    "Mary Jane": "メリー・ジェン",
    "José": "ジョゼー",
    "O'Neil": "オニイル",
    "St. John": "シンジョン",
    "Anne-Marie": "アヌマリ",
    "Дмитрий": "ドミトリイ",
    "TJ": "ティージェ",
}


async def is_admin():
    return True


@pytest.fixture
async def ask(url):
    dump = DUMPS / ("sqlite.sql" if url.startswith("sqlite") else "postgresql.sql")
    execute(url, dump.read_text(encoding="utf-8"))
    async with open_dispatcher(Config(database_url=url, rate_limit=0)) as bot:
        await until(lambda: bot.store.problem is None)

        async def lines(line, person="telegram:20", place=None):
            caller = Caller(Person(person, "Someone"), place, is_admin, is_owner=True)
            reply = await bot.handle(Request(caller, *line.split(maxsplit=1)))
            return reply.text.split("\n")

        yield lines


async def test_all_of_it_still_applies_and_can_be_changed(ask):
    assert (await ask("jname", "discord:1"))[0] == "ノラン"
    for number, (name, katakana) in enumerate(SAVED.items(), 2):
        answer = await ask(f"jname {name}", f"telegram:{number}")
        assert answer[0] == katakana and "saved spelling" in answer[2], name
    assert "saved spelling" not in (await ask("jname Emma", "telegram:2"))[2]

    for name, katakana in CORRECTED.items():
        assert (await ask(f"jname {name}", place="telegram:-5"))[0] == katakana
        assert "Removed" in (await ask(f"jfix remove {name}", place="telegram:-5"))[0]

    assert (await ask("jname Zed"))[0] == "ゼット"
    await ask("reload rollback")
    assert (await ask("jname Zed"))[0] == "ゼド"
    assert "in place of ノラン" in (await ask("jme ノーレン", "discord:1"))[0]


async def test_settings_join_a_places_corrections_and_disturb_none(ask):
    listed = await ask("jfix list", place="telegram:-5")
    await ask("jsettings French overrule:true", place="telegram:-5")
    assert "leans to French" in "".join(await ask("jsettings", place="telegram:-5"))
    assert await ask("jfix list", place="telegram:-5") == listed
    assert (await ask("jname José", place="telegram:-5"))[0] == CORRECTED["José"]
    assert (await ask("jname", "discord:1"))[0] == "ノラン"
