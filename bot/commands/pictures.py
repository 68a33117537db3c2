"""The buttons that draw: a card in each of its designs, and how to write the name."""

from jname.bot.commands.lookup import look_up_again
from jname.bot.commands.trust import discreet_warning
from jname.bot.design import SEAL_ADVICE, Design, Format, Look
from jname.bot.dispatch.context import Context
from jname.bot.jobs import pictures as jobs
from jname.bot.messages import Button, Caller, File, Press, Reply, Span
from jname.bot.replies.buttons import Code, Stale, button, rows
from jname.bot.replies.heading import ShownName
from jname.bot.replies.layout import spans
from jname.bot.replies.wording import describe_doubt
from jname.core.translation import N_, _

VERTICAL = "vertical"
_LOOKS = {Look.WAVES: N_("Waves"), Look.PLAIN: N_("Plain"), Look.SEAL: N_("Seal")}
_OUTLINES = N_("Every letter is an outline, so a printer or a tattooist can use it at any size.")


async def card(context: Context, press: Press, argument: str) -> Reply:
    shown, design = ShownName.read(press.text, context.converter), read_design(argument)
    file = await context.pictures.run(press.caller, jobs.card, shown.katakana, shown.name, design)
    return card_reply(_caption(context, press, shown), file, design, Code.CARD, press.caller)


async def strokes(context: Context, press: Press, argument: str) -> Reply:
    shown, caller = ShownName.read(press.text, context.converter), press.caller
    animated = bool(argument)
    file = await context.pictures.run(caller, jobs.strokes, shown.katakana, shown.name, animated)
    buttons = []
    if not animated:
        buttons.append(button(_("Animate it"), Code.STROKES, caller, "animated"))
    return Reply(shown.caption(context.converter), rows(buttons, 1), file)


def _caption(context: Context, press: Press, shown: ShownName) -> tuple[Span, ...]:
    """Write the name, with a warning if the card shows a rude or a doubtful answer."""
    heading = shown.heading(context.converter)
    if context.converter.warnings(shown.katakana):
        return spans(*heading, f"\n{discreet_warning()}")
    result = look_up_again(context, press.caller, shown).result
    if result and result.doubtful and result.katakana == shown.katakana:
        return spans(*heading, f"\n{describe_doubt(result)}")
    return heading


def card_reply(
    caption: tuple[Span, ...], file: File, design: Design, code: Code, caller: Caller
) -> Reply:
    """Reply with a card. A PNG gets buttons for the other designs, and for SVG and PDF."""
    if design.format is not Format.PNG:
        return Reply(spans(*caption, f"\n{_(_OUTLINES)}"), file=file)

    def offer(label: str, other: Design) -> Button:
        return button(label, code, caller, _argument(other))

    other_looks = (look for look in Look if look is not design.look)
    designs = [offer(_(_LOOKS[look]), design._replace(look=look)) for look in other_looks]
    if design.look is Look.SEAL:
        caption = spans(*caption, f"\n{_(SEAL_ADVICE)}")
    else:
        turn = _("Horizontal") if design.vertical else _("Vertical")
        designs.insert(0, offer(turn, design._replace(vertical=not design.vertical)))
    files = [
        offer(_("{format} file").format(format=kind.upper()), design._replace(format=kind))
        for kind in (Format.SVG, Format.PDF)
    ]
    return Reply(caption, (tuple(designs), tuple(files)), file)


def read_design(argument: str) -> Design:
    """Read a button's “direction,look,format”, or just its direction. Raises Stale."""
    direction, *rest = argument.split(",")
    try:
        look, format = rest or (Look.WAVES, Format.PNG)
        return Design(Look(look), direction == VERTICAL, Format(format))
    except ValueError:
        raise Stale from None


def _argument(design: Design) -> str:
    return ",".join([VERTICAL if design.vertical else "", design.look, design.format])
