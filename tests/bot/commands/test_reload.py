import asyncio
import shutil
import threading

import pytest

from jname.bot.edition import Edition
from jname.bot.store import Store
from jname.core import Document
from jname.core.datafiles.documents import RULES


@pytest.fixture
def custom(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("names:\n  Emma: enma\n  Nolan: noran\n")
    return path


@pytest.fixture
async def operator(start, custom):
    return (await start(custom_rules=custom)).operator()


async def test_only_operators_may_reload(bot):
    for user in (bot.user(admin=True), bot.user("telegram:7"), bot.user(None, admin=True)):
        for line in ("/reload", "/reload download", "/reload rollback"):
            assert "Only this bot's operators" in (await user.send(line)).text


async def test_it_says_what_changed(operator, custom):
    custom.write_text("names:\n  Emma: eema\n  Zed: zetto\nrules:\n  - q -> p\n")
    assert (await operator.send("/reload")).text.split("\n") == [
        "Reloaded",
        "Names added (1): zed = ゼット",
        "Names changed (1): emma = エーマ (was エンマ)",
        "Names removed (1): nolan",
        "Rules added (1): q -> p",
        "Files changed (1): mine.yaml",
    ]
    assert await operator.spelling("/jname Emma") == "エーマ"
    assert (await operator.send("/reload")).text == "Reloaded\nNothing has changed."


async def test_a_broken_file_leaves_the_old_rules_serving(operator, custom):
    custom.write_text("names:\n  Emma: eema\nrules:\n  - nonsense\n")
    assert "mine.yaml, line 4: expected 'letters -> sound'" in (await operator.send("/reload")).text
    assert await operator.spelling("/jname Emma") == "エンマ"


async def test_upload_download_and_rollback(start, operator, custom):
    first, second = b"names: {Emma: eema}", b"# new\nnames: {Emma: emaa}"
    await operator.send("/reload", file=("a.yaml", first))
    await operator.send("/reload", file=("b.yaml", second))
    restarted = (await start(custom_rules=custom)).operator()
    assert await restarted.spelling("/jname Emma Nolan") == "エマー・ノラン"
    assert (await restarted.send("/reload download")).file.data == second
    assert (await restarted.send("/reload", action="rollback")).file.data == second
    assert await restarted.spelling("/jname Emma") == "エーマ"
    await restarted.send("/reload rollback")
    assert await restarted.spelling("/jname Emma") == "エンマ"
    assert "no upload" in (await restarted.send("/reload rollback")).text


async def test_a_rollback_leaves_an_upload_that_overtakes_it(start, operator, custom, monkeypatch):
    elsewhere, roll_back = (await start(custom_rules=custom)).operator(), Store.roll_back
    await operator.send("/reload", file=("a.yaml", b"names: {Emma: eema}"))

    async def overtaken(store, seen):
        await elsewhere.send("/reload", file=("b.yaml", b"names: {Emma: emaa}"))
        await roll_back(store, seen)

    monkeypatch.setattr(Store, "roll_back", overtaken)
    assert "Nothing was rolled back" in (await operator.send("/reload rollback")).text
    assert (await operator.send("/reload download")).file.data == b"names: {Emma: emaa}"


async def test_a_bad_upload_is_not_stored(operator):
    for data, cause in [
        (b"name:\n  Emma: ema", "a.yaml (uploaded), line 1: unknown key 'name'"),
        (b"names:\n  Andr\xe9: andore", "line 2: this is not UTF-8"),
        (b"#" * (2**20 + 1), "the limit is 1 MB"),
    ]:
        assert cause in (await operator.send("/reload", file=("a.yaml", data))).text
    assert "Nothing is uploaded" in (await operator.send("/reload download")).text


async def test_a_stored_upload_that_has_gone_bad_can_be_rolled_back(start, custom, tmp_path):
    store = Store(f"sqlite:///{tmp_path}/jname.db")
    await store.announce_reload(Document("old.yaml", "rules: [nonsense]"))
    await store.close()
    operator = (await start(custom_rules=custom)).operator()
    assert await operator.spelling("/jname Emma") == "エンマ"
    assert "Rolled back" in (await operator.send("/reload rollback")).text


async def test_a_reload_reaches_another_process(start, operator, custom):
    elsewhere = (await start(custom_rules=custom)).user()
    custom.write_text("names: {Emma: eema}")
    await operator.send("/reload")
    async with asyncio.timeout(30):
        while await elsewhere.spelling("/jname Emma") != "エーマ":  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_it_works_without_a_database(start, custom):
    operator = (await start(custom_rules=custom, database_url=f"sqlite:///{custom}/x")).operator()
    custom.write_text("names: {Emma: eema}")
    assert "only this process" in (await operator.send("/reload")).text
    upload = await operator.send("/reload", file=("a.yaml", b"names: {Emma: emaa}"))
    assert "can't confirm" in upload.text
    assert await operator.spelling("/jname Emma") == "エーマ"


async def test_names_are_answered_while_the_rules_are_read(bot, me, edition, monkeypatch):
    reading, answered = threading.Event(), threading.Event()
    monkeypatch.setattr(Edition, "read", lambda *_: (reading.set(), answered.wait(30), edition)[2])
    reloading = asyncio.create_task(bot.operator().send("/reload"))
    await asyncio.to_thread(reading.wait)
    assert await me.spelling() == "ノーラン" and not reloading.done()
    answered.set()
    assert (await reloading).text.startswith("Reloaded")


@pytest.fixture
def rules(tmp_path):
    return shutil.copytree(RULES, tmp_path / "rules")


async def test_the_files_behind_lists_and_pictures_are_checked(start, rules):
    operator = (await start(rules=rules)).operator()
    for name, text, cause in [
        ("headings.yaml", "name: name\nfrist: first", ", line 2: unknown key 'frist'"),
        ("headings.yaml", "name: [name]\naside: x", ", line 1: expected text"),
        ("strokes.tsv", "# Strokes\nア\t1,1\t5,5", ", line 2: expected a kana"),
        ("strokes.tsv", "ア\t1,1\t5,5 6,1001", ", line 1: expected a kana"),
        ("strokes.tsv", "ア\t1,1\t5,5 6,6", ": there are no strokes for ァ ィ"),
    ]:
        [path] = rules.rglob(name)
        path.write_text(text)
        assert f"still serving.\n{name}{cause}" in (await operator.send("/reload")).text
        shutil.copy(RULES / path.relative_to(rules), path)


async def test_new_headings_and_strokes_take_effect(start, rules):
    operator = (await start(rules=rules)).operator()
    message, names = await operator.send("/jname エマ"), ("a.csv", b"Nev\nEmma")
    sheet = await operator.press(message, "How to write")
    assert (await operator.send("/jlist", file=names)).text.startswith("2 names")
    (rules / "input/headings.yaml").write_text("name: név\naside: x")
    (rules / "generated/strokes.tsv").write_text(
        (RULES / "generated/strokes.tsv").read_text() + "エ\t9,9\t5,5 99,99"
    )
    assert "generated/strokes.tsv, input/headings.yaml" in (await operator.send("/reload")).text
    assert (await operator.send("/jlist", file=names)).text.startswith("1 name\n")
    assert (await operator.press(message, "How to write")).file.data != sheet.file.data
