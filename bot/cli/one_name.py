"""What the commands that draw, say or ornament one name have in common."""

from argparse import ArgumentParser, Namespace

from jname.bot.cli.options import add_name_options, output_file, query_from
from jname.bot.cli.output import warn, writing
from jname.bot.replies.wording import describe_doubt
from jname.core import Converter, Spelling
from jname.core.translation import _, either


def add_output(parser: ArgumentParser, *suffixes: str) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=output_file(*suffixes),
        required=True,
        metavar="FILE",
        help=_("the {suffixes} file to write").format(suffixes=either(suffixes)),
    )


def add_name_and_spelling(parser: ArgumentParser) -> None:
    parser.add_argument("--spelling", help=_("use this spelling, in kana or romaji"))
    add_name_options(parser)


def spelling_from(args: Namespace, converter: Converter) -> Spelling:
    """Return the given spelling, or else the name's first, and print any warning about it."""
    spelling = converter.spelling(args.spelling) if args.spelling else _converted(args, converter)
    for warning in converter.warnings(spelling.katakana):
        warn(warning.message)
    return spelling


def _converted(args: Namespace, converter: Converter) -> Spelling:
    name = " ".join(args.name)
    result = converter.convert(query_from(args, name), dictionary=args.dictionary)
    for note in result.notes:
        warn(note)
    if result.doubtful:
        advice = _("--sounds or --spelling corrects {katakana}.").format(katakana=result.katakana)
        warn(f"{describe_doubt(result)} {advice}")
    return result.spellings[0]


def output_format(args: Namespace) -> str:
    """Return the ending of the output file's name, such as png."""
    return str(args.output.suffix).lower().removeprefix(".")


def save(data: bytes, spelling: Spelling, args: Namespace) -> None:
    """Write the output file, and say so."""
    with writing(args.output) as file:
        file.write(data)
    message = _("Wrote {katakana} ({romaji}) to {path}")
    print(message.format(katakana=spelling.katakana, romaji=spelling.romaji, path=args.output))
