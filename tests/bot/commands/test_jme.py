from dataclasses import replace

import pytest

from jname.bot.messages import Person


async def test_set_show_and_forget(me):
    assert "no saved spelling" in (await me.send("/jme")).text
    assert "ノラン noran" in (await me.send("/jme noran")).text
    shown = await me.send("/jme")
    assert "ノラン" in shown.text and shown.private
    assert "in place of ノラン" in (await me.send("/jme", spelling="のーれん")).text
    assert await me.spelling() == "ノーレン"
    assert "Forgotten" in (await me.send("/jme", action="forget")).text
    assert await me.spelling() == "ノーラン"


async def test_a_bad_spelling_changes_nothing(me):
    await me.send("/jme set noran")
    for text in ("xqz", "野蘭", "ア" * 101, "forget everyone", "set"):
        assert "Saved" not in (await me.send(f"/jme {text}")).text
    assert await me.spelling() == "ノラン"


@pytest.mark.parametrize(
    ("name", "katakana"),
    [
        ("Mike", "マイク"),
        ("kate", "ケイト"),
        ("Michael", "マイケル"),
        ("Anna Kate", "アンナ・ケイト"),
    ],
)
async def test_a_name_gets_its_spellings_to_choose_from(bot, me, name, katakana):
    offer = await me.send(f"/jme {name}")
    assert offer.text.startswith(katakana) and offer.private
    assert "no saved spelling" in (await me.send("/jme")).text
    assert "only for the person" in (await bot.user("discord:2").press(offer, katakana)).text
    assert "Saved" in (await me.press(offer, katakana)).text
    assert (await me.spelling()).startswith(katakana)


async def test_a_name_can_still_be_saved_as_romaji(me):
    offer = await me.send("/jme Kate")
    assert "Saved: カテ" in (await me.press(offer, "カテ kate (as romaji)")).text
    assert await me.spelling("/jname Kate") == "カテ"


@pytest.mark.parametrize(
    ("text", "katakana"), [("Anna", "アンナ"), ("jon sumisu", "ジョン・スミス"), ("ミケ", "ミケ")]
)
async def test_text_with_one_meaning_is_saved_at_once(me, text, katakana):
    assert f"Saved: {katakana}" in (await me.send(f"/jme {text}")).text


async def test_each_choice_for_a_long_name_saves_what_it_shows(me):
    offer = await me.send("/jme " + "Mike Kate " * 10)
    buttons = [button for row in offer.buttons for button in row]
    assert len(buttons) > 1
    for button in buttons:
        saved = await me.press(replace(offer, buttons=((button,),)), button.label)
        assert saved.text.startswith("Saved") and button.label.split()[0].strip("…") in saved.text


async def test_it_is_used_for_my_name_and_no_other(bot, me):
    await me.send("/jme noran")
    namesake = bot.user("discord:2")
    assert "saved spelling" in (await me.send("/jname NOLAN")).text
    assert await me.spelling("/jname Emma") == "エマ"
    assert await namesake.spelling() == await namesake.spelling("/jname Nolan") == "ノーラン"
    assert await namesake.spelling(subject=Person("discord:1", "🙂")) == "ノラン"
    assert await me.spelling(subject=namesake.caller.person) == "ノーラン"


async def test_save_as_mine_saves_the_chosen_spelling_but_not_the_name(start, me, tmp_path):
    chosen = await me.press(await me.send("/jname Jeanx"), "ジャン")
    assert (await me.press(chosen, "Save as mine")).private
    restarted = (await start()).user()
    assert await restarted.spelling() == await restarted.spelling("/jname jeanx") == "ジャン"
    assert b"jeanx" not in (tmp_path / "jname.db").read_bytes().lower()


async def test_nothing_is_saved_for_an_anonymous_sender(bot):
    assert "anonymously" in (await bot.user(None, admin=True).send("/jme noran")).text


async def test_a_host_that_wipes_its_disk_refuses_to_save(start, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    user = (await start(disk_is_wiped=True, database_url=None)).user("discord:7", admin=True)
    replies = [
        await user.send("/jme noran"),
        await user.send("/jfix Nolan = noran"),
        await user.send("/reload", file=("custom.yaml", b"names: {Nolan: noran}")),
        await user.press(await user.send("/jname Emma"), "Save as mine"),
    ]
    assert all("DATABASE_URL" in reply.text for reply in replies)
    assert await user.spelling() == "ノーラン"
    assert "Saved" in (await (await start(disk_is_wiped=True)).user().send("/jme noran")).text
