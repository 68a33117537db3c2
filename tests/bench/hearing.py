"""Has Whisper write down the voice's names, and counts those that it hears as written.

pip install torch transformers && python -m tests.bench.hearing [--names 100]
"""

import argparse
import csv
import re
from bisect import bisect_left, bisect_right
from io import BytesIO
from itertools import accumulate
from pathlib import Path

import numpy as np
import pyopenjtalk
import soundfile
import torch
from rapidfuzz.distance import Levenshtein
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from jname.bot.voice import Speaker
from jname.core import Converter
from jname.core.japanese.kana import TO_KATAKANA
from jname.core.japanese.speech import Speech
from tests.conftest import REFERENCE

RATE = 16_000  # Whisper's
NAMES_A_CLIP = 5  # it takes as long over one as over thirty seconds of them
# Spellings that sound alike in Japanese, made the same.
ALIKE = [("v", "b"), ("(?<=e)i", "-"), ("(?<=o)u", "-"), (r"([aiueo])\1", r"\1-")]


class Listener:
    """Whisper, held to kana: it would otherwise write a name in Latin letters or kanji."""

    def __init__(self, model):
        torch.set_num_threads(1)
        self.processor = WhisperProcessor.from_pretrained(model)
        self.model = WhisperForConditionalGeneration.from_pretrained(model)
        tokens = self.processor.tokenizer
        self.barred = [n for n in range(tokens.eos_token_id) if not may_be_kana(tokens, n)]

    def hear(self, samples, rate):
        length = len(samples) * RATE // rate
        resampled = np.fft.irfft(np.fft.rfft(samples), length) * RATE / rate
        features = self.processor(resampled, sampling_rate=RATE, return_tensors="pt")
        [written] = self.model.generate(
            features.input_features, language="ja", suppress_tokens=self.barred, max_new_tokens=60
        )
        return self.processor.decode(written, skip_special_tokens=True).translate(TO_KATAKANA)


def may_be_kana(tokens, number):
    """U+FFFD stands for part of a character, and the bytes ä to é begin kanji."""
    is_kana = re.fullmatch("[ぁ-ー、。\ufffd ]+", tokens.decode([number]))
    return is_kana and not re.search("[ä-é]", tokens.convert_ids_to_tokens(number))


def open_jtalk(katakana):
    """The same voice through Open JTalk's dictionary, as loud and as compressed as ours."""
    (samples, rate), out = pyopenjtalk.tts(katakana), BytesIO()
    soundfile.write(out, 0.9 * samples / abs(samples).max(), rate, "OPUS", format="OGG")
    return out.getvalue()


def main(data, count, model, control):
    converter, listener = Converter(), Listener(model)
    speaker, kana = Speaker(Speech(converter.kana)), converter.kana
    names, exact, but_for_length = commonest(converter, data, count), 0, 0
    say = open_jtalk if control else speaker.say
    for start in range(0, count, NAMES_A_CLIP):
        group = names[start : start + NAMES_A_CLIP]
        clip = np.concatenate([soundfile.read(BytesIO(say(name)))[0] for name in group])
        heard = listener.hear(clip, speaker.rate)
        print("、".join(group), heard, sep="\n  ", flush=True)
        said = [sounds(kana, name) for name in group]
        taken = "".join(sounds(kana, word) for word in re.findall("[ァ-ヺー]+", heard))
        exact += unchanged(said, taken)
        but_for_length += unchanged(list(map(short, said)), short(taken))
    print(f"\nHeard as written: {exact} of {count}; ignoring ー and ッ: {but_for_length}")


def unchanged(names, heard):
    """How many of the names the transcript holds whole, with nothing added after them."""
    ends, wrong = list(accumulate(map(len, names))), set()
    for edit in Levenshtein.editops("".join(names), heard):
        find = bisect_left if edit.tag == "insert" else bisect_right
        wrong.add(find(ends, edit.src_pos))
    return len(names) - len(wrong)


def short(text):
    return re.sub("[Q-]", "", text)


def commonest(converter, data, count):
    """The different spellings of the commonest US given names."""
    with (data / "popularity/us_given_names.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rows.sort(key=lambda row: -int(row["births_1980_2017"]))
    spellings = (converter.convert(row["name"]).katakana for row in rows[: 2 * count])
    return list(dict.fromkeys(spellings))[:count]


def sounds(kana, katakana):
    text = kana.sounds(katakana)
    for pattern, replacement in ALIKE:
        text = re.sub(pattern, replacement, text)
    return text


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=REFERENCE / "data")
    parser.add_argument("--names", type=int, default=100)
    parser.add_argument("--model", default="openai/whisper-base")
    parser.add_argument("--control", action="store_true", help="hear Open JTalk's own reading")
    args = parser.parse_args()
    main(args.data, args.names, args.model, args.control)
