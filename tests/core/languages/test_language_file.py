from pathlib import Path

import pytest

from jname.core.datafiles.documents import RULES
from jname.core.training.corpus import plain_languages

CASES = Path(__file__).parents[2] / "cases/language_rules"
CODES = sorted(path.stem for path in RULES.glob("languages/*.yaml"))


@pytest.fixture(scope="module")
def languages():
    return plain_languages(RULES)


@pytest.mark.parametrize("code", [code for code in CODES if code != "en"])
def test_rules(languages, code):
    language = languages[code]
    rows = (CASES / f"{code}.tsv").read_text("utf-8").splitlines()[1:]
    wanted = dict(row.split("\t") for row in rows)
    assert len(wanted) >= 5 and all(map(language.fits, wanted))
    assert {word: language.read(language.word(word))[0] for word in wanted} == wanted


@pytest.mark.parametrize(
    ("code", "typed", "listed"),
    [("de", "mueller", "müller"), ("de", "muller", "müller"), ("cs", "jiri", "jiří")],
)
def test_a_listed_name_is_found_as_passports_write_it(languages, code, typed, listed):
    names = languages[code].names
    assert names.get(typed) == names.get(listed) != []
