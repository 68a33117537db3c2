"""`jname convert`: one line out for each name in."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial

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
from jname.core.result import Part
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
    describe = _json_line if args.json else partial(_text_line, converter)
    failed = False
    for batch in _batches(args.names):
        names = [line.decode("utf-8-sig", "replace").removesuffix("\r") for line in batch]
        lines = []
        for name, outcome in zip(names, _outcomes(names, converter, args), strict=True):
            forms = {}
            if isinstance(outcome, UnreadableName):
                failed = True
            else:
                for note in [*outcome.notes, *(each.message for each in outcome.warnings)]:
                    warn(f"{name!r}: {note}")
                if args.forms:
                    forms = converter.forms(outcome.katakana, outcome)._asdict()
            lines.append(describe(name, outcome, forms))
        print("\n".join(lines), flush=True)
    # In JSON an error is an answer like any other.
    return int(failed and not args.json)


def _batches(arguments: Sequence[str]) -> Iterator[list[bytes]]:
    for argument in arguments:
        yield from _stdin_batches() if argument == "-" else [[os.fsencode(argument)]]


def _stdin_batches() -> Iterator[list[bytes]]:
    """The lines that have arrived so far: thousands from a file, one from a person."""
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
        yield UnreadableName(_(_NOT_UTF8)) if _UNDECODED in name else outcome


def _json_line(name: str, outcome: Result | UnreadableName, forms: dict[str, str]) -> str:
    record: dict[str, object]
    if isinstance(outcome, UnreadableName):
        record = {"input": name, "error": str(outcome)}
    else:
        record = {
            "input": name,
            "katakana": outcome.katakana,
            "romaji": outcome.romaji,
            "source": outcome.source,
            "language": outcome.language or None,
            "confidence": round(outcome.confidence, 3),
            "doubtful": outcome.doubtful,
            "alternatives": [
                {"katakana": s.katakana, "romaji": s.romaji, "language": s.language or None}
                for s in outcome.alternatives
            ],
            "parts": [*map(_part_record, outcome.parts)],
            "warnings": [warning._asdict() for warning in outcome.warnings],
        }
    if forms:
        record["forms"] = forms
    return _LINE_SEPARATORS.sub(lambda match: f"\\u{ord(match[0]):04x}", _to_json(record))


def _part_record(part: Part) -> dict[str, object]:
    return {
        "text": part.text,
        "role": part.role,
        "katakana": part.readings[0].katakana,
        "source": part.readings[0].source,
        "language": part.language or None,
        "confidence": round(part.confidence, 3),
        "doubtful": part.doubtful,
    }


def _text_line(
    converter: Converter, name: str, outcome: Result | UnreadableName, forms: dict[str, str]
) -> str:
    """Tab-separated. An unreadable name leaves an empty line, so that the rest stay in step."""
    if isinstance(outcome, UnreadableName):
        warn(f"{name[:40]!r}: {outcome}")
        return ""
    language = describe_language(outcome, outcome.katakana, converter)
    source = ", ".join(filter(None, [describe_source(outcome), language]))
    trust = ". ".join(filter(None, [source, describe_doubt(outcome)]))
    fields = [outcome.katakana, outcome.romaji, trust]
    if outcome.alternatives:
        others = ", ".join(f"{s.katakana} {s.romaji}" for s in outcome.alternatives)
        fields.append(_("also {spellings}").format(spellings=others))
    lines = [_form_line(form, text) for form, text in forms.items() if text]
    return "\n  ".join(["\t".join(fields), *lines])


def _form_line(form: str, text: str) -> str:
    if form == "guide":
        return _("say it: {guide}").format(guide=text)
    length = characters(text)
    return f"{form.replace('_', '-')}: {text} ({length})"
