"""/jlist: a class list in, the same list with spellings out, and from that what to print."""

from collections.abc import Iterator
from pathlib import PurePath

from jname.bot.commands.attachments import download
from jname.bot.dispatch.context import Context
from jname.bot.jobs import lists as jobs
from jname.bot.jobs.process import OutOfMemory, OutOfTime
from jname.bot.lists import Choices, ColumnNeeded, ListError, Wishes
from jname.bot.lists.own_columns import CHECK, ERROR
from jname.bot.messages import (
    Attachment,
    Button,
    Caller,
    ColumnQuestion,
    File,
    ListRow,
    ListView,
    Press,
    Refusal,
    Reply,
    Request,
    Span,
)
from jname.bot.replies.buttons import Code, Stale, button, number
from jname.bot.replies.heading import DOT
from jname.bot.replies.layout import bold, clip, one_line, spans
from jname.bot.replies.manner import Manner
from jname.core.translation import N_, _, either, ngettext, numeral

FORMATS = ("xlsx", "csv")

_PREVIEW = 600  # characters; the message is only the file's caption
_MOST_COLUMNS = 8  # that a button has room for
_PAPERS = {"a4": "A4", "letter": "Letter"}
_USAGE = N_("Attach a CSV or xlsx file, or list the names, as in /jlist Emma, Liam, Mary Jane")
_WHICH_COLUMN = N_("I can't tell which column holds the names.")
_SIMPLER = N_("Copy the names to a new file, or save the sheet as CSV UTF-8.")
_NAMES_ONLY = N_(
    "Everyone here sees this, so it holds only the names. Message me for your whole list."
)


async def jlist(context: Context, request: Request) -> Reply:
    order = await _order(context, request)
    try:
        listed = await context.lists.run(request.caller, jobs.convert, order)
    except ColumnNeeded as error:
        return _column_question(error, may_quote=not order.names_only)
    except ListError as error:
        raise Refusal(str(error)) from None
    except OutOfMemory:
        cause = _("That list needs more memory than I can give it.")
        raise Refusal(f"{cause} {_(_SIMPLER)}") from None
    except OutOfTime:
        cause = _("That list took over {seconds} s.").format(seconds=f"{jobs.LIMITS.seconds:g}")
        raise Refusal(f"{cause} {_(_SIMPLER)}") from None
    stem, notes = "names", listed.notes
    if request.attachment and not request.attachment.is_pasted:
        stem = PurePath(one_line(request.attachment.name)).stem[:60]
        notes = [_(_NAMES_ONLY)] if order.names_only else notes
    file = File(f"{stem}-katakana.{'xlsx' if order.as_workbook else 'csv'}", listed.data)
    total = ngettext("{count} name", "{count} names", len(listed.rows))
    view = ListView(total.format(count=numeral(len(listed.rows))), tuple(notes), tuple(listed.rows))
    return Reply(spans(*_summary(view)), _papers(request.caller, listed), file, view=view)


def _column_question(error: ColumnNeeded, *, may_quote: bool) -> Reply:
    advice = _("Send it again with column:B, or column:A,B for two.")
    if not may_quote:
        return Reply(spans(f"{_(_WHICH_COLUMN)} {advice}"))
    return Reply(
        spans(f"{error} {advice}"), view=ColumnQuestion(_(_WHICH_COLUMN), error.candidates)
    )


async def desk_cards(context: Context, press: Press, argument: str) -> Reply:
    file, count, paper = await _printed(context, press, argument, worksheets=False)
    text = ngettext(
        "{count} desk card on {paper}. Print, cut and fold.",
        "{count} desk cards on {paper}. Print, cut and fold.",
        count,
    )
    return Reply(spans(text.format(count=numeral(count), paper=paper)), file=file)


async def worksheets(context: Context, press: Press, argument: str) -> Reply:
    file, count, paper = await _printed(context, press, argument, worksheets=True)
    text = ngettext(
        "{count} worksheet on {paper}, a page for each.",
        "{count} worksheets on {paper}, a page for each.",
        count,
    )
    return Reply(spans(text.format(count=numeral(count), paper=paper)), file=file)


async def _printed(
    context: Context, press: Press, argument: str, *, worksheets: bool
) -> tuple[File, int, str]:
    """The names come from the message's own file, so that what is printed agrees with it."""
    paper, choices = _decoded(argument)
    if paper not in _PAPERS or press.attachment is None:
        raise Stale
    data = await download(press.attachment, jobs.MAX_OWN_FILE)
    try:
        file, count = await context.lists.run(
            press.caller, jobs.printed, data, choices, paper, worksheets
        )
    except ListError:
        raise Stale from None
    return file, count, _PAPERS[paper]


async def _order(context: Context, request: Request) -> jobs.Order:
    options, attachment = request.options, request.attachment
    if ("names" in options) == (attachment is not None):
        raise Refusal(
            _("Send a file or a list of names, but not both.") if attachment else _(_USAGE)
        )
    settings = context.settings(request.caller)
    manner = Manner.of(options)
    choices = Choices(
        column=options.get("column"),
        country_column=options.get("country-column"),
        sheet=options.get("sheet"),
        encoding=options.get("encoding"),
        given_only=manner.given_only,
    )
    wishes = Wishes(
        country=context.converter.country(options["country"]) if "country" in options else None,
        lang=context.converter.language(options["lang"]) if "lang" in options else None,
        overrides=context.overrides(request.caller),
        forms=options.get("forms") == "true",
        split=options.get("split") == "true",
        order=manner.order,
        given_only=manner.given_only,
        v_as=manner.v_as or settings.v_as,
        locale=settings.language,
        chosen=request.chosen,
    )
    as_workbook = _wants_workbook(options.get("format"), attachment)
    source = await _source(attachment) if attachment else options["names"]
    return jobs.Order(source, choices, wishes, as_workbook, names_only=request.caller.is_overheard)


async def _source(attachment: Attachment) -> File | str:
    data = await download(attachment)
    if attachment.is_pasted:
        return data.decode(errors="replace")
    return File(attachment.name, data)


def _wants_workbook(format: str | None, attachment: Attachment | None) -> bool:
    """Unless a format is named, a list comes back in the one that it came in."""
    if format is None:
        return attachment is not None and attachment.name.lower().endswith(".xlsx")
    if format.lower() not in FORMATS:
        raise Refusal(
            _("{option}: can be {values}.").format(option="format", values=either(FORMATS))
        )
    return format.lower() == "xlsx"


def _papers(caller: Caller, listed: jobs.Listed) -> tuple[tuple[Button, ...], ...]:
    if listed.rereading is None or not any(row.katakana for row in listed.rows):
        return ()
    return tuple(
        tuple(
            button(f"{kind} ({title})", code, caller, _encoded(paper, listed.rereading))
            for paper, title in _PAPERS.items()
        )
        for kind, code in ((_("Desk cards"), Code.DESK_CARDS), (_("Worksheets"), Code.WORKSHEETS))
    )


def _encoded(paper: str, choices: Choices) -> str:
    """The paper, the name columns, the sheet, and g for given names alone: “a4,1,2;0;g”."""
    columns = [str(index) for index in (choices.column or ())[:_MOST_COLUMNS]]
    sheet = "" if choices.sheet is None else str(choices.sheet)
    return ";".join([",".join([paper, *columns]), sheet, "g" if choices.given_only else ""])


def _decoded(argument: str) -> tuple[str, Choices]:
    first, sheet, given_only, *_padding = [*argument.split(";"), "", ""]
    paper, *columns = first.split(",")
    place = int(sheet) if sheet.isdecimal() else sheet
    return paper, Choices(tuple(map(number, columns)), sheet=place, given_only=bool(given_only))


def _summary(view: ListView) -> Iterator[str | Span]:
    """The counts, the notes, and as many rows as there is room for."""
    flags = [row.flag for row in view.rows]
    yield bold(view.total)
    if doubtful := flags.count(CHECK):
        yield ", " + _("{count} to check (?)").format(count=numeral(doubtful))
    if failed := flags.count(ERROR):
        yield ", " + _("{count} that I couldn't read (✗)").format(count=numeral(failed))
    if notes := clip(" ".join(map(one_line, view.notes)), _PREVIEW // 2):
        yield f"\n{notes}"
    room = _PREVIEW - len(notes)
    for index, row in enumerate(view.rows):
        line = "\n" + _preview(row)
        room -= len(line)
        if room < 0:
            rest = _("… and {count} more in the file").format(count=numeral(len(flags) - index))
            yield f"\n{rest}"
            return
        yield line


def _preview(row: ListRow) -> str:
    line = clip(one_line(row.name), 40) + DOT + clip(row.katakana or "✗", 40)
    return f"{line} ?" if row.flag == CHECK else line
