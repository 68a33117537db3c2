"""The buttons that draw: a card, and how to write the name.

The imaging code is imported inside each job, so it loads on first use and off the event loop.
"""

from collections.abc import Callable

from jname.bot.commands.buttons import Code, button
from jname.bot.commands.model import Context
from jname.bot.commands.rulebook import Edition
from jname.bot.commands.shown import Shown
from jname.bot.messages import Button, File, Press, Reply
from jname.core.japanese.ateji import KanjiName

VERTICAL = "vertical"


async def card(context: Context, press: Press, argument: str) -> Reply:
    upright = button("Vertical", Code.CARD, press.caller, VERTICAL)
    return await _picture(context, press, card_file, upright, is_variant=bool(argument))


async def strokes(context: Context, press: Press, argument: str) -> Reply:
    animate = button("Animate it", Code.STROKES, press.caller, "animated")
    return await _picture(context, press, _strokes_file, animate, is_variant=bool(argument))


def card_file(
    edition: Edition, shown: Shown, vertical: bool, kanji: KanjiName | None = None
) -> File:
    from jname.bot import pictures

    label = pictures.Label.of(shown.katakana, shown.name, edition.converter.kana)
    data = pictures.card(label, vertical=vertical, kanji=kanji)
    return File("card.png", data, pictures.card_alt(label, vertical=vertical, kanji=kanji))


def _strokes_file(edition: Edition, shown: Shown, animated: bool) -> File:
    from jname.bot import pictures

    kana = edition.converter.kana
    label = pictures.Label.of(shown.katakana, shown.name, kana)
    if animated:
        data = pictures.stroke_animation(label, kana, edition.strokes)
        return File("strokes.gif", data, pictures.stroke_animation_alt(label))
    data = pictures.stroke_sheet(label, kana, edition.strokes)
    return File("strokes.png", data, pictures.stroke_sheet_alt(label))


async def _picture(
    context: Context,
    press: Press,
    draw: Callable[[Edition, Shown, bool], File],
    to_variant: Button,
    *,
    is_variant: bool,
) -> Reply:
    edition, converter = context.edition, context.converter
    shown = Shown.read(press.text, converter)
    file = await context.pictures.run(press.caller, lambda: draw(edition, shown, is_variant))
    return Reply(shown.heading(converter), () if is_variant else ((to_variant,),), file)
