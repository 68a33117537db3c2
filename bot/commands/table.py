"""The one table from which Discord's commands, Telegram's menus and the help are made."""

from collections.abc import Mapping, Sequence

from jname.bot.commands import (
    details,
    jfix,
    jlist,
    jme,
    jname,
    jsettings,
    kanji,
    listen,
    nickname,
    pictures,
    printing,
    reload,
)
from jname.bot.commands.help import help_reply, start
from jname.bot.commands.suggestions import suggestions
from jname.bot.dispatch.context import Context
from jname.bot.dispatch.definitions import Action, Audience, Command, CommandTable
from jname.bot.messages import Option, Reply, Request
from jname.bot.replies.buttons import Code
from jname.bot.replies.writing_options import OPTIONS as WRITING_OPTIONS
from jname.core.translation import N_

ACTIONS: Mapping[str, Action] = {
    Code.PICK: Action(jname.pick, owned=True),
    Code.MORE: Action(details.more),
    Code.WARNING: Action(details.warning),
    Code.FORMS: Action(details.forms),
    Code.EXPLAIN: Action(details.explain),
    Code.TRACE: Action(details.trace),
    Code.SAVE: Action(jme.save, owned=True),
    Code.LISTEN: Action(listen.listen, slow=True),
    Code.CARD: Action(pictures.card, slow=True),
    Code.STROKES: Action(pictures.strokes, slow=True),
    Code.KANJI: Action(kanji.offer, slow=True),
    Code.KANJI_PICK: Action(kanji.pick, owned=True),
    Code.KANJI_CHOICES: Action(kanji.choices, owned=True),
    Code.KANJI_CARD: Action(kanji.card, slow=True),
    Code.CORRECTIONS: Action(jfix.turn_page, Audience.ADMINS, owned=True),
    Code.UNCORRECT: Action(jfix.uncorrect, Audience.ADMINS, owned=True),
    Code.SETTING: Action(jsettings.change, Audience.ADMINS, owned=True),
    Code.NICKNAME: Action(nickname.use, owned=True),
    Code.DESK_CARDS: Action(printing.desk_cards, slow=True),
    Code.WORKSHEETS: Action(printing.worksheets, slow=True),
}


def command_table(languages: Mapping[str, str]) -> CommandTable:
    """Build the table. `languages` gives each language's English name by its code."""
    by_title = tuple(sorted((title, code) for code, title in languages.items()))
    lang = Option(
        "lang",
        N_("The name's language, such as French"),
        choices=by_title,
        names_languages=True,
    )
    country = Option("country", N_("The bearer's country or nationality, such as Brazil or BR"))

    async def help_(context: Context, request: Request) -> Reply:
        return await help_reply(context, request, table)

    table: tuple[Command, ...] = (
        Command(
            "jname",
            N_("Write a name in katakana"),
            jname.jname,
            (
                Option("name", N_("Any name; leave it out for your own"), completes=True),
                lang,
                country,
                Option("sounds", N_("How it is said, in English spelling, such as shi-VAWN")),
                *WRITING_OPTIONS,
                Option("private", N_("Show the answer to you alone"), is_flag=True),
            ),
            examples=(
                ("Michael", N_("(leave the name out for your own)")),
                ("Jean lang:fr", N_("(in its own language)")),
                ("Jorge country:Brazil", N_("(as it is said there)")),
                ("Siobhan sounds:shi-VAWN", N_("(as you say it)")),
            ),
        ),
        Command(
            "jme",
            N_("Show, set or forget your own spelling"),
            jme.jme,
            (
                Option("spelling", N_("Your spelling, in kana or romaji")),
                _action(jme.ACTIONS, N_("What to do: show, set or forget")),
            ),
            examples=(
                ("maikeru", N_("(in kana or romaji)")),
                ("forget", N_("(deletes all I know of you)")),
            ),
            private=True,
        ),
        Command(
            "jlist",
            N_("Convert a class list, pasted or attached as CSV or xlsx"),
            jlist.jlist,
            (
                Option("names", N_("Names between commas")),
                Option("file", N_("A CSV or xlsx file of up to 1,000 names"), is_file=True),
                Option("column", N_("The heading or letter of the names' column, or A,B for two")),
                Option("country-column", N_("The column of each row's nationality or language")),
                Option("sheet", N_("The workbook's sheet that holds the names, or all")),
                Option("encoding", N_("A CSV file's encoding, such as cp1250, if I misread it")),
                Option("split", N_("Add the family and given names apart"), is_flag=True),
                Option("forms", N_("Add hiragana, half-width, bank and say-aloud"), is_flag=True),
                Option(
                    "format",
                    N_("The kind of file to send back, if not the kind that you sent"),
                    choices=tuple((kind.value, kind.value) for kind in jlist.ListFormat),
                ),
                lang,
                country,
                *WRITING_OPTIONS,
            ),
            examples=(("Emma, Liam, Mary Jane", ""),),
            slow=True,
            private=True,
        ),
        Command(
            "jfix",
            N_("Correct a name in this server or group"),
            jfix.jfix,
            (
                Option("name", N_("The name to correct or remove")),
                Option("spelling", N_("Its spelling, in kana or romaji")),
                _action(jfix.ACTIONS, N_("What to do: list or remove")),
            ),
            examples=(("Siobhan = シヴォーン", ""), ("list", ""), ("remove Siobhan", "")),
            audience=Audience.ADMINS,
        ),
        Command(
            "jsettings",
            N_("Choose how I behave in this server or group"),
            jsettings.jsettings,
            jsettings.options(by_title),
            audience=Audience.ADMINS,
            private=True,
        ),
        Command(
            "reload",
            N_("Reread the rules, or store an attached custom.yaml"),
            reload.reload,
            (
                _action(reload.ACTIONS, N_("What to do: download or rollback")),
                Option("file", N_("A custom.yaml to store"), is_file=True),
            ),
            examples=(
                ("download", N_("(the stored file)")),
                ("rollback", N_("(to the one before)")),
            ),
            audience=Audience.OPERATORS,
            slow=True,
            private=True,
        ),
        Command("help", N_("Show what I can do"), help_, private=True),
        Command("start", N_("Show your name in katakana"), start, listed=False),
    )
    return CommandTable(table, ACTIONS, suggestions)


def _action(actions: Sequence[str], description: str) -> Option:
    return Option("action", description, choices=tuple((action, action) for action in actions))
