"""The buttons that draw: a card, and how to write the name."""

from collections.abc import Callable

from jname.bot.commands.buttons import Code, button
from jname.bot.commands.model import Context
from jname.bot.commands.shown import Shown
from jname.bot.jobs import pictures as jobs
from jname.bot.messages import Button, File, Press, Reply

VERTICAL = "vertical"


async def card(context: Context, press: Press, argument: str) -> Reply:
    upright = button("Vertical", Code.CARD, press.caller, VERTICAL)
    return await _picture(context, press, jobs.card, upright, is_variant=bool(argument))


async def strokes(context: Context, press: Press, argument: str) -> Reply:
    animate = button("Animate it", Code.STROKES, press.caller, "animated")
    return await _picture(context, press, jobs.strokes, animate, is_variant=bool(argument))


async def _picture(
    context: Context,
    press: Press,
    draw: Callable[[jobs.Tools, str, str, bool], File],
    to_variant: Button,
    *,
    is_variant: bool,
) -> Reply:
    converter = context.converter
    shown = Shown.read(press.text, converter)
    file = await context.pictures.run(press.caller, draw, shown.katakana, shown.name, is_variant)
    return Reply(shown.heading(converter), () if is_variant else ((to_variant,),), file)
