"""The folder of third-party training data, and its fixed splits."""

from hashlib import sha256
from pathlib import Path

from jname.core.datafiles.documents import Document
from jname.core.result import ENGLISH
from jname.core.training.pairs import read_pairs

ENGLISH_SPLIT = 500
PEOPLE_PER_PERCENT = 2_500_000  # in the 1990 census
# How many Americans weigh as much as one bearer in Wikipedia. A surname counts for less, since
# many keep their foreign sound.
PER_GIVEN_NAME, PER_SURNAME = 75, 200


class Data:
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
        """How common each name is in the US, as a number of bearers in Wikipedia."""
        use: dict[str, float] = {}
        scales = {"given_names": 1 / PER_GIVEN_NAME, "surnames": PEOPLE_PER_PERCENT / PER_SURNAME}
        for kind, scale in scales.items():
            rows = Document.read(self._folder / f"popularity/us_{kind}.tsv").text.splitlines()
            for row in rows[1:]:
                name, count, *_ = row.lower().split("\t")
                use[name] = use.get(name, 0) + float(count) * scale
        return {name: amount for name, amount in use.items() if amount >= 1}
