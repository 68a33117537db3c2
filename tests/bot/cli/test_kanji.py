import re
from pathlib import Path

from jname.core.japanese.ateji import NOTICE


def offered(outcome):
    return re.findall(r"^([一-龥]+) [a-z']+$", outcome.out, re.MULTILINE)


def test_kanji_can_be_swapped_and_put_on_a_card(jname):
    outcome = jname("kanji", "Emma")
    first = offered(outcome)[0]
    assert NOTICE in outcome.out
    swapped = offered(jname("kanji", "Emma", "--swap", "2"))[0]
    assert (swapped[0], swapped[1] == first[1]) == (first[0], False)

    def drawn(*options):
        assert jname("card", "Emma", "-o", "card.png", *options).status == 0
        return Path("card.png").read_bytes()

    assert drawn() != drawn("--kanji") == drawn("--kanji", first) != drawn("--kanji", swapped)
