import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core import UnreadableName
from jname.core.datafiles.documents import RULES
from jname.core.japanese.kana import Kana
from jname.core.parsing.parser import Parser
from jname.core.result import Fields

PARSER = Parser(RULES, Kana())
CASES = (Path(__file__).parents[2] / "cases/name_parts.tsv").read_text("utf-8").splitlines()[1:]


def roles(typed):
    return " ".join(f"{token.text}:{token.role[0]}" for token in PARSER.parse(typed).tokens)


@pytest.mark.parametrize("row", CASES)
def test_name_parts(converter, row):
    text, accepted = row.split("\t")
    assert converter.convert(text).katakana in accepted.split("|")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Emma", "Emma:g"),
        ("Dr Smith", "Dr:t Smith:f"),
        ("Dr. Ana Maria de la Cruz Jr.", "Dr:t Ana:g Maria:m de:f la:f Cruz:f Jr:s"),
        ("José Ortega y Gasset", "José:g Ortega:f y:f Gasset:f"),
        ("Mark St. John", "Mark:g St:f John:f"),
        ("Md Rahman", "Md:g Rahman:f"),
        ("DUPONT Jean Paul", "DUPONT:f Jean:g Paul:m"),
        ("Ana GARCÍA RUIZ", "Ana:g GARCÍA:f RUIZ:f"),
        ("JP Smith", "JP:g Smith:f"),
        ("HALE JR, MARTIN G", "MARTIN:g G:m HALE:f JR:s"),
        ("Berg, Anna van den", "Anna:g van:f den:f Berg:f"),
        ("DO, THI VAN", "THI:g VAN:m DO:f"),
        ("Peter W. Holt, V", "Peter:g W.:m Holt:f V:s"),
        ("Holt, V", "V:g Holt:f"),
        ("Smith, JR", "JR:g Smith:f"),
        ("Holt, Peter J.D.", "Peter:g J.D.:m Holt:f"),
        ("Nguyen, Ba", "Ba:g Nguyen:f"),
        ("NGUYEN VAN, BA", "BA:g NGUYEN:f VAN:f"),
        ("Daniel MA", "Daniel:g MA:f"),
        ("CHIDI PETER MBA", "CHIDI:g PETER:m MBA:f"),
        (Fields("Mary Jane", "Ann", "Hale Jr."), "Mary:g Jane:g Ann:m Hale:f Jr:s"),
        (Fields("Anna", "van den", "Berg"), "Anna:g van:f den:f Berg:f"),
        (Fields("MD", "", "Hossain Khan"), "MD:g Hossain:f Khan:f"),
        (Fields("Peter", "", "Holt, PhD"), "Peter:g Holt:f"),
        (Fields("FNU", "", "Sukarno"), "Sukarno:f"),
    ],
)
def test_roles(typed, expected):
    assert roles(typed) == expected


def test_kana_in_a_field_spells_that_field():
    tokens = PARSER.parse(Fields("Niamh (ニーヴ)", "", "Smith")).tokens
    assert [[reading.katakana for reading in token.fixed] for token in tokens] == [["ニーヴ"], []]


def test_only_a_comma_or_fields_state_the_parts():
    names = ["Hale, Martin", Fields("Martin", "", "Hale"), "Martin Hale", "Martin Hale, Jr."]
    assert [PARSER.parse(name).parted for name in names] == [True, True, False, False]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Peter Holt, M.D.", "M.D"),
        ("[JP/EN] Sam", "[JP/EN]"),
        ("Alex | N4", "N4"),
        ("Lane (Cole), Susan", "(Cole)"),
        ("Emma \ud83d", "a broken character"),
        ("Jos\ufffd", "a broken character"),
    ],
)
def test_what_is_left_out_is_named(text, left_out):
    assert PARSER.parse(text).notes() == (f"Left out: {left_out}.",)


def test_half_of_an_emoji_is_never_passed_on(converter):
    assert converter.convert("Emma\ud83d").input == "Emma\ufffd"
    with pytest.raises(UnreadableName, match="broken character"):
        converter.convert("\ud83d")


def test_a_new_rule_reaches_the_plainest_name(tmp_path):
    file = shutil.copytree(RULES / "input", tmp_path / "input") / "input.yaml"
    rules = file.read_text("utf-8").replace("rewrites:\n", "rewrites:\n  - [Bill, William]\n")
    file.write_text(rules.replace("omitted:\n", "omitted:\n  - Intern\n"), "utf-8")
    assert Parser(tmp_path, Kana()).parse("Bill Smith Intern").written == "William Smith"


WORDS = ["Xx", "Emma", "EMMA", "de", "Jr", "MD", "Mc", "Smith", "IJsbrand", "Дима", "トム"]


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=4))
def test_spacing_around_a_name_never_matters_and_its_key_is_the_parsers(words):
    text = " ".join(words)
    name = PARSER.parse(text)
    assert name[1:] == PARSER.parse(f" {text}\u3000")[1:]
    assert name.key == PARSER.key(text)
