"""Sound, through a real process."""

from io import BytesIO

import pytest
import soundfile

from tests.fakes.base import User

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def listen(chat, user):
    return await chat.press(user, await chat.command(user, "jname", "Emma"), "Listen")


async def test_listen_sends_ogg_opus(chat):
    reply = await listen(chat, User())
    sound = soundfile.SoundFile(BytesIO(reply.file.data))
    assert (reply.file.name, sound.subtype, sound.title) == ("name.ogg", "OPUS", "エマ")
    assert "EH-mah" in reply.text


async def test_telegram_gets_a_voice_message_or_where_those_are_barred_a_file(telegram):
    user = User()
    assert "voice" in (await listen(telegram, user)).raw
    telegram.voiceless.add(user.id)
    reply = await listen(telegram, user)
    assert "document" in reply.raw and reply.file.data.startswith(b"OggS")
