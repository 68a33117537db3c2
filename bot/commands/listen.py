"""The button that says a name aloud."""

from jname.bot import voice
from jname.bot.dispatch.context import Context
from jname.bot.jobs import pictures as jobs
from jname.bot.messages import Press, Refusal, Reply
from jname.bot.replies.heading import ShownName
from jname.bot.replies.layout import bold, clip, italic, spans
from jname.core.translation import N_, _

_MAX_GUIDE = 200
_PITCH = N_("Say the capitals higher, not louder, then let your voice drop.")


async def listen(context: Context, press: Press, _argument: str) -> Reply:
    if not voice.is_installed():  # the button may be older than this installation
        raise Refusal(_("I can't speak here: my voice is not installed."))
    converter = context.converter
    shown = ShownName.read(press.text, converter)
    file = await context.pictures.run(press.caller, jobs.say, shown.katakana)
    guide = converter.forms(shown.katakana).guide
    caption = spans(
        *shown.caption(converter),
        "\n",
        bold(_("Say it")),
        f" {clip(guide, _MAX_GUIDE)}\n{_(_PITCH)}\n",
        italic(voice.CREDIT),
    )
    return Reply(caption, file=file)
