"""`jname train`, `jname evaluate` and `jname build`."""

import shutil
import time
from argparse import Namespace
from pathlib import Path

from jname.bot.cli.options import (
    Commands,
    Failure,
    add_command,
    add_converter_options,
    config_from,
    converter_from,
)
from jname.core import Query, Result, Source
from jname.core.training.pairs import Pair, read_pairs

_PAIRS = (
    "rows of a name, its katakana or romaji, and an optional count or language, with tabs between"
)
_STEPS_WITH_DATA = ("origin", "vowels", "guesser", "dictionary", "weights")
# Methods of Build, in order.
_STEPS = ("strokes", "kanji", "han", "warnings", "pronunciations", *_STEPS_WITH_DATA)


def register(commands: Commands) -> None:
    parser = add_command(commands, "train", "learn TBL rules from pairs", _train)
    parser.add_argument("pairs", nargs="+", type=Path, metavar="PAIRS", help=_PAIRS)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("build/trained"),
        metavar="FOLDER",
        help="a rules folder to update; a new one starts as a copy (default: %(default)s)",
    )

    parser = add_command(commands, "evaluate", "measure accuracy on pairs", _evaluate)
    parser.add_argument("pairs", type=Path, metavar="PAIRS", help=_PAIRS)
    add_converter_options(parser)

    parser = add_command(commands, "build", "rebuild the generated files in rules/", _build)
    parser.add_argument(
        "data",
        nargs="?",
        type=Path,
        default=Path("data"),
        metavar="DATA",
        help="the training data; see docs/training.md (default: %(default)s)",
    )
    parser.add_argument(
        "--step",
        dest="steps",
        action="append",
        choices=_STEPS,
        help="run only this step; may be repeated",
    )
    parser.add_argument(
        "--held-out",
        type=Path,
        default=Path("build/held-out"),
        metavar="FOLDER",
        help="for the rules that never saw a test name (default: %(default)s)",
    )
    parser.add_argument(
        "--unseen", type=Path, nargs="+", default=[], metavar="PAIRS", help="more names to hold out"
    )
    parser.add_argument(
        "--epochs", type=int, default=14, help="of the ranker (default: %(default)s)"
    )
    parser.add_argument(
        "--edrdg", type=Path, metavar="FOLDER", help="current copies of the EDRDG's dictionaries"
    )


def _train(args: Namespace) -> int:
    from jname.core.guessing.styles import Tag
    from jname.core.training.corpus import make_examples
    from jname.core.training.tbl.trainer import train_tbl

    rules, output = config_from(args).rules, args.output
    is_update = (output / "japanese/kana.yaml").exists()
    if not is_update and output.exists() and any(output.iterdir()):
        raise Failure(f"{output} is neither empty nor a rules folder; choose another with -o")
    pairs = [pair for path in args.pairs for pair in read_pairs(path)]
    examples = make_examples({Tag.WIKIDATA: pairs}, output if is_update else rules)
    if not examples:
        raise Failure("no pair is usable: each needs a one-word name and well-formed katakana")
    if not is_update:
        shutil.copytree(rules, output, ignore=shutil.ignore_patterns("__*"), dirs_exist_ok=True)
    count = train_tbl(examples, output)
    print(f"Learned {count:,} rules from {len(examples):,} of {len(pairs):,} pairs. To test them:")
    print(f"jname evaluate PAIRS --rules {output} --no-ranker --no-dictionary")
    return 0


def _evaluate(args: Namespace) -> int:
    from jname.core.training.evaluation import score

    pairs, converter = read_pairs(args.pairs), converter_from(args)
    names = (Query(pair.name, pair.language) for pair in pairs)
    outcomes = converter.convert_many(
        names, lang=args.lang, country=args.country, dictionary=args.dictionary
    )
    results = [outcome if isinstance(outcome, Result) else None for outcome in outcomes]
    answered = [(pair, _answers(result)) for pair, result in zip(pairs, results, strict=True)]
    print(score(answered, converter.kana), end="\n\n")
    bands: dict[str, list[tuple[Pair, list[str]]]] = {source: [] for source in Source}
    bands |= {"not doubtful": [], "doubtful": []}
    for row, result in zip(answered, results, strict=True):
        if result:
            bands[result.source].append(row)
            bands["doubtful" if result.doubtful else "not doubtful"].append(row)
    for title, rows in bands.items():
        band = score(rows, converter.kana)
        if band.names:
            share, right = band.names / len(pairs), band.first / band.names
            print(f"{title:<16}{share:.1%} of the names, {right:.1%} of them right")
    return 0


def _answers(result: Result | None) -> list[str]:
    """Return a name's spellings, best first. A name that was refused has none."""
    if result is None:
        return []
    return [spelling.katakana for spelling in result.spellings]


def _build(args: Namespace) -> int:
    from jname.core.guessing.ranker import ENCODER
    from jname.core.training.build import Build

    steps = [step for step in _STEPS if step in (args.steps or _STEPS)]
    if not args.data.is_dir() and set(steps) & set(_STEPS_WITH_DATA):
        raise Failure(f"{args.data} is not a folder; docs/training.md says what data goes there")
    if "weights" in steps and "guesser" not in steps and not (args.held_out / ENCODER).exists():
        raise Failure(f"the weights need the models that --step guesser puts in {args.held_out}")
    unseen = [pair for path in args.unseen for pair in read_pairs(path)]
    rules = config_from(args).rules
    build = Build(
        rules, args.held_out, args.data, unseen=unseen, epochs=args.epochs, edrdg=args.edrdg
    )
    for step in steps:
        started = time.monotonic()
        try:
            getattr(build, step)()
        except ModuleNotFoundError as error:
            raise Failure(
                f"{error.name} is missing: `make rules` installs the train extra"
            ) from None
        print(f"Built the {step} in {time.monotonic() - started:,.0f} s", flush=True)
    return 0
