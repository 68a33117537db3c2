"""Each language's accuracy on pairs from Wikidata and CLDR, with its hint and without."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from jname.core import Converter, Result
from jname.core.choosing.twins import with_b
from jname.core.parsing.characters import is_latin, romanised
from jname.core.training.pairs import read_pairs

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
# The lists leave few names in the test split, so these letters choose more.
TYPICAL = {
    "en": "(?:ley|wood|field|worth|ington)$",
    "es": "ñ|[^aeiou][aeiouáéí][^aeiou]ez$|illo$|ejo$|^quin.+[ao]$",
    "pt": "ão$|ães$|[nl]h[ao]$|eir[ao]s?$",
    "fr": "(?:eau|aux|ault|eux|ière|oux|ois)$",
    "de": "^sch[lmnrw]|(?:bach|dorf|hardt|hofer|meier)$",
    "it": "(?:[ae]lli|etti|ucci|acci|cchi[oa]?|ghi|zzi|ini)$",
    "pl": "cz|sz.*[iy]$|rz[aeyó]|wsk[ia]$|ł",
    "vi": "[ơưạảấầẩậắằẹếềễệịọốồộớờợụứừữựỳ]|(?:anh|inh|uong|uyen)$",
    "ru": "(?:[^aeiou]ov|[^aeiou]ev|shkin|khin)$",
    "uk": "(?:enko|chuk)$",
    "el": "(?:poulos|poulou|akis|idis|idou|iadis)$",
    "ko": "^[^aeiou]*(?:y?eo|eu|yu)ng|yeon|hyun|^hye|^jae|^eun",
    "zh": "^(?:xi[aou]|xu|qi[aun]|zh[aeo]ng)|(?:iang|uang)$",
    "ja": "(?:moto|mura|yama|kawa|gawa|shima|zaki|hara|suke|hiko|hiro)$",
}
SPLITS = {"test": "wd_katakana_20", "dev": "wd_katakana_16"}


def listed_names(data):
    """For each language, its countries' names as (Latin spellings, spelling in its own script)."""
    language_of = {country: code for code, all_ in COUNTRIES.items() for country in all_.split()}
    names = defaultdict(list)
    for path in sorted((data / "popularity").glob("common-*-by-country.csv")):
        for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
            native, roman = row["Localized Name"].lower(), row["Romanized Name"].lower()
            latin = [name for name in (native, roman) if name.isalpha() and is_latin(name)]
            if latin and row["Country"] in language_of:
                own = native if re.match("[ά-ώа-ї가-힣]", native) else ""
                names[language_of[row["Country"]]].append(([*latin, *map(romanised, latin)], own))
    return names


def wikidata_sets(data, split):
    """Wikidata spells a name one way, so one that two languages list counts for neither."""
    spelt = {pair.name: pair.spellings[0] for pair in read_pairs(data / "wikidata" / SPLITS[split])}
    names = listed_names(data)
    claims = Counter(name for rows in names.values() for name in {row[0][-1] for row in rows})
    sets = defaultdict(dict)
    for code in COUNTRIES:
        for forms, own in names[code]:
            found = next((spelt[form] for form in forms if form in spelt), None)
            if found and claims[forms[-1]] == 1:
                sets[code, "Wikidata"][forms[0]] = found
                if own:
                    sets[code, "Wikidata, own script"][own] = found
        typical = filter(re.compile(TYPICAL[code]).search, filter(str.isalpha, spelt))
        sets[code, "Wikidata"] |= {name: spelt[name] for name in typical}
    return sets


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


def main(data: Path, held_out: Path, cldr: Path, split: str = "test", show: Sequence[str] = ()):
    """`show` lists those languages' misses, with * where only the hint is wrong."""
    converter = Converter(held_out)
    sets = wikidata_sets(data, split) | (cldr_sets(cldr) if cldr.is_dir() else {})
    print("| Language | Pairs | Names | No hint | Hint | No hint, dictionary | Hint, dictionary |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for (code, title), pairs in sets.items():
        runs = [(lang, dictionary) for dictionary in (False, True) for lang in (None, code)]
        wrong = [misses(converter, pairs, lang=lang, dictionary=used) for lang, used in runs]
        scores = " | ".join(f"{1 - len(names) / len(pairs):.1%}" for names in wrong)
        print(f"| {converter.languages[code]} | {title} | {len(pairs):,} | {scores} |")
        if code in show:
            lost = wrong[1].keys() - wrong[0].keys()
            print(*(f"{'*' * (n in lost)}{n} {got} ({pairs[n]})" for n, got in wrong[1].items()))
    if not cldr.is_dir():
        print(f"\nSkipped CLDR's pairs: they need {cldr}; see docs/languages.md.")
