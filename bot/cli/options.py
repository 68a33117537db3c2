"""The options that commands share, and what is built from them."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from jname.bot.config import Config, build_converter, load_config
from jname.core import Converter, Order, Query, VAs
from jname.core.translation import _, either

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"


class Failure(Exception):
    """Ends a command with status 1. The message is one line, written for the user."""


def add_command(
    commands: Commands, name: str, summary: str, handler: Callable[[Namespace], int]
) -> ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(handler=handler)
    return parser


def add_global_options(root: ArgumentParser, commands: Commands) -> None:
    """Add --config and --rules, which may stand before or after the command's name."""
    for parser in (root, *commands.choices.values()):
        parser.add_argument(
            "--config",
            type=Path,
            default=SUPPRESS,
            metavar="FILE",
            help=_("the settings (default: config.yaml, if the current folder has one)"),
        )
        parser.add_argument(
            "--rules",
            type=Path,
            default=SUPPRESS,
            metavar="FOLDER",
            help=_("a rules folder to use in place of the installed one"),
        )
    root.set_defaults(config=None, rules=None, macrons=False, is_brief=False)


def add_converter_options(parser: ArgumentParser) -> None:
    """Add the options of a command that converts some names and ends."""
    parser.set_defaults(is_brief=True)
    add = parser.add_argument
    add("--lang", help=_("the name's language, as a code (fr) or in English (French)"))
    add("--country", help=_("the bearer's country, as a code (BR), a name or a nationality"))
    add("--order", type=Order, choices=list(Order), help=_("(default: the name's own custom)"))
    add("--given-only", action="store_true", help=_("write the given name alone"))
    add("--v-as", type=VAs, choices=list(VAs), help=_("write every v as ヴ, or as ブ"))
    add("--no-dictionary", dest="dictionary", action="store_false", help=_("guess every name"))
    add("--no-ranker", dest="ranker", action="store_false", help=_("guess by learned rules alone"))
    add("--macrons", action="store_true", help=_("write romaji as nōran, not nooran"))


def config_from(args: Namespace) -> Config:
    """Load the settings, and let the command line override them."""
    config = load_config(args.config)
    rules = args.rules or config.rules
    if not rules.is_dir():
        raise Failure(_("rules: {path} is not a folder").format(path=rules))
    return replace(config, rules=rules, macrons=args.macrons or config.macrons)


def converter_from(args: Namespace) -> Converter:
    """Build the converter, and turn the hints into codes, so that an unknown one fails at once."""
    converter = build_converter(config_from(args), ranker=args.ranker)
    if args.lang:
        args.lang = converter.language(args.lang)
    if args.country:
        args.country = converter.country(args.country)
    return converter


def query_from(args: Namespace, name: str) -> Query:
    return Query(
        name,
        args.lang,
        args.country,
        sounds=args.sounds,
        order=args.order,
        given_only=args.given_only,
        v_as=args.v_as,
    )


def add_name_options(parser: ArgumentParser) -> None:
    """Add the options of a command that takes one name, whose words need no quotes."""
    parser.add_argument("name", nargs="+", metavar="NAME")
    add_sounds_option(parser)
    add_converter_options(parser)


def add_sounds_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--sounds", metavar="RESPELLING", help=_("how it is said, such as shi-VAWN")
    )


def output_file(*suffixes: str) -> Callable[[str], Path]:
    """Return an argument type for a file whose ending chooses its format."""

    def parse(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            message = _("the file's name must end in {suffixes}")
            raise ArgumentTypeError(message.format(suffixes=either(suffixes)))
        return Path(text)

    return parse
