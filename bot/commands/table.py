"""The one table from which Discord's commands, Telegram's menus and the help are made."""

from collections.abc import Mapping, Sequence

from jname.bot.commands import (
    classes,
    corrections,
    details,
    kanji,
    listen,
    name,
    nickname,
    pictures,
    reload,
    saved,
    settings,
)
from jname.bot.commands.buttons import Code
from jname.bot.commands.help import help_reply, start
from jname.bot.commands.manner import OPTIONS as MANNER_OPTIONS
from jname.bot.commands.model import Action, Audience, Command, Context
from jname.bot.messages import Option, Reply, Request

ACTIONS: Mapping[str, Action] = {
    Code.PICK: Action(name.pick, owned=True),
    Code.MORE: Action(details.more),
    Code.WARNING: Action(details.warning),
    Code.FORMS: Action(details.forms),
    Code.EXPLAIN: Action(details.explain),
    Code.TRACE: Action(details.trace),
    Code.SAVE: Action(saved.save, owned=True),
    Code.LISTEN: Action(listen.listen, slow=True),
    Code.CARD: Action(pictures.card, slow=True),
    Code.STROKES: Action(pictures.strokes, slow=True),
    Code.KANJI: Action(kanji.offer, slow=True),
    Code.KANJI_PICK: Action(kanji.pick, owned=True),
    Code.KANJI_CHOICES: Action(kanji.choices, owned=True),
    Code.KANJI_CARD: Action(kanji.card, slow=True),
    Code.CORRECTIONS: Action(corrections.turn_page, Audience.ADMINS, owned=True),
    Code.UNCORRECT: Action(corrections.uncorrect, Audience.ADMINS, owned=True),
    Code.SETTING: Action(settings.change, Audience.ADMINS, owned=True),
    Code.NICKNAME: Action(nickname.use, owned=True),
    Code.DESK_CARDS: Action(classes.desk_cards, slow=True),
    Code.WORKSHEETS: Action(classes.worksheets, slow=True),
}


def command_table(languages: Mapping[str, str]) -> tuple[Command, ...]:
    by_title = sorted((title, code) for code, title in languages.items())
    lang = Option(
        "lang", "The name's language, such as French", choices=(*by_title,), names_languages=True
    )
    country = Option("country", "The bearer's country or nationality, such as Brazil or BR")

    async def help_(context: Context, request: Request) -> Reply:
        return await help_reply(context, request, table)

    table: tuple[Command, ...] = (
        Command(
            "jname",
            "Write a name in katakana",
            name.jname,
            (
                Option("name", "Any name; leave it out for your own", completes=True),
                lang,
                country,
                Option("sounds", "How it is said, in English spelling, such as shi-VAWN"),
                *MANNER_OPTIONS,
                Option("private", "Show the answer to you alone", is_flag=True),
            ),
            examples=(
                ("Michael", "(leave the name out for your own)"),
                ("Jean lang:fr", "(in its own language)"),
                ("Jorge country:Brazil", "(as it is said there)"),
                ("Siobhan sounds:shi-VAWN", "(as you say it)"),
            ),
        ),
        Command(
            "jme",
            "Show, set or forget your own spelling",
            saved.jme,
            (Option("spelling", "Your spelling, in kana or romaji"), _action(saved.ACTIONS)),
            examples=(
                ("maikeru", "(in kana or romaji)"),
                ("forget", "(deletes all I know of you)"),
            ),
            private=True,
        ),
        Command(
            "jlist",
            "Convert a class list, pasted or attached as CSV or xlsx",
            classes.jlist,
            (
                Option("names", "Names between commas"),
                Option("file", "A CSV or xlsx file of up to 1,000 names", is_file=True),
                Option("column", "The heading or letter of the names' column, or A,B for two"),
                Option("country-column", "The column of each row's nationality or language"),
                Option("sheet", "The workbook's sheet that holds the names, or all"),
                Option("encoding", "A CSV file's encoding, such as cp1250, if I misread it"),
                Option("split", "Add the family and given names apart", is_flag=True),
                Option("forms", "Add hiragana, half-width, bank and say-aloud", is_flag=True),
                lang,
                country,
                *MANNER_OPTIONS,
            ),
            examples=(("Emma, Liam, Mary Jane", ""),),
            slow=True,
            private=True,
        ),
        Command(
            "jfix",
            "Correct a name in this server or group",
            corrections.jfix,
            (
                Option("name", "The name to correct or remove"),
                Option("spelling", "Its spelling, in kana or romaji"),
                _action(corrections.ACTIONS),
            ),
            examples=(("Siobhan = シヴォーン", ""), ("list", ""), ("remove Siobhan", "")),
            audience=Audience.ADMINS,
        ),
        Command(
            "jsettings",
            "Choose how I behave in this server or group",
            settings.jsettings,
            settings.options((*by_title,)),
            audience=Audience.ADMINS,
            private=True,
        ),
        Command(
            "reload",
            "Reread the rules, or store an attached custom.yaml",
            reload.reload,
            (_action(reload.ACTIONS), Option("file", "A custom.yaml to store", is_file=True)),
            examples=(("download", "(the stored file)"), ("rollback", "(to the one before)")),
            audience=Audience.OPERATORS,
            slow=True,
            private=True,
        ),
        Command("help", "Show what I can do", help_, private=True),
        Command("start", "Show your name in katakana", start, listed=False),
    )
    return table


def _action(actions: Sequence[str]) -> Option:
    choices = tuple((action, action) for action in actions)
    return Option("action", f"What to do: {' or '.join(actions)}", choices=choices)
