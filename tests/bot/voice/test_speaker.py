"""The voice, with Open JTalk's own front end as the reference for its labels."""

import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import numpy as np
import pyopenjtalk
import pytest
import soundfile

from jname.bot.voice import CREDIT, Speaker
from jname.bot.voice.labels import Phrase, labels
from jname.bot.voice.speaker import MAX_BEATS
from jname.core import UnreadableName
from jname.core.datafiles.documents import RULES, read_yaml
from jname.core.japanese.kana import Kana
from jname.core.japanese.speech import Speech

KANA = Kana()
TABLE = read_yaml(RULES / "japanese/kana.yaml").mapping()
SYLLABLES = TABLE["syllables"].texts() | TABLE["rare"].texts()


@pytest.fixture(scope="module")
def speaker():
    return Speaker(Speech(KANA))


def phonemes(labels):
    return [re.search(r"-(\w+)\+", label)[1] for label in labels[1:-1]]


def standard(labels):
    """Without the field for exclamations, which only pyopenjtalk-plus fills."""
    return [re.sub("(?<=[#%!]0)_0", "_xx", label) for label in labels]


def reference(*words):
    """Open JTalk's labels for words whose reading and accent are given."""
    [name] = pyopenjtalk.run_frontend("マイケル")
    return pyopenjtalk.make_label(
        [
            name
            | {"pron": word, "acc": accent, "mora_size": len(KANA.beats(word)), "chain_flag": 0}
            for word, accent in words
        ]
    )


@pytest.mark.parametrize(("kana", "sound"), SYLLABLES.items())
def test_every_syllable_is_one_beat_of_its_own_phonemes(speaker, kana, sound):
    labels = speaker.labels(kana)
    assert "".join(phonemes(labels)) == sound
    assert labels[0].endswith("/K:1+1-1")


def test_the_voice_has_every_phoneme(speaker):
    trees = Path(pyopenjtalk.DEFAULT_HTS_VOICE.decode()).read_text(encoding="latin-1")
    known = set(re.findall(r'"\*-(\w+)\+\*"', trees))
    assert {p for kana in SYLLABLES for p in phonemes(speaker.labels(f"ア{kana}ッタン"))} <= known


def test_open_jtalk_agrees_on_every_syllable_that_it_takes_as_one_beat(speaker):
    compared = 0
    for kana, sound in TABLE["syllables"].texts().items():
        theirs = reference((kana, 1))
        # It says ヴャ as ビャ, and some builds have kw and gw, which the voice lacks.
        if theirs[0].endswith("/K:1+1-1") and not sound.startswith(("vy", "kw", "gw", "fy")):
            assert phonemes(speaker.labels(kana)) == phonemes(theirs), kana
            compared += 1
    assert compared >= 125


def test_the_labels_of_a_full_name_are_open_jtalks(speaker):
    ours = speaker.labels("メアリー＝ジェーン・アマンダ")
    theirs = reference(("メアリー", 1), ("ジェーン", 1), ("アマンダ", 2))
    assert ours[1:-1] == standard(theirs)[1:-1]
    assert speaker.labels("ジャクソン") == standard(pyopenjtalk.extract_fullcontext("ジャクソン"))


def test_the_dictionaries_are_never_loaded():
    code = (
        "import sys; from jname.bot.voice import Speaker;"
        "from jname.core.japanese import kana, speech;"
        "Speaker(speech.Speech(kana.Kana())).say('エマ'); sys.exit('pyopenjtalk' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_accent_is_that_of_open_jtalks_dictionary_for_most_names():
    lists = (path.read_text(encoding="utf-8") for path in RULES.glob("dictionaries/*/en.tsv"))
    speech, agreed = Speech(KANA), []
    for katakana in set(re.findall("[ァ-ヴー]+", "".join(lists))):
        first, *rest = pyopenjtalk.run_frontend(katakana)
        if not rest and first["pos_group2"] == "人名":  # a person's name
            agreed.append(speech.words(katakana)[0].accent + 1 == first["acc"])
    print(f"{np.mean(agreed):.0%} of {len(agreed):,}")
    assert len(agreed) > 1000 and np.mean(agreed) > 0.8


def pitch(samples, rate):
    """In hertz, by autocorrelation."""
    lags = np.arange(rate // 600, rate // 150)
    return rate / lags[np.argmax([samples[:-lag] @ samples[lag:] for lag in lags])]


def test_the_pitch_drops_after_the_accent():
    def fall(accent):
        """From the second quarter of the word to the third."""
        samples, rate = pyopenjtalk.synthesize(labels([Phrase([["m", "a"]] * 6, accent)]))
        start, *_, end = np.flatnonzero(abs(samples) > 1000)
        _, second, third, _ = np.array_split(samples[start:end], 4)
        return pitch(second, rate) / pitch(third, rate)

    assert fall(1) > 1.2 > fall(4)


@pytest.mark.parametrize(("format", "codec"), [("ogg", "OPUS"), ("wav", "PCM_16")])
def test_a_file_is_loud_unclipped_and_credited(speaker, format, codec):
    with soundfile.SoundFile(BytesIO(speaker.say("マイケル", format))) as file:
        assert (file.subtype, file.channels, file.title) == (codec, 1, "マイケル")
        assert CREDIT in file.copyright
        assert 0.8 < file.frames / file.samplerate < 2
        assert 0.5 < abs(file.read()).max() < 1


@pytest.mark.parametrize("katakana", ["ー", "ッ", "ン", "ッー・ァ"])
def test_odd_spellings_are_said(speaker, katakana):
    assert np.isfinite(speaker.samples(katakana)).all()


@pytest.mark.parametrize("katakana", ["・", "ア" * (MAX_BEATS + 1)])
def test_nothing_or_too_much_is_refused(speaker, katakana):
    with pytest.raises(UnreadableName, match=f"{MAX_BEATS} beats"):
        speaker.say(katakana)
