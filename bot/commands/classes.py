"""/jlist: a class list in, the same list with spellings out, and desk cards from that."""

from collections.abc import Iterator
from pathlib import PurePath

from jname.bot.commands.buttons import Code, Stale, button, number
from jname.bot.commands.layout import bold, clip, one_line, spans
from jname.bot.commands.model import Context, Refusal, download
from jname.bot.commands.shown import DOT
from jname.bot.commands.wording import plural
from jname.bot.lists import (
    ColumnNeeded,
    ConvertedList,
    ListError,
    Table,
    Vocabulary,
    convert_table,
    from_text,
    read_converted,
    read_table,
)
from jname.bot.messages import Caller, File, Press, Reply, Request, Span
from jname.bot.worker import give_way
from jname.core import Result

MAX_NAMES = 1000
_MAX_OWN_FILE = 8 * 2**20  # the list comes back larger than it went in
_PREVIEW = 600  # characters; the message is only the file's caption
_PAPERS = {"a4": "A4", "letter": "Letter"}
_USAGE = "Attach a CSV or xlsx file, or list the names, as in /jlist Emma, Liam, Mary Jane"


async def jlist(context: Context, request: Request) -> Reply:
    options, attachment, converter = request.options, request.attachment, context.converter
    if ("names" in options) == (attachment is not None):
        raise Refusal("Send a file or a list of names, but not both." if attachment else _USAGE)
    lang = converter.language(options["lang"]) if "lang" in options else None
    data = await download(attachment) if attachment else b""
    overrides = context.overrides(request.caller)

    def convert() -> Reply:
        table = _table(request, data, context.edition.vocabulary)
        converted = convert_table(
            table, converter, lang=lang, overrides=overrides, progress=give_way, batch=1
        )
        return _reply(request.caller, converted, attachment.name if attachment else "names.csv")

    try:
        return await context.lists.run(request.caller, convert)
    except ColumnNeeded as error:
        raise Refusal(f"{error} Send it again with column:B, or column:A,B for two.") from None
    except ListError as error:
        raise Refusal(str(error)) from None


async def desk_cards(context: Context, press: Press, argument: str) -> Reply:
    """The names come from the message's own file, so the cards agree with it."""
    paper, *columns = argument.split(",")
    if paper not in _PAPERS or (attachment := press.attachment) is None:
        raise Stale
    name_columns = tuple(map(number, columns))
    data, edition = await download(attachment, _MAX_OWN_FILE), context.edition

    def draw() -> Reply:
        from jname.bot import pictures

        rows = read_converted(data, name_columns, edition.vocabulary)
        labels = [pictures.Label.of(kana, name, edition.converter.kana) for name, kana in rows]
        alt = pictures.desk_cards_alt(len(labels), paper)
        text = f"{plural(len(labels), 'desk card')} on {_PAPERS[paper]}. Print, cut and fold."
        pdf = pictures.desk_cards(labels, paper, edition.strokes)
        return Reply(spans(text), file=File("cards.pdf", pdf, alt))

    try:
        return await context.lists.run(press.caller, draw)
    except ListError:
        raise Stale from None


def _table(request: Request, data: bytes, words: Vocabulary) -> Table:
    column, sheet = request.options.get("column"), request.options.get("sheet")
    if request.attachment is None:
        return from_text(request.options["names"], words, column=column, max_rows=MAX_NAMES)
    filename = request.attachment.name
    return read_table(data, filename, words, column=column, sheet=sheet, max_rows=MAX_NAMES)


def _reply(caller: Caller, converted: ConvertedList, filename: str) -> Reply:
    path = PurePath(one_line(filename))
    stem = f"{path.stem[:60]}-katakana"
    if path.suffix.lower() == ".xlsx":
        file = File(f"{stem}.xlsx", converted.to_xlsx())
    else:
        file = File(f"{stem}.csv", converted.to_csv())
    columns = ",".join(map(str, converted.table.name_columns[:10]))
    papers = tuple(
        button(f"Desk cards ({title})", Code.DESK_CARDS, caller, f"{paper},{columns}")
        for paper, title in _PAPERS.items()
    )
    return Reply(spans(*_summary(converted)), (papers,) if converted.results else (), file)


def _summary(converted: ConvertedList) -> Iterator[str | Span]:
    flags = [flag for flag, _ in converted.flags()]
    yield bold(plural(len(flags), "name"))
    if doubtful := flags.count("check"):
        yield f", {doubtful:,} to check (?)"
    if failed := flags.count("error"):
        yield f", {failed:,} that I couldn't read (✗)"
    notes = clip(" ".join(map(one_line, converted.table.notes)), _PREVIEW // 2)
    yield f"\n{notes}" if notes else ""
    room = _PREVIEW - len(notes)
    for index, ((name, outcome), flag) in enumerate(zip(converted.entries, flags, strict=True)):
        spelling = outcome.katakana if isinstance(outcome, Result) else "✗"
        line = f"\n{clip(one_line(name), 40)}{DOT}{clip(spelling, 40)}{' ?' * (flag == 'check')}"
        if (room := room - len(line)) < 0:
            yield f"\n… and {len(flags) - index:,} more in the file"
            return
        yield line
