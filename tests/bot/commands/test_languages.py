"""Replies follow the language of whoever asks or presses."""

import csv
import io
import re
from dataclasses import replace

import pytest

from jname.bot.messages import Press, SpanStyle
from jname.bot.replies.buttons import ButtonData, Code
from jname.core.translation import catalogues
from tests.bot.conftest import attachment, within_limits

_ENGLISH = re.compile(r"\b(?:the|and|are|you|your|with|that|this|not|for|here)\b", re.I)
_WITH_MEANINGS = {Code.KANJI, Code.KANJI_PICK, Code.KANJI_CHOICES}  # KANJIDIC2's, in English
LINES = [
    *("/help", "/start", "/jnme", "/jname 123", "/jname Emma lang:xx", "/jname Emma order:x"),
    *("/jname Jean Zorblax country:FR", "/jname Gary", "/jme", "/jme Mike", "/jme maikeru"),
    *("/jme forget", "/jfix Emma = エンマ", "/jfix list", "/jfix remove Liam", "/jsettings French"),
    *("/jlist", "/jlist Emma, Zorblax, 123", "/reload rollback"),
]


def speaker(bot, locale, id="discord:7"):
    user = bot.user(id, admin=True)
    user.caller = replace(user.caller, locale=locale)
    return user


def rows_of(reply):
    return list(csv.reader(io.StringIO(reply.file.data.decode("utf-8-sig"))))


@pytest.mark.parametrize("locale", catalogues())
async def test_every_reply_and_button_is_translated_and_fits(bot, locale):
    user, pressed = speaker(bot, locale), set()
    waiting = [(await user.send(line), None) for line in LINES]
    while waiting:
        reply, code = waiting.pop()
        buttons = [button for row in reply.buttons for button in row]
        prose = [span.text for span in reply.spans if span.style is not SpanStyle.BLOCK]
        if code not in _WITH_MEANINGS:
            text = " ".join([*prose, *(button.label for button in buttons)])
            assert not _ENGLISH.search(text), text
        assert not reply.text.endswith("…") and not (reply.file and reply.file.name == "jname.txt")
        for button in buttons:
            if (code := ButtonData.parse(button.data).code) not in pressed:
                pressed.add(code)
                file = reply.file and attachment(reply.file.name, reply.file.data)
                answer = await bot.dispatcher.press(
                    Press(user.caller, button.data, reply.text, file)
                )
                waiting.append((within_limits(answer), code))
    assert pressed >= {Code.FORMS, Code.TRACE, Code.KANJI_CARD, Code.WORKSHEETS, Code.SETTING}


async def test_a_button_answers_in_the_language_of_whoever_presses(bot):
    message = await speaker(bot, "ru").send("/jname Michael")
    reply = await speaker(bot, "ja", "discord:2").press(message, "Объяснить")
    assert reply.text.startswith("マイケル") and "日本語には L の音がない" in reply.text


async def test_a_language_without_a_catalogue_gets_english(bot):
    assert "I don't know that command" in (await speaker(bot, "zu").send("/x")).text


async def test_the_worker_process_changes_language_with_each_job(bot):
    for locale, refusal in [("es", "No hay nombres"), ("en", "no names"), ("ru", "нет имён")]:
        reply = await speaker(bot, locale).send("/jlist", file=("a.csv", b"Name,Age\n"))
        assert refusal in reply.text


async def test_a_list_with_translated_headings_is_known_again_in_any_language(bot):
    async def convert(locale, data):
        return await speaker(bot, locale).send("/jlist split:true forms:true", file=("a.csv", data))

    english = bot.user()
    for source in (
        "Name,備考,nota\nEmma Smith,a,9\nLiam Jones,b,7\n",
        "Emma Smith,9\nLiam Jones,7\n",
    ):
        for locale in catalogues():
            first = await convert(locale, source.encode())
            header = rows_of(first)[0]
            assert any(heading.endswith(" [flag]") for heading in header)
            edited = first.file.data.replace("エマ".encode(), "エンマ".encode())
            again = rows_of(await english.send("/jlist", file=("a.csv", edited)))
            assert again[0] == header
            assert "エンマ・スミス" in again[1] and "enma sumisu" in again[1] and "9" in again[1]
