"""Writes Open JTalk's full-context labels: one for each phoneme, with all that shapes its sound.

Open JTalk would work them out from text with a dictionary, and may then read a name as other
words. Written here, they hold exactly the katakana's beats. A name is one breath, and each of its
words one accent phrase.

A label is the phoneme amid its four neighbours, and then fields: /A: places the beat in its phrase,
/B: to /D: describe words, /E: to /G: phrases, /H: to /J: breaths, and /K: the whole. xx is empty.
"""

from typing import NamedTuple

_NONE = "xx"
_PERSONAL_NAME = 18  # as a part of speech


class Phrase(NamedTuple):
    beats: list[list[str]]  # the phonemes of each
    accent: int  # the beat after which the pitch drops, counted from 0


def labels(phrases: list[Phrase]) -> list[str]:
    """Return a label for each phoneme, and for the silence at each end."""
    count, total = len(phrases), sum(len(phrase.beats) for phrase in phrases)
    whole = f"/K:1+{count}-{total}"
    spoken = [("sil", _opening(phrases[0], count, total) + whole)]
    for number, phrase in enumerate(phrases):
        context = _in_phrase(phrases, number, total) + whole
        for place, beat in enumerate(phrase.beats):
            position = f"/A:{place - phrase.accent}+{place + 1}+{len(phrase.beats) - place}"
            spoken += [(phoneme, position + context) for phoneme in beat]
    spoken.append(("sil", _closing(phrases[-1], count, total) + whole))
    around = [_NONE, _NONE, *(phoneme for phoneme, _ in spoken), _NONE, _NONE]
    return [
        "{}^{}-{}+{}={}".format(*around[number : number + 5]) + context
        for number, (_, context) in enumerate(spoken)
    ]


def _in_phrase(phrases: list[Phrase], number: int, total: int) -> str:
    """Return fields B to J for a phrase: they describe the one before, itself and the next."""
    count, earlier = len(phrases), sum(len(phrase.beats) for phrase in phrases[:number])
    word_before, before = _NONE, "xx_xx!xx_xx-xx"
    if number > 0:
        word_before, before = str(_PERSONAL_NAME), f"{_rhythm(phrases[number - 1])}!0_xx-1"
    word_after, after = _NONE, "xx_xx%xx_xx_xx"
    if number + 1 < count:
        word_after, after = str(_PERSONAL_NAME), f"{_rhythm(phrases[number + 1])}%0_xx_1"
    place = f"{number + 1}_{count - number}|{earlier + 1}_{total - earlier}"
    return (
        f"/B:{word_before}-xx_xx/C:{_PERSONAL_NAME}_xx+xx/D:{word_after}+xx_xx"
        f"/E:{before}/F:{_rhythm(phrases[number])}#0_xx@{place}/G:{after}"
        f"/H:xx_xx/I:{count}-{total}@1+1&1-{count}|1+{total}/J:xx_xx"
    )


def _opening(first: Phrase, count: int, total: int) -> str:
    """Return the fields of the silence before a name of `count` phrases and `total` beats."""
    return (
        "/A:xx+xx+xx/B:xx-xx_xx/C:xx_xx+xx/D:xx+xx_xx"
        f"/E:xx_xx!xx_xx-xx/F:xx_xx#xx_xx@xx_xx|xx_xx/G:{_rhythm(first)}%0_xx_xx"
        f"/H:xx_xx/I:xx-xx@xx+xx&xx-xx|xx+xx/J:{count}_{total}"
    )


def _closing(last: Phrase, count: int, total: int) -> str:
    """Return the fields of the silence after the name."""
    return (
        "/A:xx+xx+xx/B:xx-xx_xx/C:xx_xx+xx/D:xx+xx_xx"
        f"/E:{_rhythm(last)}!0_xx-xx/F:xx_xx#xx_xx@xx_xx|xx_xx/G:xx_xx%xx_xx_xx"
        f"/H:{count}_{total}/I:xx-xx@xx+xx&xx-xx|xx+xx/J:xx_xx"
    )


def _rhythm(phrase: Phrase) -> str:
    """Return a phrase's number of beats, and which of them has the accent."""
    return f"{len(phrase.beats)}_{phrase.accent + 1}"
