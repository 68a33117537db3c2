"""Names in their own scripts: agreement with their Latin forms, and the vowel guessers."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict

from jname.core import Converter, Query, Result
from jname.core.datafiles.documents import RULES, read_yaml
from jname.core.origin.model import OriginModel
from jname.core.scripts.script_file import Script
from jname.core.training.tbl.vowels import read_words

# The language of each country's names that are not in Latin letters. Greek, hangul and Russia's
# Cyrillic have a benchmark of their own. Khmer, and Korean or Vietnamese hanja, are not read.
LANGUAGES = {
    **{"AE": "ar", "IL": "he", "IN": "hi", "NP": "hi", "BD": "bn", "AM": "hy", "GE": "ka"},
    **{"RS": "sr", "ME": "sr", "BG": "bg", "MK": "bg", "KZ": "kk", "KG": "kk"},
    **{"CN": "zh", "TW": "zh", "JP": "ja"},
}


def main(data, show=()):
    converter = Converter()
    agreement(converter, data, show)
    guessers(converter, data)


def answers(converter, queries, dictionary=True):
    """Each first answer, without separators and with ヴ as ブ. Empty if it was refused."""
    outcomes = converter.convert_many(queries, dictionary=dictionary)
    spelt = (each.katakana if isinstance(each, Result) else "" for each in outcomes)
    return [re.sub("[・＝]", "", converter.kana.twins.with_b(katakana)) for katakana in spelt]


def popular_names(data):
    """The Latin forms of each name, by its country and its own spelling."""
    names = defaultdict(list)
    for path in sorted(data.glob("popularity/common-*-by-country.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                native, latin = row["Localized Name"], row["Romanized Name"]
                is_other = native and not unicodedata.name(native[0]).startswith("LATIN")
                if is_other and latin and row["Country"] in LANGUAGES:
                    names[row["Country"], native].append(latin)
    return names


def agreement(converter, data, show):
    """A name that is listed with several Latin forms may agree with any of them."""
    counts = defaultdict(Counter)
    for (country, native), forms in popular_names(data).items():
        lang = LANGUAGES[country]
        wanted = answers(converter, [Query(latin, lang) for latin in forms])
        alone, hinted = answers(converter, [Query(native), Query(native, lang)])
        for key in (lang, "all"):
            counts[key].update(names=1, alone=alone in wanted, hinted=hinted in wanted)
            counts[key].update(refused=not alone)
        if lang in show and not (alone in wanted and hinted in wanted):
            print(native, forms, wanted, alone, hinted)
    print("| Language | Names | Agree, no hint | Refused, no hint | Agree, with the hint |")
    print("|---|---|---|---|---|")
    for lang, count in sorted(counts.items(), key=lambda item: item[0] == "all"):
        shares = (f"{count[key] / count['names']:.1%}" for key in ("alone", "refused", "hinted"))
        print(f"| {lang} | {count['names']} | {' | '.join(shares)} |")


def guessers(converter, data, most=400):
    """On words that training never saw, with no list of names in the script."""
    origins = OriginModel(RULES)
    print("\n| Words | Number | Guesser | Same Latin spelling | Same katakana |")
    print("|---|---|---|---|---|")
    for name, lang in (("arabic", "ar"), ("hebrew", "he")):
        script = Script(RULES, name)
        table = read_yaml(RULES / f"generated/{name}.yaml").mapping()["letters"].texts()
        held_out = [row for row in read_words(data, script, origins) if row.is_held_out]
        for kind, is_at_home in (("own", True), ("foreign", False)):
            words = defaultdict(list)
            for row in held_out:
                if row.is_at_home == is_at_home:
                    words[row.word].append(row.latin)
            words = dict([*words.items()][:: len(words) // most + 1])
            wanted = [answers(converter, [Query(f, lang) for f in fs]) for fs in words.values()]
            ways = {
                "letter table": ["".join(table.get(c, "") for c in w) for w in words],
                "TBL": [next(script.spellings(word, lang))[0] for word in words],
                "TBL and known names": [latin_form(converter, word, lang) for word in words],
            }
            for way, guesses in ways.items():
                guesses = [guess.replace("0", "") for guess in guesses]
                spelt = answers(converter, [Query(guess, lang) for guess in guesses])
                same = sum(g in forms for g, forms in zip(guesses, words.values(), strict=True))
                alike = sum(k in each for k, each in zip(spelt, wanted, strict=True))
                shares = f"{same / len(words):.1%} | {alike / len(words):.1%}"
                print(f"| {name.title()}, {kind} | {len(words)} | {way} | {shares} |")


def latin_form(converter, word, lang):
    [fields] = converter.candidates([Query(word, lang)], dictionary=False)
    return "".join(field.word.token.word for field in fields)
