"""`jname explain`."""

from argparse import Namespace

from jname.bot.cli.options import (
    Commands,
    add_command,
    add_name_options,
    converter_from,
    query_from,
)
from jname.bot.replies.wording import explanation
from jname.core.translation import _


def register(commands: Commands) -> None:
    summary = _("show the alignment, rules and clean-up behind a spelling")
    add_name_options(add_command(commands, "explain", summary, _explain))


def _explain(args: Namespace) -> int:
    converter, name = converter_from(args), " ".join(args.name)
    parts = converter.explain(query_from(args, name), dictionary=args.dictionary)
    print(explanation(parts, converter))
    return 0
