import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core.datafiles.documents import Document, RulesError
from jname.core.rewriting.engine import RuleList, Word
from jname.core.rewriting.notation import EDGE, parse_rule


def run(rules, letters, phonemes=(), origin=""):
    engine = RuleList([parse_rule(rule) for rule in rules])
    return " ".join(s or "0" for s in engine.apply(Word(letters, phonemes, origin), [*letters]))


@pytest.mark.parametrize(
    ("rules", "letters", "sounds"),
    [
        (["e -> 0 / C _ $"], "eke", "e k 0"),
        (["a -> e- / ^ . _ C e"], "kate", "k e- t e"),
        (["sch -> sh"], "bosch", "b o sh 0 0"),
        (["ll -> r"], "alll", "a r 0 l"),
        (["c -> s / _ [eiy]"], "cace", "c a s e"),
        (["w -> v if ends:ski"], "wski", "v s k i"),
        (["w -> v if ends:ski"], "wsky", "w s k y"),
        (["a -> o if english"], "wa", "w a"),
        # A later rule still sees the letter, and can ask for the sound.
        (["l -> r", "e -> a- / _ r $"], "el", "e r"),
        (["l -> r", "e -> a- / _ .=r $"], "el", "a- r"),
        # All matches are found before any is written.
        (["a -> o / .=a _"], "aaa", "a o o"),
        (["a=o -> u", "a -> o"], "a", "o"),
    ],
)
def test_rules(rules, letters, sounds):
    assert run(rules, letters) == sounds


def test_phonemes_and_the_origin_condition():
    rules = ["a{EY1} -> ei", "e -> 0 if english"]
    assert run(rules, "ate", ["EY1", "T", "0"], origin="en") == "ei t 0"
    assert run(["e -> 0 if origin:fr"], "ate", origin="fr") == "a t 0"
    assert run(rules, "ate", origin="fr") == "a t e"
    assert run(rules, "ate") == "a t e"


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("a to b", "expected 'letters -> sound'"),
        ("a -> マ", "'マ' is not a sound"),
        ("a -> o / _ X", "'X' is no class"),
        ("e$ -> 0", "belong in the context"),
        ("a -> o if french", "unknown condition 'french'"),
        ("a -> o / _ [bc", "cannot read"),
    ],
)
def test_a_bad_rule_names_its_line_and_cause(rule, cause):
    document = Document("custom.yaml", f"- a -> o\n- {rule}\n")
    with pytest.raises(RulesError, match=f"custom.yaml, line 2: .*{cause}"):
        RuleList.parse(document.yaml())


def plainly(rules, word):
    """The notation's meaning, one rule and one letter at a time."""

    def at(symbols, i):
        return symbols[i] if 0 <= i < len(symbols) else EDGE

    letters, phonemes, origin = word
    sounds = [*letters]
    for rule in rules:
        if rule.origin not in ("", origin) or not f"^{letters}".endswith(rule.ending):
            continue
        matches = [
            i
            for i in range(len(letters) - rule.width + 1)
            if all(
                (slot.letters is None or at(letters, i + slot.offset) in slot.letters)
                and slot.phoneme in (None, at(phonemes, i + slot.offset))
                and slot.sound in (None, at(sounds, i + slot.offset))
                for slot in rule.slots
            )
        ]
        free = 0
        for i in matches:
            if i >= free:
                free = i + rule.width
                sounds[i:free] = [rule.sound] + [""] * (rule.width - 1)
    return sounds


SLOTS = ["a", "b", "V", ".", "[ab]", ".=a", "b=0", ".=k", ".{A}", "a{B}"]
CONTEXT = st.lists(st.sampled_from([*SLOTS, "$"]), max_size=2).map(" ".join)
FOCUS = st.lists(st.sampled_from(SLOTS), min_size=1, max_size=2).map(" ".join)
IF = st.sampled_from(["", "", "if ends:a", "if ends:^ab", "if origin:fr", "if ends:ba origin:de"])
RULE = st.builds(
    "{} -> {} / {} _ {} {}".format, FOCUS, st.sampled_from("ak0"), CONTEXT, CONTEXT, IF
)


@st.composite
def words(draw):
    letters = draw(st.text("abe", max_size=8))
    phonemes = draw(st.just("") | st.text("AB", min_size=len(letters), max_size=len(letters)))
    return Word(letters, [*phonemes], draw(st.sampled_from(["", "fr", "de"])))


@given(st.lists(RULE.map(parse_rule), max_size=12), words())
def test_the_indexed_engine_does_what_the_notation_says(rules, word):
    assert RuleList(rules).apply(word, [*word.letters]) == plainly(rules, word)
