"""Reads the folder of third-party training data, which docs/training.md describes."""

from collections import defaultdict
from hashlib import sha256
from pathlib import Path

from jname.core.datafiles.tsv import read_tsv
from jname.core.result import ENGLISH
from jname.core.training.pairs import read_pairs

ENGLISH_SPLIT = 500  # English names for testing, and as many again for development
PEOPLE_PER_PERCENT = 2_500_000  # in the 1990 census
# How many Americans weigh as much as one bearer in Wikipedia. A surname counts for less, since
# many keep their foreign sound.
PER_GIVEN_NAME, PER_SURNAME = 75, 200


class Data:
    """Wikidata's pairs and the English ones, each in their fixed splits."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.train, self.development, self.test = (
            read_pairs(folder / "wikidata" / f"wd_katakana_{share}") for share in (64, 16, 20)
        )
        english = read_pairs(folder / "english" / "converter_names.tsv")
        english.sort(key=lambda pair: sha256(pair.name.encode()).digest())
        self.english = [pair._replace(language=ENGLISH) for pair in english]
        self.english_test = self.english[:ENGLISH_SPLIT]
        self.english_development = self.english[ENGLISH_SPLIT : 2 * ENGLISH_SPLIT]

    def english_use(self) -> dict[str, float]:
        """Return how common each name is in the US, as a number of bearers in Wikipedia."""
        use: dict[str, float] = defaultdict(float)
        scales = {"given_names": 1 / PER_GIVEN_NAME, "surnames": PEOPLE_PER_PERCENT / PER_SURNAME}
        for kind, scale in scales.items():
            _header, *rows = read_tsv(self._folder / f"popularity/us_{kind}.tsv")
            for row in rows:
                with row.blamed("expected a name, a tab and a number"):
                    name, count, *_ = row.cells()
                    use[name.lower()] += float(count) * scale
        return {name: amount for name, amount in use.items() if amount >= 1}
