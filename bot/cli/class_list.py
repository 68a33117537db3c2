"""`jname list`: adds spellings to a spreadsheet, and prints its cards and worksheets."""

import codecs
import io
import sys
from argparse import Namespace
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from jname.bot.cli.options import (
    Commands,
    Failure,
    add_command,
    add_converter_options,
    config_from,
    converter_from,
    output_file,
)
from jname.bot.cli.output import warn, writing
from jname.bot.strokes import Strokes
from jname.core import Converter
from jname.core.japanese.kana import Kana
from jname.core.translation import _, ngettext, numeral

if TYPE_CHECKING:
    from jname.bot.lists import ConvertedList, Roster

_STDIN = Path("-")


def register(commands: Commands) -> None:
    parser = add_command(commands, "list", _("add spellings to a class list"), _list)
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=_("CSV or xlsx; - reads standard input"))
    add(
        "-o",
        "--output",
        type=output_file(".csv", ".xlsx"),
        metavar="FILE",
        help=_("the .csv or .xlsx file to write (default: print CSV)"),
    )
    add(
        "--column",
        action="append",
        default=[],
        help=_("the names' heading, letter or number; A,B joins first and last names"),
    )
    add("--country-column", metavar="COLUMN", help=_("each row's nationality or language"))
    add("--sheet", help=_("the sheet to read, or all (default: the first that has names)"))
    add("--encoding", help=_("a CSV file's encoding, such as cp1250 (default: detected)"))
    add("--split", action="store_true", help=_("add columns for the family and given names"))
    add(
        "--forms",
        action="store_true",
        help=_("add hiragana, half-width, bank and say-aloud columns"),
    )
    pdf = output_file(".pdf")
    add("--cards", type=pdf, metavar="PDF", help=_("also write fold-over desk cards"))
    add(
        "--worksheets",
        type=pdf,
        metavar="PDF",
        help=_("also write a handwriting page for each name"),
    )
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help=_("(default: a4)"))
    add_converter_options(parser)


def _list(args: Namespace) -> int:
    from jname.bot.lists import ColumnNeeded, ListError

    try:
        _write(args)
    except ColumnNeeded as error:
        hint = _("Choose with --column B, or --column A,B for first and last names.")
        raise Failure(f"{args.file}: {error} {hint}") from None
    except ListError as error:
        raise Failure(f"{args.file}: {error}") from None
    return 0


def _write(args: Namespace) -> None:
    """Read and convert the list, and write each output. No file is replaced unless all succeed."""
    from jname.bot.lists import to_csv, to_xlsx

    roster = _read(args)
    inputs = [] if args.file == _STDIN else [args.file]
    if args.cards and args.cards == args.worksheets:
        raise Failure(_("give the cards and the worksheets different files"))
    with ExitStack() as files:
        output, cards, worksheets = (
            path and files.enter_context(writing(path, *inputs))
            for path in (args.output, args.cards, args.worksheets)
        )
        converter = converter_from(args)
        converted = _convert(roster, converter, args)
        for note in converted.notes:
            warn(note)
        if cards or worksheets:
            _write_pdfs(converted, converter.kana, cards, worksheets, args)
        if output and args.output.suffix.lower() == ".xlsx":
            written = to_xlsx(converted)
        else:
            written = to_csv(converted)
        if output:
            output.write(written.data)
    if not output:
        _print(written.data)
    for note in (*written.notes, _counts(converted)):
        warn(note)


def _print(csv: bytes) -> None:
    if sys.stdout.isatty():
        csv = csv.removeprefix(codecs.BOM_UTF8)  # Only Excel needs it.
    # If output is unbuffered, one long write that is cut short would raise no error.
    sys.stdout.buffer.writelines(io.BytesIO(csv))
    sys.stdout.flush()


def _read(args: Namespace) -> "Roster":
    from jname.bot.lists import Choices, Vocabulary, read_roster

    data = sys.stdin.buffer.read() if args.file == _STDIN else args.file.read_bytes()
    choices = Choices(
        ",".join(args.column), args.country_column, args.sheet, args.encoding, args.given_only
    )
    return read_roster(data, args.file.name, Vocabulary(config_from(args).rules), choices)


def _convert(roster: "Roster", converter: Converter, args: Namespace) -> "ConvertedList":
    from tqdm import tqdm

    from jname.bot.cli.pool import Pool
    from jname.bot.lists import Wishes, convert_roster

    wishes = Wishes(
        lang=args.lang,
        country=args.country,
        dictionary=args.dictionary,
        forms=args.forms,
        split=args.split,
        order=args.order,
        given_only=args.given_only,
        v_as=args.v_as,
    )
    total = sum(len(table.rows) for table in roster.tables)
    with tqdm(total=total, unit=" " + _("names"), delay=0.5, disable=None) as bar, Pool() as pool:
        return convert_roster(roster, converter, wishes, progress=bar.update, map_batches=pool.map)


def _write_pdfs(
    converted: "ConvertedList",
    kana: Kana,
    cards: BinaryIO | None,
    worksheets: BinaryIO | None,
    args: Namespace,
) -> None:
    from jname.bot import pictures

    strokes = Strokes(config_from(args).rules)
    labels = [pictures.SpelledName.of(katakana, name, kana) for name, katakana in converted.people]
    if not labels:
        raise Failure(_("no name could be read, so there are no cards or worksheets to make"))
    if cards:
        cards.write(pictures.desk_cards(labels, args.paper, strokes))
    if worksheets:
        worksheets.write(pictures.worksheets(labels, args.paper, kana, strokes))


def _counts(converted: "ConvertedList") -> str:
    """Return the closing line: how many rows there are, and how many have each flag."""
    flags = Counter(entry.flag for entry in converted.entries)
    rows = ngettext("{count} row", "{count} rows", flags.total())
    if flags["skipped"]:
        counts = _("{rows}: {check} to check, {error} unreadable, {skipped} with no person.")
    else:
        counts = _("{rows}: {check} to check, {error} unreadable.")
    numbers = {flag: numeral(flags[flag]) for flag in ("check", "error", "skipped")}
    return counts.format(rows=rows.format(count=numeral(flags.total())), **numbers)
