"""/jname, and the buttons that choose among its spellings."""

from collections.abc import Sequence
from os.path import commonprefix

from jname.bot import voice
from jname.bot.commands.buttons import Code, button, rows
from jname.bot.commands.layout import clip, one_line, spans
from jname.bot.commands.lookup import Lookup, look_up, look_up_again
from jname.bot.commands.model import Context
from jname.bot.commands.packing import pack, unpack
from jname.bot.commands.shown import Shown
from jname.bot.commands.wording import CHOSEN, describe_doubt, describe_language, describe_spelling
from jname.bot.messages import Button, Caller, Press, Reply, Request, Span
from jname.core import Converter

MAX_ALTERNATIVES = 4
_MAX_ROMAJI = 600
_MAX_LINE = 300
_SHORT_SPELLING = 10
_SOUNDS_TIP = "Said differently? Add how it sounds, as in sounds:shi-VAWN"
_TOOLS = (
    (("Forms", Code.FORMS), ("Explain", Code.EXPLAIN), ("Save as mine", Code.SAVE)),
    (("Card", Code.CARD), ("How to write it", Code.STROKES), ("Kanji", Code.KANJI)),
)


async def jname(context: Context, request: Request) -> Reply:
    lookup = look_up(context, request.caller, request.options, request.subject)
    return Reply(
        text_of(context.converter, lookup),
        _buttons(context.converter, request.caller, lookup, lookup.spellings),
        private=request.options.get("private") == "true",
    )


async def pick(context: Context, press: Press, argument: str) -> Reply:
    before = look_up_again(context, press.caller, Shown.read(press.text, context.converter))
    lookup = before.choosing(unpack(argument, before.shown.katakana, before.spellings))
    offered = before.spellings
    if before.shown.katakana not in offered:
        offered.insert(0, before.shown.katakana)
    buttons = _buttons(context.converter, press.caller, lookup, offered)
    return Reply(text_of(context.converter, lookup), buttons, replaces=True)


def text_of(converter: Converter, lookup: Lookup) -> tuple[Span, ...]:
    shown, result, saved = lookup
    notes: list[str] = []
    if shown.katakana == saved:
        source = "saved spelling"
    elif result is None:
        source = CHOSEN
    else:
        source, notes = describe_spelling(result, shown.katakana), [*result.notes]
        if not shown.lang and (language := describe_language(result, shown.katakana, converter)):
            source += f", {language}"
        if result.doubtful and shown.katakana == result.katakana:
            notes += [describe_doubt(result), _SOUNDS_TIP]
    lines = [source, *shown.hints(converter), *notes]
    return spans(
        *shown.heading(converter, _MAX_ROMAJI),
        *("\n" + clip(one_line(line), _MAX_LINE) for line in lines),
    )


def _buttons(
    converter: Converter, caller: Caller, lookup: Lookup, offered: Sequence[str]
) -> tuple[tuple[Button, ...], ...]:
    shown = lookup.shown.katakana
    others = [katakana for katakana in offered if katakana != shown]
    alternatives = [
        button(_label(converter, lookup, katakana), Code.PICK, caller, pack(katakana, shown))
        for katakana in others[:MAX_ALTERNATIVES]
    ]
    tools = [tuple(button(label, code, caller) for label, code in row) for row in _TOOLS]
    if voice.is_installed():
        tools[-1] += (button("Listen", Code.LISTEN, caller),)
    return (*rows(alternatives, 2), *tools)


def _label(converter: Converter, lookup: Lookup, katakana: str) -> str:
    """Romaji helps those who read no kana, but a phone has room for it only on short names."""
    label = difference(katakana, lookup.shown.katakana)
    if len(katakana) <= _SHORT_SPELLING:
        label += f" {converter.kana.romaji(katakana)}"
    languages = {s.katakana: s.language for s in lookup.result.spellings} if lookup.result else {}
    language = languages.get(katakana)
    if language and language != languages.get(lookup.shown.katakana):
        return f"{label} ({converter.language_name(language)})"
    return label


def difference(katakana: str, shown: str) -> str:
    """A long spelling from the word where it differs, or close to that place in a long word."""
    if len(katakana) <= 2 * _SHORT_SPELLING:
        return katakana
    same = len(commonprefix([katakana, shown]))  # noqa: RUF071
    start = max(katakana.rfind("・", 0, same) + 1, same - _SHORT_SPELLING)
    return "…" * bool(start) + clip(katakana[start:], 2 * _SHORT_SPELLING)
