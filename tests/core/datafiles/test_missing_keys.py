import re

import pytest

from jname.core import Converter, RulesError
from jname.core.datafiles.documents import RULES


@pytest.mark.parametrize(
    ("file", "key"),
    [
        ("japanese/kana.yaml", "syllables"),
        ("japanese/phonotactics.yaml", "consonants"),
        ("japanese/phonotactics.yaml", "stranded"),
        ("input/input.yaml", "degrees"),
        ("scripts/tamil.yaml", "languages"),
        ("languages/fr.yaml", "name"),
    ],
)
def test_a_missing_section_is_named(edited_rules, file, key):
    section = re.search(rf"^{key}:.*\n( .*\n)*", (RULES / file).read_text("utf-8"), re.M)[0]
    with pytest.raises(RulesError, match=rf"\.yaml, line \d+: the key '{key}' is missing"):
        Converter(edited_rules(file, section, "")).check()
