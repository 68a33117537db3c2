from dataclasses import replace

import pytest

from jname.bot.messages import Person, Request


@pytest.fixture
def admin(bot):
    return bot.user("discord:5", "Admin", admin=True)


async def test_only_a_places_admins_change_them(bot, me, admin):
    assert "admins" in (await me.send("/jsettings private:true")).text
    assert "server or group" in (await bot.user(place=None, admin=True).send("/jsettings")).text
    shown = await admin.send("/jsettings")
    admin.admin = False
    assert "admins" in (await admin.press(shown, "Make replies private")).text
    assert not (await me.send("/jname Emma")).private


async def test_buttons_change_them_and_they_outlast_a_restart(start, admin):
    first = shown = await admin.send("/jsettings")
    for label in ("Keep pictures", "Let corrections win", "Write v as ブ", "Make replies private"):
        before, shown = shown, await admin.press(shown, label)
        assert shown.replaces and shown.text != before.text
    assert (await admin.press(first, "Let corrections win")).text == shown.text
    assert (await (await start()).user(admin=True).send("/jsettings")).text == shown.text
    for label in ("Make replies public", "Post pictures", "Let saved", "No rule for v"):
        shown = await admin.press(shown, label)
    assert shown.text == first.text


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("language:Klingon", "Klingon"),
        ("v-as:w", "v, b or default"),
        ("private:maybe", "private"),
        ("private on", "private:true"),
    ],
)
async def test_a_bad_value_changes_nothing(admin, bad, cause):
    before = await admin.send("/jsettings")
    refusal = await admin.send(f"/jsettings overrule:true {bad}")
    assert cause in refusal.text and not refusal.buttons
    assert await admin.send("/jsettings") == before


async def test_telegram_is_promised_no_private_replies(bot):
    admin = bot.user("telegram:5", place="telegram:-5", admin=True)
    assert "Only Discord" in (await admin.send("/jsettings private:true")).text
    labels = [button.label for row in (await admin.send("/jsettings")).buttons for button in row]
    assert "Make replies private" not in labels


async def test_settings_are_not_corrections(admin):
    await admin.send("/jsettings French overrule:true")
    assert "no corrections" in (await admin.send("/jfix list")).text
    await admin.send("/jfix", name="setting\tlanguage", spelling="エマ")
    assert "leans to French" in (await admin.send("/jsettings")).text


async def test_the_language_tips_a_close_call_and_spoils_no_clear_name(bot, me, admin):
    assert await me.spelling("/jname Jean") == "ジーン"
    await admin.send("/jsettings French")
    me.caller = replace(me.caller, locale="de")
    assert await me.spelling("/jname Jean") == "ジャン"
    assert "ジャン" in (await me.send("/jlist Jean, Emma")).text
    assert await me.spelling("/jname Jean lang:en") == "ジーン"
    assert await me.spelling("/jname John Smith") == "ジョン・スミス"
    assert await bot.user(place="discord:200").spelling("/jname Jean") == "ジーン"
    await admin.send("/jsettings default")
    assert await bot.user().spelling("/jname Jean") == "ジーン"


@pytest.mark.parametrize(("style", "other", "kana"), [("v", "b", "ヴ"), ("b", "v", "ビ")])
async def test_the_v_style_holds_unless_the_asker_gives_one(me, admin, style, other, kana):
    await admin.send(f"/jsettings v-as:{style}")
    assert (await me.spelling("/jname Victoria")).startswith(kana)
    assert f"· {kana}" in (await me.send("/jlist Victoria, Emma")).text
    assert not (await me.spelling(f"/jname Victoria v-as:{other}")).startswith(kana)
    assert "v-as" not in (await me.send("/jname Emma")).text
    await me.send("/jme ノラン")
    assert await me.spelling() == "ノラン"


@pytest.mark.parametrize("name", ["Nolan", "Nolan Smith"])
async def test_a_correction_overrules_a_saved_spelling_only_where_that_is_set(bot, admin, name):
    nolan = bot.user(name=name)
    await nolan.send("/jme ノラネコ")
    await admin.send("/jfix Nolan = ノーレン")
    assert await nolan.spelling() == "ノラネコ"
    await admin.send("/jsettings overrule:true")
    for reply in (
        await nolan.send("/jname"),
        await nolan.send(f"/jname {name}"),
        await admin.send("/jname", subject=nolan.caller.person),
    ):
        assert reply.text.startswith("ノーレン") and "ノラネコ" not in repr(reply)
    assert await bot.user(name=name, place="discord:200").spelling() == "ノラネコ"
    await admin.send("/jfix remove Nolan")
    assert await nolan.spelling() == "ノラネコ"


@pytest.mark.parametrize("rude", ["ウンコ", "ノーラン・バカ"])
async def test_a_rude_saved_spelling_is_shown_to_nobody_else(me, admin, rude):
    assert "nobody but you" in (await me.send(f"/jme {rude}")).text
    assert await me.spelling("/jname private:true") == rude
    for reply in (
        await me.send("/jname"),
        await me.send("/jname Nolan lang:fr"),
        await admin.send("/jname private:true", subject=me.caller.person),
        await admin.send("/jname", subject=Person(me.caller.person.id, "")),
    ):
        assert rude not in repr(reply)


async def test_a_group_never_hears_a_rude_spelling_from_jme(bot):
    user = bot.user("telegram:1", place="telegram:-5")
    for line in ("/jme ウンコ", "/jme", "/jme ノラン"):
        assert "ウンコ" not in (await user.send(line)).text


async def test_a_spelling_that_is_only_comical_is_still_used(me):
    await me.send("/jme ゲリ")
    assert await me.spelling() == "ゲリ"


async def test_a_rude_spelling_becomes_no_nickname(me):
    names = []

    async def rename(name):
        names.append(name)

    me.caller = replace(me.caller, rename=rename)
    await me.send("/jme ウンコ")
    assert "rude" in (await me.press(await me.send("/jme"), "Use as my nickname")).text
    await me.press(await me.send("/jme ノラン"), "Use as my nickname")
    assert names == ["ノラン"]


async def test_a_place_whose_settings_cannot_be_read_gets_privacy(start, tmp_path):
    (tmp_path / "bad.db").write_text("not a database " * 100)
    bot = await start(database_url=f"sqlite:///{tmp_path}/bad.db")
    user = bot.user()
    assert bot.dispatcher.may_be_private(Request(user.caller, "jname", "Emma"))
    assert (await user.send("/jname Emma")).private
    assert not (await user.send("/jname Emma private:false")).private
    assert not (await bot.user(place=None).send("/jname Emma")).private
    assert "can't confirm" in (await bot.user(admin=True).send("/jsettings")).text
