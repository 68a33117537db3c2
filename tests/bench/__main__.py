"""Measures accuracy and speed. `make bench ARGS="speed load"` runs only those parts."""

import asyncio
from argparse import ArgumentParser
from pathlib import Path

from tests.bench import (
    accuracy,
    features,
    languages,
    load,
    page,
    rude_words,
    scripts,
    storage,
)
from tests.conftest import REFERENCE


def speed(args):
    from tests.bench import speed  # only this part needs the peers as it loads

    speed.main(args.data)


PARTS = {
    "accuracy": lambda args: accuracy.main(args.data, args.held_out),
    "peers": lambda args: accuracy.peers(args.data, args.held_out),
    "languages": lambda a: languages.main(a.data, a.held_out, a.cldr),
    "warnings": lambda args: rude_words.main(args.data),
    "scripts": lambda args: scripts.main(args.data, args.show),
    "speed": speed,
    "features": lambda _: features.main(),
    "page": lambda _: page.main(),
    "load": lambda args: asyncio.run(load.main(args.scenario or load.SCENARIOS, load.Options())),
    "storage": lambda _: asyncio.run(storage.main()),
}

parser = ArgumentParser(prog="make bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
parser.add_argument("--data", type=Path, default=REFERENCE / "data", help="see docs/training.md")
parser.add_argument("--held-out", type=Path, default=Path("build/held-out"), metavar="FOLDER")
group = parser.add_argument_group("languages")
group.add_argument("--cldr", type=Path, default=Path("/usr/share/unicode/cldr"), metavar="FOLDER")
group = parser.add_argument_group("load")
group.add_argument("--scenario", action="append", choices=load.SCENARIOS, help="run only these")
parser.add_argument("--show", action="append", default=[], metavar="SCRIPT", help="list its misses")


def parse(arguments=None):
    args = parser.parse_args(arguments)
    if unknown := set(args.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    return args


def main():
    args = parse()
    needs = dict.fromkeys(["accuracy", "peers", "languages"], (args.data, args.held_out))
    needs["speed"] = needs["scripts"] = needs["warnings"] = (args.data,)
    for part in args.parts or PARTS:
        print(f"\n## {part.title()}\n", flush=True)
        if missing := [str(folder) for folder in needs.get(part, []) if not folder.is_dir()]:
            print(f"Skipped: it needs {' and '.join(missing)}; see docs/training.md.")
        else:
            PARTS[part](args)


if __name__ == "__main__":
    main()
