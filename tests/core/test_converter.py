import shutil
import subprocess
import sys
import unicodedata
from itertools import count, islice
from pathlib import Path

import pytest

from jname.core import Converter, Document, Result, RulesError, Source, UnreadableName
from jname.core.datafiles.documents import RULES
from jname.core.guessing.guesser import Guesser

CASES = (Path(__file__).parents[1] / "cases/typed_names.tsv").read_text("utf-8").splitlines()[1:]


def customised(text):
    return Converter(custom=[Document("custom.yaml", text)])


@pytest.mark.parametrize("row", CASES)
def test_typed_names(converter, row):
    text, accepted, lang = [*row.split("\t"), None][:3]
    for form in ("NFC", "NFD"):
        try:
            answer = converter.convert(unicodedata.normalize(form, text), lang=lang).katakana
        except UnreadableName:
            answer = "!error"
        assert answer in accepted.split("|")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  ", "empty"),
        ("12345", "digits"),
        ("🎉", "emoji"),
        ("សុខា", "Khmer.*Latin"),
        ("አበበ", "Ethiopic.*Latin"),
        ("a" * 101, "100 characters"),
        ("é" * 10**6, "100 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_its_cause(converter, text, cause):
    with pytest.raises(UnreadableName, match=cause):
        converter.convert(text)


def test_the_limit_counts_letters_whatever_their_unicode_form(converter):
    name = " ".join(["José"] * 20)
    assert len(converter.convert(unicodedata.normalize("NFD", name)).parts) == 20


@pytest.mark.parametrize(
    ("text", "lang", "said"),
    [
        ("dark_wolf99", None, "99"),
        ("Emma (she/her)", None, "she/her"),
        ("Ali علي", None, "علي"),
        ("Abebe አበበ", None, "Ethiopic"),
        ("ーエマ", None, "ー"),
        ("Smith", "ja", "Japanese"),
    ],
)
def test_notes_say_what_was_not_used(converter, text, lang, said):
    (note,) = converter.convert(text, lang=lang).notes
    assert said in note


@pytest.mark.parametrize(
    ("text", "katakana"), [("darkwolf99", "ダークウルフ"), ("silverfox", "シルバーフォックス")]
)
def test_a_run_together_handle_is_read_from_its_words(converter, text, katakana):
    assert converter.kana.twins.with_b(converter.convert(text).katakana) == katakana


def test_ornaments_need_no_note(converter):
    assert converter.convert("✨ «Emma» ✨").notes == ()


@pytest.mark.parametrize(
    "typed", ["Mary Jane", " MARY  jane ", "Ｍａｒｙ\u3000Ｊａｎｅ", "mary_jane 🎉"]
)
def test_an_override_matches_however_the_name_is_typed(converter, typed):
    result = converter.convert(typed, overrides={converter.key("Mary Jane"): "メリジェン"})
    assert (result.katakana, result.source) == ("メリジェン", Source.CUSTOM)


@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("Emma", "Emma Smith", "ポチ・スミス"),
        ("Emma", "Smith-Emma", "スミス＝ポチ"),
        ("Mary-Jane", "Mary–Jane Smith", "ポチ・スミス"),
        ("O'Brien", "John O’BRIEN", "ジョン・ポチ"),
        ("A.J.", "A.J. Smith", "ポチ・スミス"),
        ("Lukasz", "Łukasz", "ポチ"),
        ("محمد", "محمد", "ポチ"),
        ("Emma1", "Emma2", "エマ"),
        ("René", "Emma", "エマ"),
    ],
)
def test_an_override_answers_for_its_part(converter, name, typed, expected):
    assert converter.convert(typed, overrides={converter.key(name): "ポチ"}).katakana == expected


def test_keys_tell_other_scripts_names_apart(converter):
    assert converter.key("मीना") != converter.key("मोना")


def test_overrides_beat_custom_names_which_beat_hints():
    converter = customised("names:\n  JEAN: じゃんぬ\n  Nolan: nooran sama")
    assert converter.convert("Jean", lang="fr").katakana == "ジャンヌ"
    assert converter.convert("Nolan").katakana == "ノーラン・サマ"
    assert converter.convert("Jean", overrides={"jean": "ポチ"}).katakana == "ポチ"


@pytest.mark.parametrize("second", ["Bob: xyz", "EMMA: エンマ", "Bob: ーボブ"])
def test_a_bad_custom_name_is_blamed_on_its_line(second):
    with pytest.raises(RulesError, match=r"custom\.yaml, line 3"):
        customised(f"names:\n  Emma: エマ\n  {second}")


def test_custom_rules_reach_languages_and_respellings():
    converter = customised("rules:\n  - v -> b")
    assert converter.convert("X", sounds="NEEV").katakana == "ニーブ"
    assert converter.convert("Việt", dictionary=False).katakana == "ビエット"


def test_an_operators_dictionary_beats_every_shipped_one(tmp_path):
    path = tmp_path / "club.tsv"
    path.write_text(
        "Xiaoming\tショウメイ\nLukasz\tルーカス\nAbe\tアーベ\nJean\tジェーン\n", "utf-8"
    )
    converter = Converter(dictionaries=[path])
    names = ["Xiaoming", "Łukasz", "Daisuke Abe"]
    assert [r.katakana for r in converter.convert_many(names)] == [
        "ショウメイ",
        "ルーカス",
        "ダイスケ・アーベ",
    ]
    assert converter.convert("Jean", lang="fr").katakana == "ジェーン"


@pytest.mark.parametrize(
    ("text", "lang"),
    [("Michael", None), ("Seán", None), ("Иван", None), ("Park", "ko"), ("Ty", "en")],
)
def test_no_list_answers_without_the_dictionary(converter, text, lang):
    (part,) = converter.convert(text, lang=lang, dictionary=False).parts
    assert all(reading.source is not Source.DICTIONARY for reading in part.readings)


@pytest.mark.parametrize("text", ["Victor Vance", "Jean Michael Stephen", "Vavrovic", "Иванов"])
def test_alternatives_are_few_and_differ_by_more_than_v_and_b(converter, text):
    with_b = converter.kana.twins.with_b
    spellings = [with_b(spelling.katakana) for spelling in converter.convert(text).spellings]
    assert 1 < len(set(spellings)) == len(spellings) <= 5


def test_an_alternative_is_a_whole_name_and_carries_its_language(converter):
    alternatives = converter.convert("Jean Smith").alternatives
    assert ("ジャン・スミス", "jan sumisu", Source.DICTIONARY, "fr") in [
        a[:4] for a in alternatives
    ]


def test_a_names_source_is_that_of_its_weakest_part(converter):
    assert converter.convert("Emma Xhoughzcew").source is Source.UNSURE


@pytest.mark.parametrize(
    ("text", "katakana"),
    [
        ("まいける", "マイケル"),
        ("ｼﾞｮｰ ｽﾐｽ", "ジョー・スミス"),
        ("Homma", "ホンマ"),
        ("Nōran", "ノーラン"),
        ("ken’ya", "ケンヤ"),
        ("mearii-jeen", "メアリー＝ジェーン"),
        ("メアリー＝ジェーン・スミス", "メアリー＝ジェーン・スミス"),
    ],
)
def test_a_given_spelling(converter, text, katakana):
    assert converter.spelling(text).katakana == katakana


@pytest.mark.parametrize(
    "text", ["", "Michael", "山田", "マイケル2", "ーア", "ッ", "ア" * 101, "-"]
)
def test_a_bad_given_spelling(converter, text):
    with pytest.raises(UnreadableName):
        converter.spelling(text)


def test_many_names_share_one_guess_and_match_single_conversions(converter, monkeypatch):
    texts = ["Blorfington", "123", "Emma Blorfington", "Snerdly"]
    singles = [converter.convert(text).katakana for text in texts if text != "123"]
    calls, guess = [], Guesser.guess
    monkeypatch.setattr(Guesser, "guess", lambda s, asked: calls.append(asked) or guess(s, asked))
    outcomes = [*converter.convert_many(texts)]
    assert isinstance(outcomes.pop(1), UnreadableName)
    assert [outcome.katakana for outcome in outcomes] == singles
    assert [[q.text for q in asked] for asked in calls] == [["blorfington"] * 2 + ["snerdly"]]


def test_an_unforeseen_fault_costs_only_its_own_name(converter, monkeypatch, caplog):
    guess = Guesser.guess

    def faulty(self, asked):
        if any(question.text == "snerdly" for question in asked):
            raise KeyError(asked)
        return guess(self, asked)

    monkeypatch.setattr(Guesser, "guess", faulty)
    outcomes = converter.convert_many(["Blorfington", "Snerdly", "Emma"])
    assert [*map(type, outcomes)] == [Result, UnreadableName, Result]
    assert "KeyError" in caplog.text and "snerdly" not in caplog.text.lower()


def test_many_names_are_read_lazily(converter):
    endless = (f"Emma{i}" for i in count())
    assert all(isinstance(r, Result) for r in islice(converter.convert_many(endless), 600))


def test_explain_cites_the_file_whose_rules_read_each_part(converter):
    (_, _, initial), (part, mix, pinyin) = converter.explain("J. Zhouming")
    assert initial is None and next(iter(mix)) == "zh"
    assert pinyin.katakana == part.readings[0].katakana
    assert {firing.rule.file for firing in pinyin.firings} == {"zh.yaml"}
    ((part, _, respelt),) = converter.explain("Siobhan", sounds="shi-VAWN")
    assert (part.text, respelt.firings[0].rule.file) == ("Siobhan", "respelling.yaml")


def test_a_well_known_name_loads_no_guesser_and_few_languages():
    script = """
import sys
from jname.core import Converter
converter = Converter()
converter.convert("John Smith")
print("onnxruntime" in sys.modules, len(converter._pipeline.languages._read) > 5)"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"False"] * 2


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RULES, tmp_path / "rules")


def test_a_new_language_is_one_file(folder):
    (folder / "languages/fy.yaml").write_text("name: Frisian\nrules:\n  - ij -> ei\n")
    converter = Converter(folder)
    assert converter.check()["languages"] == len(Converter().languages) + 1
    assert converter.convert("Mijs", lang="frisian").katakana == "メイス"


@pytest.mark.parametrize(
    "line",
    [
        "rules: [a => b]",
        "variants: [a -> ア]",
        "fits: '('",
        "names: {a: b}",
        "hyphens: no",
        "nam: x",
    ],
)
def test_check_finds_a_fault_in_any_part_of_a_language(folder, line):
    (folder / "languages/nl.yaml").write_text(f"name: Dutch\n{line}\n", "utf-8")
    with pytest.raises(RulesError, match=r"nl\.yaml, line 2"):
        Converter(folder).check()


def test_a_rule_added_to_the_clean_up_reaches_every_guess(folder):
    path = folder / "japanese/phonotactics.yaml"
    text = path.read_text("utf-8").replace("consonants:\n", "consonants:\n  - [m, p, a test]\n")
    path.write_text(text, "utf-8")
    assert Converter(folder).convert("Mamama", dictionary=False).katakana.startswith("パ")


def test_a_custom_rule_can_ask_for_an_origin():
    converter = customised("rules:\n  - k -> p / ^ _ if origin:fi")
    assert converter.convert("Kuusamaa", lang="fi").katakana.startswith("プ")
    assert converter.convert("Kuusamaa", lang="et").katakana.startswith("ク")


@pytest.mark.parametrize(
    ("rules", "cause"),
    [(["a" * 300 + " -> o"], "limit is 200 characters"), (["a -> o"] * 1001, "limit is 1,000")],
    ids=["long", "many"],
)
def test_custom_rules_have_limits(rules, cause):
    with pytest.raises(RulesError, match=cause):
        customised("rules:" + "".join(f"\n  - {rule}" for rule in rules))


def test_spaces_in_a_rule_cost_nothing():
    [rule] = customised(f"rules:\n  - a{' ' * 50_000}b -> o").custom_rules.rules
    assert rule.text == "a b -> o"


def test_a_respelling_uses_no_list_without_the_dictionary(converter):
    asked = {"text": "Michael", "sounds": "MY-kul"}
    assert converter.convert(**asked).katakana == "マイケル"
    assert converter.convert(**asked, dictionary=False).katakana != "マイケル"
