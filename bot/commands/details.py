"""The buttons that say more about a spelling: its other forms, and how it came about."""

from jname.bot.commands.layout import bold, code, spans
from jname.bot.commands.lookup import look_up_again
from jname.bot.commands.model import Context
from jname.bot.commands.shown import Shown
from jname.bot.commands.wording import explanation, plural
from jname.bot.messages import Press, Reply, Span, Style


async def forms(context: Context, press: Press, _: str) -> Reply:
    shown = Shown.read(press.text, context.converter)
    katakana, result = shown.katakana, look_up_again(context, press.caller, shown).result
    other = context.converter.forms(katakana, result)
    written = {
        "Katakana": katakana,
        "Hiragana": other.hiragana,
        "Half-width": other.half_width,
        "Bank form": other.bank,
    }
    if other.full_width != katakana:
        written["Full-width"] = other.full_width
    if other.sei:
        written |= {"セイ (family)": other.sei, "メイ (given)": other.mei}
    pieces: list[str | Span] = []
    for title, text in written.items():
        if text:
            pieces += [bold(title), " ", code(text), f" ({plural(len(text), 'character')})\n"]
    return Reply(spans(*pieces, bold("Say it"), f" {other.guide}"), private=True)


async def explain(context: Context, press: Press, _: str) -> Reply:
    converter = context.converter
    shown = Shown.read(press.text, converter)
    overrides = context.overrides(press.caller)
    first = converter.convert(shown.query, overrides=overrides).katakana
    steps = explanation(converter.explain(shown.query, overrides=overrides), converter)
    intro = f"How I got {first}:"
    if shown.katakana != first:
        intro = f"{shown.katakana} was chosen over my first answer. {intro}"
    return Reply(spans(intro + "\n", Span(steps, Style.BLOCK)), private=True)
