import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.bot.replies.labels import MAX_LABEL, label, unlabelled
from jname.bot.replies.layout import units

spellings = st.text("マイケルヴー・＝", min_size=1, max_size=150)
names = st.text("Aé-'. ·マ", min_size=1, max_size=100).filter(lambda name: name[0] == "A")


@given(spellings, st.text("aō' -", min_size=1, max_size=200), names)
def test_a_label_fits_and_reads_back_as_its_whole_name(katakana, romaji, name):
    shown = label(katakana, romaji, name, name)
    assert units(shown) <= MAX_LABEL
    assert unlabelled(shown) == (
        f"{name} = {katakana}" if f"{katakana} " in shown[: len(katakana) + 1] else name
    )


@pytest.mark.parametrize("name", ["Michael", "マイケル", "トム Tom", "Gal·la · Puig", "Tom = トム"])
def test_a_name_is_no_label(name):
    assert unlabelled(name) == name
