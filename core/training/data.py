"""The folder of third-party training data, and its fixed splits."""

from hashlib import sha256
from pathlib import Path

from jname.core.training.pairs import read_pairs
from jname.core.training.popularity import popular_names

ENGLISH_SPLIT = 500


class Data:
    def __init__(self, folder: Path) -> None:
        self.train, self.development, self.test = (
            read_pairs(folder / "wikidata" / f"wd_katakana_{share}") for share in (64, 16, 20)
        )
        english = read_pairs(folder / "english" / "converter_names.tsv")
        self.english = sorted(english, key=lambda pair: sha256(pair.name.encode()).digest())
        self.english_test = self.english[:ENGLISH_SPLIT]
        self.english_development = self.english[ENGLISH_SPLIT : 2 * ENGLISH_SPLIT]
        self.popular = popular_names(
            folder / "popularity" / "us_given_names.tsv", folder / "popularity" / "us_surnames.tsv"
        )
