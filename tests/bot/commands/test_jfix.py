import asyncio

import pytest


@pytest.fixture
def admin(bot):
    return bot.user("discord:5", admin=True)


async def test_a_correction_holds_in_one_place_until_removed(bot, admin, me):
    assert "ミカエル" in (await admin.send("/jfix Michael = mikaeru")).text
    assert await me.spelling("/jname MICHAEL Smith") == "ミカエル・スミス"
    assert "ミカエル" in (await me.send("/jlist Emma, Michael")).text
    for place in ("discord:200", None):
        assert await bot.user(place=place).spelling("/jname Michael") == "マイケル"
    assert "Michael = ミカエル" in (await admin.send("/jfix list")).text
    assert "Removed" in (await admin.send("/jfix remove michael")).text
    assert "no correction" in (await admin.send("/jfix", name="Michael", action="remove")).text
    assert await me.spelling("/jname Michael") == "マイケル"


@pytest.mark.parametrize(
    ("text", "options", "name", "katakana"),
    [
        ("Mary-Jane=メリー＝ジェン", {}, "Mary-Jane", "メリー＝ジェン"),
        ("Emma ＝ えんま", {}, "Emma", "エンマ"),
        ("List = risuta", {}, "List", "リスタ"),
        ("", {"name": "John Smith", "spelling": "jon sumiisu"}, "john smith", "ジョン・スミース"),
    ],
)
async def test_ways_to_write_one(admin, text, options, name, katakana):
    await admin.send(f"/jfix {text}", **options)
    assert await admin.spelling(f"/jname {name}") == katakana


@pytest.mark.parametrize("text", ["Emma", "Emma =", "= ema", "Emma = xqz", "a" * 101 + "=a"])
async def test_a_bad_correction_is_not_stored(admin, text):
    assert (await admin.send(f"/jfix {text}")).private
    assert "no corrections" in (await admin.send("/jfix")).text


async def test_a_name_is_not_taken_for_romaji(admin):
    refusal = (await admin.send("/jfix Michael = Mike")).text
    assert "マイク" in refusal and "ミケ" in refusal
    assert "no corrections" in (await admin.send("/jfix")).text


async def test_the_role_is_checked_on_every_call_and_press(bot, admin, me):
    assert "admins" in (await me.send("/jfix Emma = enma")).text
    assert "server or group" in (await bot.user(place=None, admin=True).send("/jfix")).text
    await admin.send("/jfix Emma = enma")
    listing = await admin.send("/jfix")
    admin.admin = False
    assert "admins" in (await admin.press(listing, "Remove Emma")).text
    assert await me.spelling("/jname Emma") == "エンマ"
    admin.admin = True
    assert (await admin.press(listing, "Remove Emma")).replaces
    assert await me.spelling("/jname Emma") == "エマ"


async def test_a_long_list_comes_in_pages(admin):
    for letter in "abcdefghijklm":
        await admin.send(f"/jfix {letter}{'x' * 99} = {'ア' * 100}")
    first = await admin.send("/jfix list")
    assert first.text.startswith("13 corrections here, page 1 of 2") and "\nlxx" in first.text
    second = await admin.press(first, "Next")
    assert (await admin.press(second, "Remove mxx")).text.startswith("12 corrections here\n")


async def test_a_correction_reaches_another_process(start, admin):
    elsewhere = (await start()).user()
    await admin.send("/jfix Emma = enma")
    async with asyncio.timeout(30):
        while await elsewhere.spelling("/jname Emma") != "エンマ":  # noqa: ASYNC110
            await asyncio.sleep(0.02)
