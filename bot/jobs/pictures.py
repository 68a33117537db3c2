"""The jobs behind cards, stroke order, kanji and speech. Their process loads no converter.

The imaging code is imported inside each function, which keeps it out of the serving process.
"""

from importlib import import_module
from typing import NamedTuple

from jname.bot import voice
from jname.bot.design import Design
from jname.bot.edition import Snapshot
from jname.bot.jobs.child import Limits
from jname.bot.messages import File
from jname.bot.strokes import Strokes
from jname.core.japanese.ateji import Ateji, KanjiName
from jname.core.japanese.kana import Kana
from jname.core.japanese.speech import Speech
from jname.core.translation import _

LIMITS = Limits(mebibytes=40, seconds=10)


class Tools(NamedTuple):
    kana: Kana
    ateji: Ateji
    strokes: Strokes
    speaker: voice.Speaker | None  # if the voice is installed


def load(snapshot: Snapshot) -> Tools:
    """Load all that the jobs need, so that none of it counts against a job's memory."""
    import_module("jname.bot.pictures")
    config = snapshot.restore()
    kana = Kana(config.rules, macrons=config.macrons)
    speaker = None
    if voice.is_installed():
        speaker = voice.Speaker(Speech(kana, config.rules))
    return Tools(kana, Ateji(kana, config.rules), Strokes(config.rules), speaker)


def say(tools: Tools, katakana: str) -> File:
    """Return the katakana said aloud. Raises UnreadableName."""
    assert tools.speaker, "the caller checks that the voice is installed"
    alt = _("{katakana}, said aloud in Japanese.").format(katakana=katakana)
    return File("name.ogg", tools.speaker.say(katakana), alt)


def card(
    tools: Tools, katakana: str, typed: str, design: Design, kanji: KanjiName | None = None
) -> File:
    from jname.bot import pictures

    name = pictures.SpelledName.of(katakana, typed, tools.kana)
    data = pictures.card(name, design, kanji)
    return File(f"card.{design.format}", data, pictures.card_alt(name, design, kanji))


def strokes(tools: Tools, katakana: str, typed: str, animated: bool) -> File:
    from jname.bot import pictures

    name = pictures.SpelledName.of(katakana, typed, tools.kana)
    if animated:
        data = pictures.stroke_animation(name, tools.kana, tools.strokes)
        return File("strokes.gif", data, pictures.stroke_animation_alt(name))
    data = pictures.stroke_sheet(name, tools.kana, tools.strokes)
    return File("strokes.png", data, pictures.stroke_sheet_alt(name))


def kanji_card(
    tools: Tools, katakana: str, typed: str, design: Design, written: str
) -> tuple[File, KanjiName]:
    """Return the card for the kanji `written`, and their readings. Raises UnreadableName."""
    kanji = tools.ateji.read(katakana, written)
    return card(tools, katakana, typed, design, kanji), kanji


def kanji_spellings(tools: Tools, katakana: str) -> list[KanjiName]:
    return tools.ateji.spellings(katakana)


def kanji_swaps(
    tools: Tools, katakana: str, written: str, index: int
) -> tuple[KanjiName, list[KanjiName]]:
    """Return the spelling `written`, and those that differ at `index`. Raises UnreadableName."""
    current = tools.ateji.read(katakana, written)
    if index >= len(current.kanji):
        return current, []
    return current, tools.ateji.swaps(katakana, current, index)
