from pathlib import Path

import pytest
import soundfile

from jname.bot import voice


@pytest.mark.parametrize(("file", "format"), [("a.ogg", "OGG"), ("a.WAV", "WAV")])
def test_say_writes_the_chosen_spelling(jname, file, format):
    status, out, _ = jname("say", "Emma", "--spelling", "eima", "-o", file)
    assert (status, "EH-ee-mah" in out, voice.CREDIT in out) == (0, True, True)
    with soundfile.SoundFile(file) as sound:
        assert (sound.format, sound.title) == (format, "エイマ")


def test_without_the_voice_it_says_how_to_get_it(jname, monkeypatch):
    monkeypatch.setattr(voice, "is_installed", lambda: False)
    status, _, err = jname("say", "Emma", "-o", "a.ogg")
    assert (status, "[voice]" in err, Path("a.ogg").exists()) == (1, True, False)
