"""`jname train`, `jname evaluate` and `jname build`."""

import shutil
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
from jname.core import Result, Source
from jname.core.training.pairs import read_pairs

_PAIRS = "rows of a name, its katakana or romaji, and an optional count, with tabs between"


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

    parser = add_command(commands, "build", "rebuild all generated files in rules/", _build)
    parser.add_argument("data", type=Path, metavar="DATA", help="see docs/training.md")
    parser.add_argument(
        "--held-out",
        type=Path,
        default=Path("build/held-out"),
        metavar="FOLDER",
        help="for the rules that never saw a test name (default: %(default)s)",
    )
    parser.add_argument("--unseen", type=Path, metavar="PAIRS", help="more names to hold out")
    parser.add_argument("--epochs", type=int, default=15, help="of the ranker (default: 15)")


def _train(args: Namespace) -> int:
    from jname.core.training.corpus import Origin, make_examples
    from jname.core.training.tbl.trainer import train_tbl

    rules, output = config_from(args).rules, args.output
    is_update = (output / "japanese/kana.yaml").exists()
    if not is_update and output.exists() and any(output.iterdir()):
        raise Failure(f"{output} is neither empty nor a rules folder; choose another with -o")
    pairs = [pair for path in args.pairs for pair in read_pairs(path)]
    examples = make_examples({Origin.WIKIDATA: pairs}, output if is_update else rules)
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
    names = (pair.name for pair in pairs)
    outcomes = converter.convert_many(names, lang=args.lang, dictionary=args.dictionary)
    results = [outcome if isinstance(outcome, Result) else None for outcome in outcomes]
    answers = [[spelling.katakana for spelling in r.spellings] if r else [] for r in results]
    answered = list(zip(pairs, answers, strict=True))
    print(score(answered, converter.kana), end="\n\n")
    for source in Source:
        rows = (row for row, r in zip(answered, results, strict=True) if r and r.source is source)
        if (band := score(rows, converter.kana)).names:
            share, right = band.names / len(pairs), band.first / band.names
            print(f"{source:<16}{share:.1%} of the names, {right:.1%} of them right")
    return 0


def _build(args: Namespace) -> int:
    try:
        from jname.core.training.build import build
        from jname.core.training.data import Data
    except ModuleNotFoundError as error:
        raise Failure(f"{error.name} is missing: `make rules` installs the train extra") from None

    unseen = read_pairs(args.unseen) if args.unseen else []
    build(Data(args.data), config_from(args).rules, args.held_out, unseen, args.epochs)
    return 0
