import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.bot.replies.buttons import MAX_ARGUMENT, Stale
from jname.bot.replies.packing import pack, unpack

KANA = [*map(chr, range(ord("ァ"), ord("ー") + 1)), "＝"]


@given(st.text(KANA, min_size=1, max_size=MAX_ARGUMENT))
def test_a_spelling_that_fits_is_carried_whole(katakana):
    assert len(pack(katakana).encode()) <= MAX_ARGUMENT
    assert unpack(pack(katakana), []) == katakana


@given(st.text(KANA, min_size=MAX_ARGUMENT + 1, max_size=500))
def test_a_longer_one_is_found_again_or_refused(katakana):
    packed, other = pack(katakana), katakana + "ン"
    assert len(packed.encode()) <= MAX_ARGUMENT
    assert unpack(packed, [other, katakana]) == katakana
    with pytest.raises(Stale):
        unpack(packed, [other])
