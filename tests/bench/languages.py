"""Measures each language on pairs from Wikidata and CLDR, with its hint and without.

python -m tests.bench.languages DATA --cldr /usr/share/unicode/cldr --rules HELD_OUT_RULES
"""

import csv
import re
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

from jname.core import Converter, Result
from jname.core.characters import is_latin, romanised
from jname.core.files import RULES
from jname.core.joining import with_b
from jname.core.pairs import read_pairs

COUNTRIES = {
    "en": "US GB AU NZ",
    "es": "ES MX AR CL CO PE VE BO EC UY PY CR CU DO GT PA PR",
    "pt": "PT BR",
    "fr": "FR MC",
    "de": "DE AT LI",
    "it": "IT SM",
    "pl": "PL",
    "vi": "VN",
    "ru": "RU",
    "uk": "UA",
    "el": "GR CY",
    "ko": "KR",
    "zh": "CN",
    "ja": "JP",
}
SPLITS = {"test": ["wd_katakana_20"], "tuning": ["wd_katakana_64", "wd_katakana_16"]}


def wikidata_sets(data, split):
    """Each language's listed names that Wikidata spells, in Latin letters and in their own."""
    spelt = {
        pair.name: pair.spellings[0]
        for file in SPLITS[split]
        for pair in read_pairs(data / "wikidata" / file)
    }
    language_of = {country: code for code, all_ in COUNTRIES.items() for country in all_.split()}
    sets = defaultdict(dict)
    for path in sorted((data / "popularity").glob("common-*-by-country.csv")):
        for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
            code, native = language_of.get(row["Country"]), row["Localized Name"].lower()
            latin = [n for n in (native, row["Romanized Name"].lower()) if n and is_latin(n)]
            forms = [*latin, *map(romanised, latin)]
            if code and (found := next((n for n in forms if n in spelt), None)):
                sets[code, "Wikidata"][latin[0]] = spelt[found]
                if re.match("[α-ωά-ώа-ї가-힣]", native):
                    sets[code, "Wikidata, own script"][native] = spelt[found]
    return dict(sorted(sets.items(), key=lambda item: [*COUNTRIES].index(item[0][0])))


def cldr_sets(cldr):
    folder = cldr / "common/testData/transforms"
    return {
        (code, "CLDR"): {p.name: p.spellings[0] for p in read_pairs(folder / f"ja-t-{code}.txt")}
        for code in ("es", "pl", "ru")
    }


def misses(converter, pairs, **options):
    """The names whose first answer is wrong, with that answer. ヴ and ブ count as the same."""
    outcomes = converter.convert_many(pairs, **options)
    answers = (o.katakana if isinstance(o, Result) else "" for o in outcomes)
    return {
        name: answer
        for name, answer in zip(pairs, answers, strict=True)
        if with_b(answer) != with_b(pairs[name])
    }


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder that holds wikidata/ and popularity/")
    parser.add_argument("--cldr", type=Path, help="the folder of Debian's unicode-cldr-core")
    parser.add_argument("--rules", type=Path, default=RULES, help="trained without the test split")
    parser.add_argument("--split", choices=SPLITS, default="test")
    parser.add_argument("--show", metavar="CODE", nargs="*", default=(), help="list wrong answers")
    args = parser.parse_args()
    converter = Converter(args.rules)
    sets = wikidata_sets(args.data, args.split) | (cldr_sets(args.cldr) if args.cldr else {})
    print("| Language | Pairs | Names | No hint | Hint | No hint, dictionary | Hint, dictionary |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for (code, title), pairs in sets.items():
        runs = [(lang, dictionary) for dictionary in (False, True) for lang in (None, code)]
        wrong = [misses(converter, pairs, lang=lang, dictionary=used) for lang, used in runs]
        scores = " | ".join(f"{1 - len(names) / len(pairs):.0%}" for names in wrong)
        print(f"| {converter.languages[code]} | {title} | {len(pairs):,} | {scores} |")
        if code in args.show:
            print(*(f"{name} {got} ({pairs[name]})" for name, got in wrong[1].items()), sep=", ")


if __name__ == "__main__":
    main()
