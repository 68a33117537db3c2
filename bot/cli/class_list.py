"""`jname list`."""

import codecs
import sys
from argparse import Namespace
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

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
from jname.bot.commands.wording import plural
from jname.bot.strokes import Strokes

if TYPE_CHECKING:
    from jname.bot.lists import ConvertedList, Table

_STDIN = Path("-")


def register(commands: Commands) -> None:
    parser = add_command(commands, "list", "add spellings to a class list", _list)
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="CSV or xlsx; - reads standard input")
    add(
        "-o",
        "--output",
        type=output_file(".csv", ".xlsx"),
        metavar="FILE",
        help="the .csv or .xlsx file to write (default: print CSV)",
    )
    add(
        "--column",
        action="append",
        default=[],
        help="the names' heading, letter or number; A,B joins first and last names",
    )
    add("--sheet", help="the sheet to read (default: the first that has a header)")
    add("--cards", type=output_file(".pdf"), metavar="PDF", help="also write fold-over desk cards")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(default: a4)")
    add_converter_options(parser)


def _list(args: Namespace) -> int:
    from jname.bot.lists import ColumnNeeded, ListError

    try:
        _write(args)
    except ColumnNeeded as error:
        hint = "Choose with --column B, or --column A,B for first and last names."
        raise Failure(f"{args.file}: {error} {hint}") from None
    except ListError as error:
        raise Failure(f"{args.file}: {error}") from None
    return 0


def _write(args: Namespace) -> None:
    table = _read(args)
    inputs = [] if args.file == _STDIN else [args.file]
    with ExitStack() as files:
        output = args.output and files.enter_context(writing(args.output, *inputs))
        cards = args.cards and files.enter_context(writing(args.cards, *inputs))
        converted = _convert(table, args)
        if cards:
            cards.write(_cards(converted, args))
        if output:
            is_xlsx = args.output.suffix.lower() == ".xlsx"
            output.write(converted.to_xlsx() if is_xlsx else converted.to_csv())
    if not output:
        mark = codecs.BOM_UTF8 if sys.stdout.isatty() else b""  # only Excel needs it
        sys.stdout.buffer.write(converted.to_csv().removeprefix(mark))
        sys.stdout.flush()
    flags = Counter(flag for flag, _ in converted.flags())
    rows = plural(flags.total(), "row")
    warn(f"{rows}: {flags['check']:,} to check, {flags['error']:,} unreadable.")


def _read(args: Namespace) -> "Table":
    from jname.bot.lists import Vocabulary, read_table

    data = sys.stdin.buffer.read() if args.file == _STDIN else args.file.read_bytes()
    words, column = Vocabulary(config_from(args).rules), ",".join(args.column)
    table = read_table(data, args.file.name, words, column=column, sheet=args.sheet)
    for note in table.notes:
        warn(note)
    return table


def _convert(table: "Table", args: Namespace) -> "ConvertedList":
    from tqdm import tqdm

    from jname.bot.lists import convert_table

    converter = converter_from(args)
    with tqdm(total=len(table.rows), unit=" names", delay=0.5, disable=None) as bar:
        return convert_table(
            table, converter, lang=args.lang, dictionary=args.dictionary, progress=bar.update
        )


def _cards(converted: "ConvertedList", args: Namespace) -> bytes:
    from jname.bot.pictures import Label, desk_cards

    labels = [Label(result.katakana, result.romaji, result.input) for result in converted.results]
    if not labels:
        raise Failure("no name could be read, so there are no cards to make")
    return desk_cards(labels, args.paper, Strokes(config_from(args).rules))
