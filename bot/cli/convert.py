"""`jname convert`: one line out for each name in."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence

from jname.bot.cli.options import (
    Commands,
    Failure,
    add_command,
    add_converter_options,
    add_sounds_option,
    converter_from,
    query_from,
)
from jname.bot.cli.output import warn
from jname.bot.replies.wording import (
    characters,
    describe_doubt,
    describe_language,
    describe_source,
)
from jname.core import Converter, Result, UnreadableName
from jname.core.translation import N_, SOURCE_LANGUAGE, _, current_language, speaking

_CHUNK = 1 << 16
_UNDECODED = "\N{REPLACEMENT CHARACTER}"
_NOT_UTF8 = N_("This is not UTF-8 text. Save the input as UTF-8.")
_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
# JSON allows these in a string, but some readers end a line at them.
_LINE_SEPARATORS = re.compile("[\x85\u2028\u2029]")


def register(commands: Commands) -> None:
    parser = add_command(commands, "convert", _("write names in katakana and romaji"), _convert)
    add = parser.add_argument
    add("names", nargs="+", metavar="NAME", help=_("quote a full name; - reads one name a line"))
    add("--json", action="store_true", help=_("print one JSON object for each name"))
    add("--forms", action="store_true", help=_("add what Japanese forms ask for, and a guide"))
    add_sounds_option(parser)
    add_converter_options(parser)


def _convert(args: Namespace) -> int:
    if args.sounds and (len(args.names) > 1 or args.names == ["-"]):
        raise Failure(_("--sounds describes one name; quote it if it has several words"))
    converter = converter_from(args)
    # JSON is read by programs, so not even its error messages follow the locale.
    with speaking(SOURCE_LANGUAGE if args.json else current_language()):
        return _print_all(converter, args)


def _print_all(converter: Converter, args: Namespace) -> int:
    """Print a line for each name, batch by batch, and return the exit status."""
    has_failed = False
    for batch in _batches(args.names):
        names = [line.decode("utf-8-sig", "replace").removesuffix("\r") for line in batch]
        lines = []
        for name, outcome in zip(names, _outcomes(names, converter, args), strict=True):
            if isinstance(outcome, UnreadableName):
                has_failed = True
                lines.append(_error_line(name, outcome, args))
            else:
                lines.append(_result_line(name, outcome, converter, args))
        print("\n".join(lines), flush=True)
    if has_failed and not args.json:  # In JSON an error is an answer like any other.
        return 1
    return 0


def _batches(arguments: Sequence[str]) -> Iterator[list[bytes]]:
    """Yield the names undecoded, so that one bad line does not spoil the others."""
    for argument in arguments:
        if argument == "-":
            yield from _stdin_batches()
        else:
            yield [os.fsencode(argument)]


def _stdin_batches() -> Iterator[list[bytes]]:
    """Yield the lines that have arrived so far: thousands from a file, one from a person."""
    pending = bytearray()
    while chunk := os.read(sys.stdin.fileno(), _CHUNK):
        whole, newline, rest = chunk.rpartition(b"\n")
        if newline:
            yield bytes(pending + whole).split(b"\n")
            pending.clear()
        pending += rest
    if pending:
        yield [bytes(pending)]


def _outcomes(
    names: Sequence[str], converter: Converter, args: Namespace
) -> Iterator[Result | UnreadableName]:
    queries = (query_from(args, name) for name in names)
    outcomes = converter.convert_many(queries, dictionary=args.dictionary)
    for name, outcome in zip(names, outcomes, strict=True):
        if _UNDECODED in name:
            yield UnreadableName(_(_NOT_UTF8))
        else:
            yield outcome


def _error_line(name: str, error: UnreadableName, args: Namespace) -> str:
    """Report an unreadable name. As text it leaves an empty line, so that the rest stay in step."""
    if args.json:
        return _json_line(error.as_dict() | {"input": name})
    warn(f"{name[:40]!r}: {error}")
    return ""


def _result_line(name: str, result: Result, converter: Converter, args: Namespace) -> str:
    """Return a result as the options ask. Its notes and warnings go to standard error."""
    for note in [*result.notes, *(each.message for each in result.warnings)]:
        warn(f"{name!r}: {note}")
    forms = {}
    if args.forms:
        forms = converter.forms(result.katakana, result)._asdict()
    if not args.json:
        return _text_line(result, forms, converter)
    record = result.as_dict() | {"input": name}
    if forms:
        record["forms"] = forms
    return _json_line(record)


def _json_line(record: dict[str, object]) -> str:
    return _LINE_SEPARATORS.sub(lambda match: f"\\u{ord(match[0]):04x}", _to_json(record))


def _text_line(result: Result, forms: dict[str, str], converter: Converter) -> str:
    """Return the fields with tabs between, then an indented line for each form."""
    language = describe_language(result, result.katakana, converter)
    source = ", ".join(filter(None, [describe_source(result), language]))
    trust = ". ".join(filter(None, [source, describe_doubt(result)]))
    fields = [result.katakana, result.romaji, trust]
    if result.alternatives:
        others = ", ".join(f"{each.katakana} {each.romaji}" for each in result.alternatives)
        fields.append(_("also {spellings}").format(spellings=others))
    lines = [_form_line(form, text) for form, text in forms.items() if text]
    return "\n  ".join(["\t".join(fields), *lines])


def _form_line(form: str, text: str) -> str:
    if form == "guide":
        return _("say it: {guide}").format(guide=text)
    length = characters(text)
    return f"{form.replace('_', '-')}: {text} ({length})"
