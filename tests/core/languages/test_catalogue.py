import pytest

from jname.core import UnreadableName
from jname.core.datafiles.documents import RULES
from jname.core.training.corpus import plain_languages


@pytest.mark.parametrize("text", ["fr", "FR", " French ", "français", "fr-CA", "fr_FR"])
def test_a_language_has_many_names(converter, text):
    assert converter.language(text) == "fr"


def test_no_name_stands_for_two_languages():
    languages = plain_languages(RULES)
    names = [n.casefold() for each in languages.values() for n in {each.name, *each.aliases}]
    assert [name for name in names if names.count(name) > 1 or name in languages] == []


def test_an_unknown_language_gets_the_list_and_no_guess(converter):
    with pytest.raises(UnreadableName, match=r"'Hausa'\. Use one of: .*ko \(Korean\)") as refusal:
        converter.language("Hausa")
    assert "mean" not in str(refusal.value)
