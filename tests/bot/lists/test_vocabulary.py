import pytest

from jname.bot.lists.vocabulary import Vocabulary
from jname.core import RulesError


def test_the_file_tells_which_brackets_of_a_heading_count(edited_rules):
    edited = Vocabulary(edited_rules("input/headings.yaml", "(first|", "(given|first|"))
    assert Vocabulary().name_heading("Name (given)").part == "name"
    assert edited.name_heading("Name (given)").part == "first"


def test_a_missing_section_is_named(edited_rules):
    with pytest.raises(RulesError, match=r"headings.yaml, line \d+: the key 'aside' is missing"):
        Vocabulary(edited_rules("input/headings.yaml", "\naside:", "\n# aside:"))
