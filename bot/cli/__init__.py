"""The `jname` command. Each handler imports what it needs, so that start-up stays short."""

import io
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from jname.bot.cli import bots, class_list, convert, explain, kanji, pictures, say, training, web
from jname.bot.cli.options import Failure, add_global_options
from jname.bot.cli.output import warn
from jname.bot.cli.process import favour_start_up
from jname.bot.config import ConfigError
from jname.core import RulesError, UnreadableName, __version__
from jname.core.translation import _, speaking, system_locale

# What a shell reports for a process ended by SIGINT, SIGPIPE and SIGTERM.
INTERRUPTED, PIPE_CLOSED, TERMINATED = 130, 141, 143


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Without `argv`, it is this process's own."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with speaking(system_locale()):
        args = _parser().parse_args(argv)
        if argv is None and args.is_brief:
            favour_start_up()
            # Leaving by an exception removes a half-written file, and stops any workers.
            signal.signal(signal.SIGTERM, lambda *_args: sys.exit(TERMINATED))
        return _run(args)


def _run(args: Namespace) -> int:
    """Call the command's handler, and turn each foreseen failure into one line and a status."""
    try:
        status: int = args.handler(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        if error.filename:
            warn(f"{error.filename}: {error.strerror}")
        else:
            warn(str(error))
        return 1
    except (Failure, ConfigError, RulesError, UnreadableName) as error:
        warn(str(error))
        return 1
    return status


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="jname",
        description=_("Your name in katakana."),
        epilog=_("Try: jname convert Michael"),
    )
    parser.add_argument("--version", action="version", version=f"jname {__version__}")
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)
    for module in (convert, explain, class_list, pictures, kanji, say, web, bots, training):
        module.register(commands)
    add_global_options(parser, commands)
    return parser
