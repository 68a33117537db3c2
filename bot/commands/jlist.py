"""/jlist: a class list in, the same list with spellings out."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import PurePath

from jname.bot.commands.attachments import download
from jname.bot.commands.lookup import origin_in
from jname.bot.commands.printing import print_buttons
from jname.bot.dispatch.context import Context
from jname.bot.jobs import lists as jobs
from jname.bot.jobs.process import OutOfMemory, OutOfTime
from jname.bot.lists import Choices, ColumnNeeded, ListError, Wishes
from jname.bot.lists.own_columns import CHECK, ERROR
from jname.bot.messages import (
    Attachment,
    ColumnQuestion,
    File,
    ListRow,
    ListView,
    Refusal,
    Reply,
    Request,
    Span,
)
from jname.bot.replies.heading import DOT
from jname.bot.replies.layout import bold, clip, one_line, spans
from jname.bot.replies.writing_options import WritingOptions, choice
from jname.core.translation import N_, _, ngettext, numeral

_PREVIEW = 600  # characters; the message is only the file's caption
_USAGE = N_("Attach a CSV or xlsx file, or list the names, as in /jlist Emma, Liam, Mary Jane")
_WHICH_COLUMN = N_("I can't tell which column holds the names.")
_SIMPLER = N_("Copy the names to a new file, or save the sheet as CSV UTF-8.")
_NAMES_ONLY = N_(
    "Everyone here sees this, so it holds only the names. Message me for your whole list."
)


class ListFormat(StrEnum):
    XLSX = "xlsx"
    CSV = "csv"


async def jlist(context: Context, request: Request) -> Reply:
    """Convert a list in the capped process, and reply with the file and a summary."""
    job = await _job(context, request)
    try:
        listed = await context.lists.run(request.caller, jobs.convert, job)
    except ColumnNeeded as error:
        return _column_question(error, may_quote=not job.names_only)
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
        if job.names_only:
            notes = [_(_NAMES_ONLY)]
    suffix = "xlsx" if job.as_workbook else "csv"
    file = File(f"{stem}-katakana.{suffix}", listed.data)
    total = ngettext("{count} name", "{count} names", len(listed.rows))
    view = ListView(total.format(count=numeral(len(listed.rows))), tuple(notes), tuple(listed.rows))
    return Reply(spans(*_summary(view)), print_buttons(request.caller, listed), file, view=view)


def _column_question(error: ColumnNeeded, *, may_quote: bool) -> Reply:
    """Ask which column holds the names. Its headings and cells are shown if it `may_quote`."""
    advice = _("Send it again with column:B, or column:A,B for two.")
    if not may_quote:
        return Reply(spans(f"{_(_WHICH_COLUMN)} {advice}"))
    return Reply(
        spans(f"{error} {advice}"), view=ColumnQuestion(_(_WHICH_COLUMN), error.candidates)
    )


async def _job(context: Context, request: Request) -> jobs.ListJob:
    """Gather all that the worker needs: the list, how to read it and how to convert it."""
    options, attachment = request.options, request.attachment
    if attachment and "names" in options:
        raise Refusal(_("Send a file or a list of names, but not both."))
    if not attachment and "names" not in options:
        raise Refusal(_(_USAGE))
    settings = context.settings(request.caller)
    writing = WritingOptions.of(options)
    lang, country = origin_in(options, context.converter)
    choices = Choices(
        column=options.get("column"),
        country_column=options.get("country-column"),
        sheet=options.get("sheet"),
        encoding=options.get("encoding"),
        given_only=writing.given_only,
    )
    wishes = Wishes(
        country=country,
        lang=lang,
        overrides=context.overrides(request.caller),
        forms=options.get("forms") == "true",
        split=options.get("split") == "true",
        order=writing.order,
        given_only=writing.given_only,
        v_as=writing.v_as or settings.v_as,
        locale=settings.language,
        chosen=request.chosen,
    )
    as_workbook = _wants_workbook(choice(options, "format", ListFormat), attachment)
    source = await _source(attachment) if attachment else options["names"]
    return jobs.ListJob(
        source, choices, wishes, as_workbook, names_only=request.caller.is_overheard
    )


async def _source(attachment: Attachment) -> File | str:
    data = await download(attachment)
    if attachment.is_pasted:
        return data.decode(errors="replace")
    return File(attachment.name, data)


def _wants_workbook(format: ListFormat | None, attachment: Attachment | None) -> bool:
    """Whether to send back xlsx. Unless a format is named, a list returns in the one it came in."""
    if format is None:
        return attachment is not None and attachment.name.lower().endswith(".xlsx")
    return format is ListFormat.XLSX


def _summary(view: ListView) -> Iterator[str | Span]:
    """Yield the counts, the notes, and as many rows as there is room for."""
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
