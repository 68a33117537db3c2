from jname.core.datafiles.documents import RULES
from jname.core.training.corpus import plain_languages
from jname.core.training.tables.japanese_names import hidden_readings

BEARERS = {"kousuke": 9, "inoue": 9}


def test_the_language_file_tells_which_long_vowels_romaji_hides(edited_rules):
    no_exceptions = edited_rules("languages/ja.yaml", "(?!e$|chi$)", "")
    assert dict(hidden_readings(plain_languages(RULES)["ja"], BEARERS)) == {"kosuke": "コウスケ"}
    assert dict(hidden_readings(plain_languages(no_exceptions)["ja"], BEARERS)) == {
        "kosuke": "コウスケ",
        "inoe": "イノウエ",
    }
