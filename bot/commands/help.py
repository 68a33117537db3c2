"""/help and /start, written from the command table."""

from collections.abc import Iterable

from jname.bot.commands.layout import bold, code, spans
from jname.bot.commands.model import Audience, Command, Context
from jname.bot.messages import Reply, Request, Span

_ONLY = {Audience.EVERYONE: "", Audience.ADMINS: " (admins)", Audience.OPERATORS: " (operators)"}


def help_reply(context: Context, request: Request, commands: Iterable[Command]) -> Reply:
    pieces: list[str | Span] = ["I write names in katakana, as they are written in Japan.\n"]
    for command in commands:
        if command.listed:
            summary = f" – {command.description}{_ONLY[command.audience]}"
            pieces += ["\n", bold(f"/{command.name}"), summary]
            for example, meaning in command.examples:
                pieces += ["\n• ", code(f"/{command.name} {example}"), f" {meaning}".rstrip()]
    pieces.append(f"\n\nLanguages: {', '.join(context.converter.languages)}")
    pieces.append(
        "\nSpellings draw on the EDRDG's ENAMDICT and KANJIDIC2 (CC BY-SA), UniDic, CMUdict"
    )
    pieces.append(" and Wikidata, and strokes on KanjiVG (CC BY-SA).")
    if request.handle:
        pieces.append(f"\nIn a group, send /jname@{request.handle} if I miss a plain /jname.")
    pieces.append("\nThe names that you look up are neither stored nor logged.")
    return Reply(spans(*pieces))
