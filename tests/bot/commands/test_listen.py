from io import BytesIO

import soundfile

from jname.bot import voice
from jname.bot.messages import Press
from jname.bot.voice.speaker import MAX_BEATS


async def test_anyone_hears_the_chosen_spelling(bot, me):
    chosen = await me.press(await me.send("/jname Jeanx"), "ジャン")
    reply = await bot.user("discord:2").press(chosen, "Listen")
    assert soundfile.SoundFile(BytesIO(reply.file.data)).title == "ジャン"
    assert "JAH-n" in reply.text and voice.CREDIT in reply.text


async def test_the_longest_name_is_said_within_the_memory_cap_and_keeps_the_credit(me):
    async def listen(beats):
        return await me.press(await me.send("/jname " + "サ" * beats), "Listen")

    longest = await listen(MAX_BEATS)
    assert longest.file and longest.text.endswith(voice.CREDIT)
    assert f"{MAX_BEATS} beats" in (await listen(MAX_BEATS + 1)).text


async def test_without_the_voice_there_is_no_button(bot, me, monkeypatch):
    monkeypatch.setattr(voice, "is_installed", lambda: False)
    reply = await me.send("/jname Emma")
    assert not any("Listen" in button.label for row in reply.buttons for button in row)
    assert "not installed" in (await bot.dispatcher.press(Press(me.caller, "v::", reply.text))).text
