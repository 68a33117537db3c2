import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.bot.replies.buttons import MAX_ARGUMENT, Stale
from jname.bot.replies.packing import pack, unpack

KANA = [*map(chr, range(ord("ァ"), ord("ー") + 1)), "＝"]
WORD = st.text(KANA, min_size=1, max_size=8)


def spelling(seed, length):
    return "".join(random.Random(seed).choices(KANA, k=length))


@given(st.integers(1, 500), st.lists(st.tuples(st.integers(0, 500), WORD), max_size=2))
def test_a_spelling_of_any_length_with_two_other_words_is_carried(length, changes):
    other = shown = spelling(length, length)
    for at, word in changes:
        other = other[:at] + word + other[at + 5 :]
    packed = pack(other, shown)
    assert len(packed.encode()) <= MAX_ARGUMENT
    assert unpack(packed, shown, []) == other


def test_a_long_and_unlike_spelling_is_found_again_or_refused():
    shown, other = spelling(1, 100), spelling(2, 100)
    assert unpack(pack(other, shown), shown, [shown, other]) == other
    with pytest.raises(Stale):
        unpack(pack(other, shown), shown, [shown])


def test_a_button_never_gives_another_spelling_once_its_message_has_changed():
    shown = spelling(1, 100)
    with pytest.raises(Stale):
        unpack(pack(shown + "ン", shown), spelling(2, 100), [])
