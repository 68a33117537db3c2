"""Each language's first answers with its hint and without, on every set that knows languages."""

from collections import defaultdict
from pathlib import Path

from jname.core import Converter
from jname.core.dictionaries.own_list import KINDS, read_rows
from jname.core.origin.model import OriginModel
from jname.core.training.data import Data
from jname.core.training.pairs import Pair, read_pairs
from jname.core.training.splits import is_for_tuning
from tests.bench.accuracy import marked

CLEAR = 0.8  # A Wikidata name counts for the language that has this share of its bearers.
MOST = 400  # names of one language and set


def main(data: Path, held_out: Path, cldr: Path):
    converter = Converter(held_out)
    sets = {
        "European words": (read_pairs(data / "europe/words.tsv"), True),
        "Own list, held out": (_own(held_out, converter.languages), False),
        "Wikidata": (_wikidata(data, held_out), False),
    }
    if cldr.is_dir():
        sets["CLDR"] = _cldr(cldr), False
    cells = defaultdict(lambda: dict.fromkeys(sets, ""))
    for title, (pairs, dictionary) in sets.items():
        for code in converter.languages:
            if own := [pair for pair in pairs if pair.language == code][:MOST]:
                runs = (marked(converter, own, h, dictionary=dictionary) for h in (False, True))
                without, hinted = (sum(first for first, _, _ in run) / len(own) for run in runs)
                cells[code][title] = f"{without:.0%} → {hinted:.0%} ({len(own)})"
    print(f"| Language | {' | '.join(sets)} |\n|---|{'--:|' * len(sets)}")
    for code, name in converter.languages.items():
        print(f"| {name} | {' | '.join(cells[code].values())} |")


def _own(folder, codes):
    pairs = (
        Pair(row.names[0], tuple(row.spellings.split("|")), language=code)
        for code in codes
        for kind in KINDS
        for row in read_rows(folder, kind, code)
    )
    return [*filter(is_for_tuning, pairs)]


def _wikidata(data, folder):
    origins, pairs = OriginModel(folder), []
    for pair in Data(data).test:
        code, share = next(iter(origins.hear(pair.name).own_mix.items()))
        if share >= CLEAR:
            pairs.append(pair._replace(language=code))
    return pairs


def _cldr(cldr):
    folder = cldr / "common/testData/transforms"
    return [
        pair._replace(language=code)
        for code in ("es", "pl", "ru")
        for pair in read_pairs(folder / f"ja-t-{code}.txt")[::3]
    ]
