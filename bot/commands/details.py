"""The buttons that say more about a spelling, each to the person who presses it."""

from collections.abc import Sequence

from jname.bot.commands import nickname, tools
from jname.bot.commands.lookup import look_up_again
from jname.bot.dispatch.context import Context
from jname.bot.messages import Press, Reply, Span, SpanStyle
from jname.bot.replies.buttons import ANONYMOUS, ButtonData, Code, Stale, button, owner_tag, rows
from jname.bot.replies.heading import ShownName
from jname.bot.replies.layout import MAX_ALERT, bold, clip, code, spans
from jname.bot.replies.wording import characters, describe_spelling, explanation
from jname.core.japanese.lessons import Lesson, Piece
from jname.core.translation import _

_MAX_EXAMPLES = 3


async def more(context: Context, press: Press, _argument: str) -> Reply:
    """Say where the spelling comes from, and offer the tools that the reply has no room for."""
    caller = press.caller
    shown, result, saved = look_up_again(
        context, caller, ShownName.read(press.text, context.converter)
    )
    if shown.katakana == saved:
        source = _("saved spelling")
    else:
        source = describe_spelling(result, shown.katakana)
    buttons = list(tools.buttons(tools.BEHIND_MORE, caller))
    if ButtonData.parse(press.data).owner in (owner_tag(caller), ANONYMOUS):
        buttons.append(button(_("Save as mine"), Code.SAVE, caller))
        buttons += nickname.offer(caller)
    line = _("Source: {source}").format(source=source)
    return Reply(
        spans(*shown.heading(context.converter), f"\n{line}"), rows(buttons, 3), private=True
    )


async def warning(context: Context, press: Press, _argument: str) -> Reply:
    """Say what the spelling sounds like, briefly enough for Telegram's private alert."""
    katakana = ShownName.read(press.text, context.converter).katakana
    if not (warnings := context.converter.warnings(katakana)):
        raise Stale
    return Reply(spans(clip("\n".join(each.message for each in warnings), MAX_ALERT)), private=True)


async def forms(context: Context, press: Press, _argument: str) -> Reply:
    """List the spelling in each way that a form may ask for."""
    shown = ShownName.read(press.text, context.converter)
    katakana, result = shown.katakana, look_up_again(context, press.caller, shown).result
    other = context.converter.forms(katakana, result)
    written = {
        _("Katakana"): katakana,
        _("Hiragana"): other.hiragana,
        _("Half-width"): other.half_width,
        _("Bank form"): other.bank,
    }
    if other.full_width != katakana:
        written[_("Full-width")] = other.full_width
    if other.sei:
        written |= {_("セイ (family)"): other.sei, _("メイ (given)"): other.mei}
    pieces: list[str | Span] = []
    for title, text in written.items():
        if text:
            pieces += [bold(title), " ", code(text), f" ({characters(text)})\n"]
    return Reply(spans(*pieces, bold(_("Say it")), f" {other.guide}"), private=True)


async def explain(context: Context, press: Press, _argument: str) -> Reply:
    """Show the name piece by piece, with a sentence for each thing that changed."""
    converter = context.converter
    shown = ShownName.read(press.text, converter)
    result = look_up_again(context, press.caller, shown).result
    words, lessons = converter.teach(shown.katakana, result)
    pieces: list[str | Span] = [*shown.heading(converter), "\n"]
    for word in words:
        pieces += ["\n", bold(f"{word.text} → {_joined(word.pieces)}")]
        if word.pieces[0].letters:
            letters = "-".join(piece.letters for piece in word.pieces)
            pieces.append(f"\n{letters} → {'-'.join(piece.romaji for piece in word.pieces)}")
    pieces.append("\n")
    pieces += [f"\n• {_(lesson.sentence)} {_examples(lesson)}" for lesson in lessons]
    if not lessons:
        pieces.append("\n" + _("Each kana is one beat, and every beat is as long as the others."))
    trace = [button(_("Show the rules"), Code.TRACE, press.caller)] if result else []
    return Reply(spans(*pieces), rows(trace, 1), private=True)


def _joined(pieces: Sequence[Piece]) -> str:
    return "・".join(piece.kana for piece in pieces)


def _examples(lesson: Lesson) -> str:
    examples = list(dict.fromkeys(map(_example, lesson.pieces)))
    return f"({', '.join(examples[:_MAX_EXAMPLES])})"


def _example(piece: Piece) -> str:
    return f"{piece.letters} → {piece.kana}" if piece.letters else piece.kana


async def trace(context: Context, press: Press, _argument: str) -> Reply:
    """Show the rules that fired, as `jname explain` prints them."""
    converter = context.converter
    shown = ShownName.read(press.text, converter)
    overrides = context.overrides(press.caller)
    first = converter.convert(shown.query, overrides=overrides).katakana
    steps = explanation(converter.explain(shown.query, overrides=overrides), converter)
    intro = _("How I got {first}:")
    if shown.katakana != first:
        intro = _("{chosen} was chosen over my first answer. How I got {first}:")
    intro = intro.format(chosen=shown.katakana, first=first)
    return Reply(spans(intro + "\n", Span(steps, SpanStyle.BLOCK)), private=True)
