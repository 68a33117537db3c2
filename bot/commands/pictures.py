"""The buttons that draw: a card, and how to write the name.

The imaging code is imported inside each job, so it loads on first use and off the event loop.
"""

from jname.bot.commands.buttons import Code, button
from jname.bot.commands.model import Context
from jname.bot.commands.shown import Shown
from jname.bot.messages import Button, File, Press, Reply
from jname.core import Converter
from jname.core.ateji import KanjiName

VERTICAL = "vertical"
ANIMATED = "animated"


async def card(context: Context, press: Press, argument: str) -> Reply:
    shown = Shown.read(press.text, context.converter)
    file = await context.pictures.run(
        press.caller, lambda: card_file(context.converter, shown, argument == VERTICAL)
    )
    more = button("Vertical", Code.CARD, press.caller, VERTICAL)
    return _picture(context, shown, file, None if argument else more)


async def strokes(context: Context, press: Press, argument: str) -> Reply:
    shown = Shown.read(press.text, context.converter)
    file = await context.pictures.run(
        press.caller, lambda: _strokes_file(context.converter, shown, argument == ANIMATED)
    )
    more = button("Animate it", Code.STROKES, press.caller, ANIMATED)
    return _picture(context, shown, file, None if argument else more)


def card_file(
    converter: Converter, shown: Shown, vertical: bool, kanji: KanjiName | None = None
) -> File:
    from jname.bot import pictures

    label = pictures.Label(shown.katakana, converter.kana.romaji(shown.katakana), shown.name)
    data = pictures.card(label, vertical=vertical, kanji=kanji)
    return File("card.png", data, pictures.card_alt(label, vertical=vertical, kanji=kanji))


def _strokes_file(converter: Converter, shown: Shown, animated: bool) -> File:
    from jname.bot import pictures

    label = pictures.Label(shown.katakana, converter.kana.romaji(shown.katakana), shown.name)
    if animated:
        data = pictures.stroke_animation(label, converter.kana)
        return File("strokes.gif", data, pictures.stroke_animation_alt(label))
    data = pictures.stroke_sheet(label, converter.kana)
    return File("strokes.png", data, pictures.stroke_sheet_alt(label))


def _picture(context: Context, shown: Shown, file: File, more: Button | None) -> Reply:
    return Reply(shown.heading(context.converter), ((more,),) if more else (), file)
