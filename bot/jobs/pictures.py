"""The jobs behind cards, stroke order and kanji. Their process loads no converter.

The imaging code is imported inside each function, which keeps it out of the serving process.
"""

from importlib import import_module
from typing import NamedTuple

from jname.bot.edition import Snapshot
from jname.bot.jobs.process import Limits
from jname.bot.messages import File
from jname.bot.strokes import Strokes
from jname.core.japanese.ateji import Ateji, KanjiName
from jname.core.japanese.kana import Kana

LIMITS = Limits(mebibytes=40, seconds=10)


class Tools(NamedTuple):
    kana: Kana
    ateji: Ateji
    strokes: Strokes


def load(snapshot: Snapshot) -> Tools:
    import_module("jname.bot.pictures")
    config = snapshot.restore()
    kana = Kana(config.rules, macrons=config.macrons)
    return Tools(kana, Ateji(kana, config.rules), Strokes(config.rules))


def card(
    tools: Tools, katakana: str, name: str, vertical: bool, kanji: KanjiName | None = None
) -> File:
    from jname.bot import pictures

    label = pictures.Label.of(katakana, name, tools.kana)
    data = pictures.card(label, vertical=vertical, kanji=kanji)
    return File("card.png", data, pictures.card_alt(label, vertical=vertical, kanji=kanji))


def strokes(tools: Tools, katakana: str, name: str, animated: bool) -> File:
    from jname.bot import pictures

    label = pictures.Label.of(katakana, name, tools.kana)
    if animated:
        data = pictures.stroke_animation(label, tools.kana, tools.strokes)
        return File("strokes.gif", data, pictures.stroke_animation_alt(label))
    data = pictures.stroke_sheet(label, tools.kana, tools.strokes)
    return File("strokes.png", data, pictures.stroke_sheet_alt(label))


def kanji_card(
    tools: Tools, katakana: str, name: str, vertical: bool, written: str
) -> tuple[File, KanjiName]:
    """Raises UnreadableName."""
    kanji = tools.ateji.read(katakana, written)
    return card(tools, katakana, name, vertical, kanji), kanji


def kanji_spellings(tools: Tools, katakana: str) -> list[KanjiName]:
    return tools.ateji.spellings(katakana)


def kanji_swaps(
    tools: Tools, katakana: str, written: str, index: int
) -> tuple[KanjiName, list[KanjiName]]:
    """The spelling that is `written`, and those that differ at `index`. Raises UnreadableName."""
    current = tools.ateji.read(katakana, written)
    if index >= len(current.kanji):
        return current, []
    return current, tools.ateji.swaps(katakana, current, index)
