import pytest

from jname.core.datafiles.documents import RULES
from jname.core.origin.countries import Countries


@pytest.mark.parametrize(
    ("old", "new", "typed"),
    [("^the |", "^the |^la |", "la France"), ("[人,", "[人, 出身,", "フランス出身")],
)
def test_the_file_tells_what_may_stand_beside_a_countrys_name(edited_rules, old, new, typed):
    assert Countries(RULES).get(typed) is None
    assert Countries(edited_rules("input/countries.yaml", old, new)).get(typed).code == "FR"
