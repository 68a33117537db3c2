import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.core import Converter, Query, Source, UnreadableName
from jname.core.datafiles.documents import RULES, RulesError
from jname.core.japanese.kana import Kana
from jname.core.parsing.characters import TRANSCRIBED

TWINS = Kana().twins
CASES = (Path(__file__).parents[2] / "cases/scripts.tsv").read_text(encoding="utf-8").splitlines()
LETTERS = "".join(TRANSCRIBED.values()) + "王田林々子ノәқъa' ,()-"


def bare(katakana):
    return re.sub("[・＝]", "", TWINS.with_b(katakana))


def latin(converter, text, **hints):
    [fields] = converter.candidates([Query(text, **hints)], dictionary=True)
    return " ".join(field.word.token.word for field in fields)


@pytest.mark.parametrize("case", [case for case in CASES if not case.startswith("#")])
def test_names_in_their_own_scripts(converter, case):
    text, accepted, *hint = case.split("\t")
    answer = converter.convert(text, lang=hint[0] if hint else None).katakana
    assert bare(answer) in bare(accepted).split("|")


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("कमला मनमोहन", "kamla manmohan"),
        ("नरेंद्र कृष्ण सिंह", "narendra krishna singh"),
        ("ज़ोया ख़ान", "zoya khan"),
        ("বিশ্বাস", "biswas"),
        ("ਗੁਰਪ੍ਰੀਤ ਸਿੱਧੂ", "gurpreet sidhu"),
        ("தினேஷ் குமார்", "dinesh kumar"),
        ("వెంకటేష్ రావు", "venkatesh rao"),
        ("ಮಂಜುನಾಥ", "manjunath"),
        ("മോഹൻലാൽ", "mohanlal"),
        ("ประยุทธ์ จันทร์โอชา", "prayut chanocha"),
        ("เจริญ แก้ว", "charoen kaeo"),
        ("Սևակ Փաշինյան", "sevak pashinyan"),
        ("ᲜᲘᲜᲝ ბერიძე", "nino beridze"),
        ("Ўткир Ҳошимов", "otkir hoshimov"),
        ("نور الدين الحداد", "noureddine al haddad"),
        ("رضائی", "rezaei"),
        ("حسن زاده", "hassanzadeh"),
        ("בן-גוריון", "ben gurion"),
        ("曾国藩", "zeng guofan"),
        ("单田芳", "shan tianfang"),
        ("欧阳娜娜", "ouyang nana"),
        ("吕西安", "lü xi-an"),
    ],
)
def test_latin_forms(converter, text, letters):
    assert latin(converter, text) == letters


@pytest.mark.parametrize(
    ("text", "hints", "language"),
    [
        ("محمد", {}, "ar"),
        ("محمد", {"locale": "fa"}, "fa"),
        ("محمد", {"country": "Pakistan"}, "ur"),
        ("پرویز رستمی", {}, "fa"),
        ("بھٹو", {}, "ur"),
        ("Әлия", {}, "kk"),
        ("Ерлан", {"country": "KZ"}, "kk"),
        ("Иван", {"locale": "kk"}, "ru"),
        ("陳大文", {}, "zh"),
        ("陳大文", {"country": "Hong Kong"}, "yue"),
        ("林", {}, "ja"),
        ("林", {"locale": "zh-TW"}, "zh"),
        ("田中", {"locale": "zh-CN"}, "ja"),
        ("森健太", {"locale": "zh-CN"}, "ja"),
        ("林健太", {"locale": "zh-CN"}, "ja"),
        ("林美玲", {"locale": "zh-TW"}, "zh"),
        ("浩宇", {"country": "China"}, "zh"),
        ("馬", {}, "zh"),
        ("వెంకటేష్", {}, ""),  # Telugu is read by Tamil's rules, but is not called Tamil.
    ],
)
def test_the_script_and_the_hints_tell_the_language(converter, text, hints, language):
    assert converter.convert(text, **hints).language == language


@pytest.mark.parametrize("text", ["جلعود", "زخروپ", "בלצרוק"])
def test_guessed_vowels_are_doubtful_and_invite_the_latin_spelling(converter, text):
    result = converter.convert(text)
    assert result.doubtful and result.source is Source.UNSURE
    assert "Latin letters" in result.notes[0]


def test_a_listed_name_is_no_guess(converter):
    result = converter.convert("محمد")
    assert (result.source, result.notes) == (Source.DICTIONARY, ())


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Ahmed أحمد", "Ahmed"),
        ("سمير (Sameer)", "Sameer"),
        ("Wang Xiaoming 王小明", "Wang Xiaoming"),
        ("Tom 汤姆", "Tom"),
        ("ღEmmaღ", "Emma"),
        ("珍宝丸 (ちんぽうまる)", "チンポウマル"),
        ("محمد | Admin", "محمد"),
        ("محمد Khan", "محمد Khan"),
        ("Ken 田中", "Ken 田中"),
    ],
)
def test_a_name_in_two_scripts_is_read_once(converter, text, read):
    assert " ".join(part.text for part in converter.convert(text).parts) == read


@pytest.mark.parametrize(
    ("text", "corrected", "spelt"),
    [
        ("राहुल कमल", "राहुल", "ポチ・カマル"),
        ("田中珍宝丸", "田中珍宝丸", "ポチ"),
        ("田中 珍宝丸", "珍宝丸", "タナカ・ポチ"),
        ("Әлия Иванова", "Әлия", "ポチ・イワノワ"),
    ],
)
def test_corrections_are_kept_under_the_names_own_script(converter, text, corrected, spelt):
    assert converter.convert(text, overrides={converter.key(corrected): "ポチ"}).katakana == spelt


@given(st.from_regex(f"[{LETTERS}]{{1,12}}", fullmatch=True))
def test_any_text_in_these_scripts_is_spelt_or_refused(converter, text):
    try:
        assert re.fullmatch("[ァ-ー＝]+", converter.convert(text).katakana)
    except UnreadableName as error:
        assert str(error)


def test_a_latin_name_opens_no_file_of_a_script():
    program = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from jname.core import Converter
converter = Converter()
for name in ("José", "कमल"):
    converter.convert(name)
    print(sum(path.endswith(("indic.yaml", "han_names.tsv", "arabic.yaml")) for path in opened))
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"0", b"1"]


@pytest.mark.parametrize(
    ("file", "added", "cause"),
    [
        ("names/he.tsv", "דוד David", r"names/he.tsv, line \d+"),
        ("indic.yaml", "like: northern", "circle"),
        ("georgian.yaml", "before: [['(', '']]", r"georgian.yaml, line \d+: bad regular"),
    ],
)
def test_a_fault_in_a_scripts_file_is_found_by_the_check(tmp_path, file, added, cause):
    folder = shutil.copytree(RULES, tmp_path / "rules")
    with (folder / "scripts" / file).open("a", encoding="utf-8") as text:
        text.write(f"{added}\n")
    with pytest.raises(RulesError, match=cause):
        Converter(folder).check()


def test_a_word_that_only_starts_with_kana_spells_no_other(converter):
    assert converter.convert("ケン-A Ύ").katakana.startswith("ケン＝エイ・")
