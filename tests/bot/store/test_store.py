import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from jname.bot.store import ON, Entry, Full, Overtaken, Settings, spellings
from jname.bot.store.database import Writer
from jname.bot.store.schema import BUCKETS, RULES_BUCKET, metadata, stamps
from jname.core import Document


async def test_migrations_give_the_schema(url):
    database = Writer(url)
    differences = await database.run(
        lambda c: compare_metadata(MigrationContext.configure(c), metadata), 30
    )
    buckets = await database.run(lambda c: set(c.scalars(select(stamps.c.bucket))), 30)
    await database.close()
    assert differences == []
    assert buckets == {RULES_BUCKET, *range(BUCKETS)}


async def test_a_saved_spelling_is_replaced_shared_and_forgotten(url, connect):
    one, other = await connect(url), await connect(url)
    await one.save("discord:1", "ジーン", "jean")
    await one.save("discord:1", "ジャン", "jean")
    assert await one.saved("discord:1") == "ジャン"
    await other.sync()
    assert (await other.saved("discord:1"), await other.saved("telegram:1")) == ("ジャン", None)
    stored = await other.recall(["discord:1"])
    assert stored.is_saved_for("discord:1", "jean")
    assert not stored.is_saved_for("discord:1", "john")
    assert await other.forget("discord:1")
    assert not await other.forget("discord:1")
    await one.sync()
    assert await one.saved("discord:1") is None


async def test_corrections_belong_to_one_place_and_stay_text(url, connect):
    store = await connect(url)
    hostile = "'); drop table spellings; --%s"
    await store.correct("discord:1", hostile, Entry(hostile, "ボビー"))
    await store.correct("discord:2", "jean", Entry("Jean", "ジャン"))
    await store.save("discord:1", "エマ")
    await store.forget("discord:1")
    restarted = await connect(url)
    assert await restarted.corrections("discord:1") == {hostile: Entry(hostile, "ボビー")}
    assert not await restarted.uncorrect("discord:1", "jean")
    assert await restarted.uncorrect("discord:2", "jean")
    assert await restarted.corrections("discord:2") == {}


async def test_corrections_move_with_their_place(url, connect):
    one, other = await connect(url), await connect(url)
    await one.correct("old", "jean", Entry("Jean", "ジャン"))
    await other.sync()
    await one.move_place("old", "new")
    await other.sync()
    assert await other.corrections("old") == {}
    assert await other.corrections("new") == {"jean": Entry("Jean", "ジャン")}


async def test_settings_are_shared_and_move_with_their_place(url, connect):
    one, other = await connect(url), await connect(url)
    await one.configure("old", {"private": ON, "language": "fr"})
    assert [place async for place in other.places()] == ["old"]
    await one.move_place("old", "new")
    assert await other.settings("old") == Settings()
    assert await other.configure("new", {"private": ""}) == Settings(language="fr")
    await other.configure("new", {"language": ""})
    assert [place async for place in other.places()] == []


async def test_settings_take_no_room_from_corrections(url, connect, monkeypatch):
    monkeypatch.setattr(spellings, "MAX_CORRECTIONS", 1)
    store = await connect(url)
    await store.configure("p", {"private": ON})
    await store.correct("p", "jean", Entry("Jean", "ジャン"))
    assert await store.configure("p", {"overrule": ON}) == Settings(private=True, overrule=True)
    assert await store.corrections("p") == {"jean": Entry("Jean", "ジャン")}


async def test_a_full_place_can_still_change_a_correction(url, connect, monkeypatch):
    monkeypatch.setattr(spellings, "MAX_CORRECTIONS", 1)
    store = await connect(url)
    await store.correct("p", "jean", Entry("Jean", "ジーン"))
    with pytest.raises(Full):
        await store.correct("p", "emma", Entry("Emma", "エマ"))
    await store.correct("p", "jean", Entry("Jean", "ジャン"))
    assert await store.corrections("p") == {"jean": Entry("Jean", "ジャン")}


async def test_uploads_roll_back_one_at_a_time(url, connect):
    store, other = await connect(url), await connect(url)
    first, second = Document("a.yaml", "# 一"), Document("b.yaml", "# 二")
    await store.announce_reload(first)
    await store.announce_reload(second)
    await other.sync()
    assert (other.rules.upload, await other.previous_upload()) == (second, first)
    before = other.rules
    await store.announce_reload()
    await other.sync()
    assert other.rules != before and other.rules.upload == second
    await store.roll_back(store.rules)
    assert store.rules.upload == first
    await store.roll_back(store.rules)
    assert store.rules.upload is None


@pytest.mark.parametrize("rolled_back_first", [False, True])  # SQLite then reuses the version
async def test_a_rollback_drops_only_the_upload_that_it_read(url, connect, rolled_back_first):
    store, other = await connect(url), await connect(url)
    await store.announce_reload(Document("a.yaml", "# 一"))
    seen = store.rules
    if rolled_back_first:
        await other.roll_back(seen)
    await other.announce_reload(newer := Document("b.yaml", "# 二"))
    with pytest.raises(Overtaken):
        await store.roll_back(seen)
    await store.sync()
    assert (store.problem, store.rules.upload) == (None, newer)


async def test_every_corrected_place_is_listed_once(url, connect, monkeypatch):
    monkeypatch.setattr(spellings, "_PLACES_AT_ONCE", 2)
    store, places = await connect(url), [f"telegram:-{number}" for number in range(5)]
    await store.save("telegram:1", "エマ")
    for place in places:
        for key in ("emma", "jean"):
            await store.correct(place, key, Entry(key, "エマ"))
    assert [place async for place in store.places()] == places


async def test_simultaneous_writers_of_one_row_agree(url, connect):
    stores = [await connect(url) for _ in range(3)]
    await asyncio.gather(*(s.save("p", k) for s in stores for k in ("アン", "エマ", "ボブ")))
    for store in stores:
        await store.sync()
    assert {await store.saved("p") for store in stores} == {"ボブ"}


async def test_the_default_file_keeps_no_trace_of_someone_forgotten(tmp_path, monkeypatch, connect):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    store = await connect(None)

    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.rglob("jname.db*"))

    await store.save("discord:987654321", "シヴォーン", "siobhan")
    assert b"987654321" in on_disk() and b"siobhan" not in on_disk()
    await store.forget("discord:987654321")
    assert b"987654321" not in on_disk() and "シヴォーン".encode() not in on_disk()
