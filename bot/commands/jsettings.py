"""/jsettings: how the bot behaves in one server or group."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from jname.bot.dispatch.access import place_of
from jname.bot.dispatch.context import Context
from jname.bot.messages import Button, Caller, Option, Press, Refusal, Reply, Request, Span
from jname.bot.replies.buttons import Code, Stale, button, rows
from jname.bot.replies.layout import bold, code, spans
from jname.bot.store import ON, Settings
from jname.core.translation import N_, _

_DEFAULT = "default"
_SWITCHES = {"private": "private", "private-media": "private_media", "overrule": "overrule"}
_V_STYLES = {"v": "ヴ", "b": "ブ"}


def options(languages: tuple[tuple[str, str], ...]) -> tuple[Option, ...]:
    default = (_DEFAULT, _DEFAULT)
    v_styles = ((f"{letter} ({kana})", letter) for letter, kana in _V_STYLES.items())
    return (
        Option(
            "language",
            N_("The language of most names here"),
            choices=(default, *languages),
            names_languages=True,
        ),
        Option("v-as", N_("Write every v as ヴ, or as ブ"), choices=(*v_styles, default)),
        Option("private", N_("Show each answer only to the person who asked"), is_flag=True),
        Option(
            "private-media", N_("Keep pictures and sound to the person who pressed"), is_flag=True
        ),
        Option("overrule", N_("Let this place's corrections beat saved spellings"), is_flag=True),
    )


async def jsettings(context: Context, request: Request) -> Reply:
    return await _apply(context, request.caller, request.options)


async def change(context: Context, press: Press, argument: str) -> Reply:
    """Change one setting. The button carries the new value, so a second press undoes nothing."""
    option, _colon, value = argument.partition(":")
    if option not in (*_SWITCHES, "v-as"):
        raise Stale
    return replace(await _apply(context, press.caller, {option: value}), replaces=True)


async def _apply(context: Context, caller: Caller, asked: Mapping[str, str]) -> Reply:
    """Make any changes that are asked for, and show the settings."""
    if values := dict(_values(context, caller, asked)):
        context.require_lasting_storage()
        settings = await context.store.configure(place_of(caller), values)
    else:
        settings = await context.store.settings(place_of(caller))
    text = spans(*_describe(context, caller, settings))
    return Reply(text, rows([*_buttons(caller, settings)], 1))


def _values(
    context: Context, caller: Caller, asked: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    """Yield each field to change, and its new value. The default is an empty one."""
    if asked.get("private") == "true" and not caller.can_whisper:
        raise Refusal(_("Everyone in a Telegram group sees my replies. Only Discord can hide one."))
    first_word = asked.get("language", "").lower().partition(" ")[0]
    if first_word in _SWITCHES:
        raise Refusal(_("Write it as {option}:true or {option}:false.").format(option=first_word))
    for option, value in asked.items():
        if option in _SWITCHES:
            yield _SWITCHES[option], ON if value == "true" else ""
        elif value.lower() == _DEFAULT:
            yield option.replace("-", "_"), ""
        elif option == "language":
            yield "language", context.converter.language(value)
        elif value.lower() in _V_STYLES:
            yield "v_as", value.lower()
        else:
            raise Refusal(_("v-as: can be v, b or default."))


def _describe(context: Context, caller: Caller, settings: Settings) -> Iterator[str | Span]:
    yield bold(_("Settings here"))
    for line in _lines(context, caller, settings):
        yield f"\n• {line}"
    yield "\n" + _("To set the language, or to clear it:") + "\n"
    yield from (code("/jsettings language:French"), "\n", code(f"/jsettings language:{_DEFAULT}"))


def _lines(context: Context, caller: Caller, settings: Settings) -> Iterator[str]:
    if settings.private:
        yield _("Only the person who asks sees a reply, unless they set private to false.")
    elif caller.can_whisper:
        yield _("Everyone sees a reply, unless the person who asks sets private to true.")
    if settings.private or settings.private_media:
        yield _("Pictures and sound go only to the person who pressed.")
    else:
        yield _("Pictures and sound are posted for everyone.")
    if settings.overrule:
        yield _("A correction beats a person's saved spelling.")
    else:
        yield _("A person's saved spelling beats a correction.")
    if settings.v_as:
        yield _("Every v is written as {kana}.").format(kana=_V_STYLES[settings.v_as])
    else:
        yield _("This place has no rule for ヴ or ブ.")
    if settings.language not in context.converter.languages:
        yield _("A name that could be of several languages leans to that of the asker's app.")
        return
    language = context.converter.language_name(settings.language)
    if context.converter.locale(settings.language):
        leaning = _("A name that could be of several languages leans to {language}.")
        yield leaning.format(language=language)
    else:
        yield _("The language is {language}, so no app's language sways a name.").format(
            language=language
        )


def _buttons(caller: Caller, settings: Settings) -> Iterator[Button]:
    def switch(option: str, is_on: bool, turn_on: str, turn_off: str) -> Button:
        if is_on:
            return button(turn_off, Code.SETTING, caller, f"{option}:false")
        return button(turn_on, Code.SETTING, caller, f"{option}:true")

    if caller.can_whisper:
        labels = _("Make replies private"), _("Make replies public")
        yield switch("private", settings.private, *labels)
    if not settings.private:
        labels = _("Keep pictures and sound private"), _("Post pictures and sound")
        yield switch("private-media", settings.private_media, *labels)
    labels = _("Let corrections win"), _("Let saved spellings win")
    yield switch("overrule", settings.overrule, *labels)
    for letter, kana in _V_STYLES.items():
        if letter == settings.v_as:
            yield button(_("No rule for v"), Code.SETTING, caller, f"v-as:{_DEFAULT}")
        else:
            label = _("Write v as {kana}").format(kana=kana)
            yield button(label, Code.SETTING, caller, f"v-as:{letter}")
