"""The buttons that print a converted list as desk cards or worksheets."""

from jname.bot.commands.attachments import download
from jname.bot.dispatch.context import Context
from jname.bot.jobs import lists as jobs
from jname.bot.lists import Choices, ListError
from jname.bot.messages import Button, Caller, File, Press, Reply
from jname.bot.replies.buttons import Code, Stale, button, number
from jname.bot.replies.layout import spans
from jname.core.translation import _, ngettext, numeral

_PAPERS = {"a4": "A4", "letter": "Letter"}
_MOST_COLUMNS = 8  # that a button has room for


def print_buttons(caller: Caller, listed: jobs.Listed) -> tuple[tuple[Button, ...], ...]:
    """Return a row for each thing to print, with a button for each paper."""
    if listed.rereading is None or not any(row.katakana for row in listed.rows):
        return ()
    rows = []
    for kind, code in ((_("Desk cards"), Code.DESK_CARDS), (_("Worksheets"), Code.WORKSHEETS)):
        row = (
            button(f"{kind} ({title})", code, caller, _encoded(paper, listed.rereading))
            for paper, title in _PAPERS.items()
        )
        rows.append(tuple(row))
    return tuple(rows)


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
    """Return the PDF, the number of people and the paper's name.

    The names come from the message's own file, so that what is printed agrees with it.
    """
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


def _encoded(paper: str, choices: Choices) -> str:
    """Write the paper, the name columns, the sheet, and g for given names alone: “a4,1,2;0;g”."""
    columns = [str(index) for index in (choices.column or ())[:_MOST_COLUMNS]]
    sheet = "" if choices.sheet is None else str(choices.sheet)
    given_only = "g" if choices.given_only else ""
    return ";".join([",".join([paper, *columns]), sheet, given_only])


def _decoded(argument: str) -> tuple[str, Choices]:
    """Read what `_encoded` wrote. The first release's buttons end after the columns."""
    first, _semicolon, rest = argument.partition(";")
    sheet, _semicolon, given_only = rest.partition(";")
    paper, *columns = first.split(",")
    place = int(sheet) if sheet.isdecimal() else sheet
    return paper, Choices(tuple(map(number, columns)), sheet=place, given_only=bool(given_only))
