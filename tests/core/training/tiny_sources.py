"""Writes small stand-ins for all that `jname build` reads, each in its original's format."""

import gzip
import pickle
import random
import re
import shutil
from zipfile import ZipFile

from jname.core.datafiles.documents import RULES
from jname.core.datafiles.tsv import read_tsv
from jname.core.japanese.kana import Kana
from jname.core.training.edrdg import FILES

NATIONALITIES = {"en": "American", "fr": "French", "de": "German", "it": "Italian"}
OWN_ROWS = 4  # that are kept of each of the project's name lists
# The only names with an ø, and enough of them for the letter to be learned.
UNSEEN = [
    (f"{start}ø{end}", first + second)
    for start, first in zip("bdkmnrst", "ボドコモノロソト", strict=True)
    for end, second in zip(["na", "ma", "ka", "ta", "ra"], "ナマカタラ", strict=True)
]

JMDICT = """<JMdict>
<entry><ent_seq>1</ent_seq><k_ele><keb>真恵</keb></k_ele><r_ele><reb>まえ</reb></r_ele>
<sense><gloss>an invented word</gloss></sense></entry>
<entry><ent_seq>2</ent_seq><r_ele><reb>ぞるば</reb></r_ele>
<sense><misc>vulgar expression or word</misc><gloss>an invented oath</gloss></sense></entry>
<entry><ent_seq>9999999</ent_seq><r_ele><reb>ジェイエムディクト</reb></r_ele>
<sense><gloss>Japanese-Multilingual Dictionary Project - Creation Date: 2026-12-01</gloss></sense>
</entry></JMdict>"""
KANJIDIC_HEADER = """<header><file_version>4</file_version>
<database_version>2026-335</database_version><date_of_creation>2026-12-01</date_of_creation>
</header>"""
KANJI = {"恵": ("エ", "e", "blessing"), "真": ("マ", "ma", "true")}
# Each one's kanji, kana, kind and Latin letters.
JMNEDICT = [
    ("", "ゾルヴァス", "surname", "Zorvath"),
    ("", "ブラムストン・ケルビー", "person", "Bramston Kelby (1900-1990)"),
    ("山田", "やまだ", "surname", "Yamada"),
    ("恵真", "えま", "fem", "Ema"),
    ("康介", "こうすけ", "masc", "Kousuke"),
    *[("山田康介", "やまだこうすけ", "person", "Yamada Kousuke")] * 4,
]
# Each one's four parts of speech, reading, lemma and written form.
UNIDIC = [
    ("名詞,固有名詞,人名,一般", "ケルビー", "ケルビー-Kelby", "ケルビー"),
    ("名詞,普通名詞,一般,*", "テーブル", "テーブル-table", "テーブル"),
    ("名詞,固有名詞,人名,姓", "ヤマダ", "ヤマダ", "山田"),
    ("名詞,固有名詞,人名,名", "エマ", "エマ", "恵真"),
]
# For b, d, l, m, r and s, and then for i and u. A short a is not written.
ABJADS = {"arabic": "بدلمرسيو", "hebrew": "בדלמרסיו"}


def listed(kind, language, count):
    """Return the first names of one of the project's lists, with their first spellings."""
    rows = [row.cells() for row in read_tsv(RULES / f"dictionaries/{kind}/{language}.tsv")]
    pairs = [(names.split("|")[0], spellings.split("|")[0]) for names, spellings, *_ in rows]
    return [pair for pair in pairs if pair[0].isalpha()][:count]


def surnames():
    return [pair for language in NATIONALITIES for pair in listed("family", language, 100)]


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join("\t".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")


def write_rules(folder):
    """Copy the files that people edit, with short lists and with nothing generated."""
    shutil.copytree(RULES, folder, ignore=shutil.ignore_patterns("generated", "__*"))
    (folder / "generated").mkdir()
    for path in folder.glob("dictionaries/*/*.tsv"):
        write_rows(path, [row.cells() for row in read_tsv(path)][:OWN_ROWS])
    allowed = ", ".join(f"{k}: [{romaji}, {meaning}]" for k, (_, romaji, meaning) in KANJI.items())
    path = folder / "kanji/kanji.yaml"
    text = re.sub(
        r"\nkanji:\n(  .*\n)+", f"\nkanji:\n  0.3: {{{allowed}}}\n", path.read_text("utf-8")
    )
    path.write_text(text, encoding="utf-8")


def write_data(folder):
    """Write the folder of training data, and return its Latin names."""
    rows = [(name, " ".join(katakana), 1) for name, katakana in surnames() + UNSEEN]
    write_rows(folder / "wikidata/wd_katakana_16", rows[0::10])
    write_rows(folder / "wikidata/wd_katakana_20", rows[1::10])
    write_rows(folder / "wikidata/wd_katakana_64", [r for i, r in enumerate(rows) if i % 10 > 1])
    for script, letters in ABJADS.items():
        write_rows(folder / f"wikidata/wd_{script}", _invented_words(letters))

    given, kana = listed("given", "en", 60), Kana()
    write_rows(folder / "english/converter_names.tsv", [(n, kana.romaji(k)) for n, k in given])
    births = [(name.title(), 10_000) for name, _ in given]
    write_rows(folder / "popularity/us_given_names.tsv", [("name", "births"), *births])
    write_rows(folder / "popularity/us_surnames.tsv", [("name", "percent"), ("Smith", 1.006)])
    return [name for name, _ in surnames() + given]


def _invented_words(letters):
    written = dict(zip("bdlmrsiu", letters, strict=True))
    choose = random.Random(0).choice
    for _ in range(300):
        latin = "".join(choose(kind) for kind in ["bdlmrs", "aiu", "bdlmrs", "aiu", "bdlmrs"])
        yield latin, " ".join(written[letter] for letter in latin if letter != "a"), 1


def write_name2nat(folder):
    people = {}
    for language, nationality in NATIONALITIES.items():
        for given, _ in listed("given", language, 12):
            for family, _ in listed("family", language, 100):
                people[f"{given} {family}".title()] = [nationality]
    folder.mkdir(exist_ok=True)
    with ZipFile(folder / "name2nat-0.5.1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("name2nat/name2nats.pkl", pickle.dumps(people))


def write_edrdg(folder):
    characters = "".join(
        f"<character><literal>{kanji}</literal><misc><grade>8</grade>"
        "<stroke_count>10</stroke_count></misc><reading_meaning><rmgroup>"
        f'<reading r_type="ja_on">{reading}</reading><meaning>{meaning}</meaning>'
        "</rmgroup></reading_meaning></character>"
        for kanji, (reading, _, meaning) in KANJI.items()
    )
    # The weights can only learn to trust a dictionary that has some of the development names.
    entries = JMNEDICT + [("", katakana, "surname", name) for name, katakana in surnames()[::3]]
    names = ""
    for number, (kanji, kana, kind, latin) in enumerate(entries, 5_000_000):
        names += f"<entry><ent_seq>{number}</ent_seq>"
        if kanji:
            names += f"<k_ele><keb>{kanji}</keb></k_ele>"
        names += f"<r_ele><reb>{kana}</reb></r_ele><trans><name_type>{kind}</name_type>"
        names += f"<trans_det>{latin}</trans_det></trans></entry>"
    kanjidic = f"<kanjidic2>{KANJIDIC_HEADER}{characters}</kanjidic2>"
    folder.mkdir(exist_ok=True)
    for name, text in zip(FILES, (JMDICT, kanjidic, f"<JMnedict>{names}</JMnedict>"), strict=True):
        (folder / name).write_bytes(gzip.compress(text.encode()))


def write_unidic(folder):
    entries = [",".join([kinds, "*", "*", *forms, *"*" * 17]) for kinds, *forms in UNIDIC]
    folder.mkdir()
    (folder / "sys.dic").write_bytes("\0".join(entries).encode())
