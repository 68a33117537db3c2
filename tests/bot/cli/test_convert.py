import json
import select
import signal

import pytest


def records(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


def answer(process):
    assert select.select([process.stdout], [], [], 60)[0], "no answer came"
    return process.stdout.readline().decode()


def test_each_name_gets_a_line(jname):
    status, out, err = jname("convert", "Michael", "John Smith")
    first, second = (line.split("\t") for line in out.splitlines())
    assert first[:2] == ["マイケル", "maikeru"]
    assert first[2].startswith("dictionary")
    assert (status, second[0], err) == (0, "ジョン・スミス", "")


def test_an_unreadable_name_fails_and_keeps_its_place(jname):
    status, out, err = jname("convert", "123", "Emma")
    assert (status, [line.split("\t")[0] for line in out.splitlines()]) == (1, ["", "エマ"])
    assert err.startswith("jname: '123': ")


def test_json_has_exactly_the_documented_keys(jname):
    outcome = jname("convert", "--json", "Andrea", "")
    good, bad = records(outcome)
    assert [*good] == [
        *["input", "katakana", "romaji", "source", "language", "confidence", "doubtful"],
        *["alternatives", "parts", "warnings"],
    ]
    assert {tuple(other) for other in good["alternatives"]} == {("katakana", "romaji", "language")}
    assert {"text", "katakana", "language", "confidence", "doubtful"} <= good["parts"][0].keys()
    assert good["katakana"] not in [other["katakana"] for other in good["alternatives"]]
    assert (outcome.status, good["source"], [*bad]) == (0, "dictionary", ["input", "error"])


def test_a_rude_word_is_warned_of(jname):
    [record] = records(jname("convert", "--json", "げり"))
    assert record["warnings"] == [
        {"part": "ゲリ", "word": "ゲリ", "kind": "comical", "instead": "ゲリー"}
    ]
    assert "Writing ゲリー avoids that." in jname("convert", "げり").err


def test_a_country_and_the_word_in_doubt(jname):
    [record] = records(jname("convert", "--json", "--country", "Brazilian", "João Xhoughzcew"))
    assert (record["katakana"][:5], record["language"]) == ("ジョアン・", "pt")
    assert record["doubtful"] and [part["doubtful"] for part in record["parts"]] == [False, True]


def test_every_input_line_gets_one_output_line(jname):
    stdin = b"\xef\xbb\xbfEmma\r\n\nJos\xe9\n" + "1\u2028\x852\n".encode() + b"a" * 200_000
    lines = records(jname("convert", "--json", "-", "Nolan", stdin=stdin))
    inputs = ["Emma", "", "Jos\ufffd", "1\u2028\x852", "a" * 200_000, "Nolan"]
    assert [line["input"] for line in lines] == inputs
    assert [line.get("katakana") for line in lines] == ["エマ", None, None, None, None, "ノーラン"]
    assert "UTF-8" in lines[2]["error"]


def test_a_letter_may_straddle_two_reads(jname):
    lines = records(jname("convert", "--json", "-", stdin="エマ\n".encode() * 10_000))
    assert [line["input"] for line in lines] == ["エマ"] * 10_000


def test_what_was_left_out_is_said_beside_the_json(jname):
    outcome = jname("convert", "--json", "Emma99")
    assert records(outcome)[0]["katakana"] == "エマ"
    assert outcome.err.count("99") == 2


@pytest.mark.parametrize(
    ("arguments", "key", "expected"),
    [
        (["Nolan", "--macrons"], "romaji", "nōran"),
        (["Jean", "--lang", "French"], "katakana", "ジャン"),
        (["Siobhan", "--sounds", "EM-ma"], "katakana", "エマ"),
    ],
)
def test_options(jname, arguments, key, expected):
    assert records(jname("convert", "--json", *arguments))[0][key] == expected


@pytest.mark.parametrize("ranker", [[], ["--no-ranker"]])
def test_no_dictionary_guesses(jname, ranker):
    (line,) = records(jname("convert", "--json", "--no-dictionary", *ranker, "Michael"))
    assert line["source"] in ("guess", "unsure")


def test_forms(jname):
    assert "\n  bank: ｼﾞﾖ-ﾝｽﾞ (7 characters)\n" in jname("convert", "--forms", "Jones").out
    (line,) = records(jname("convert", "--forms", "--json", "Jones"))
    assert line["forms"]["hiragana"] == "じょーんず"


def test_each_answer_comes_before_the_next_line_in_any_locale(start):
    process = start("convert", "--json", "-", PYTHONIOENCODING="ascii")
    for name, katakana in [("Emma", "エマ"), ("Nolan", "ノーラン")]:
        process.stdin.write(f"{name}\n".encode())
        process.stdin.flush()
        assert json.loads(answer(process))["katakana"] == katakana
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_ends_quietly(start):
    process = start("convert", "-")
    process.stdout.close()
    process.stdin.write(b"Emma\n")
    process.stdin.close()
    assert (process.wait(60), process.stderr.read()) == (141, b"")


def test_a_dictionary_name_loads_nothing_heavy(start):
    _, log = start("convert", "Michael", PYTHONPROFILEIMPORTTIME="1").communicate(timeout=60)
    modules = {line.rpartition("|")[2].strip() for line in log.decode().splitlines()}
    assert "jname.core.converter" in modules
    heavy = {"asyncio", "onnxruntime", "PIL", "openpyxl", "sqlalchemy", "discord", "tqdm"}
    assert not modules & heavy


def test_order_roles_and_forms(jname):
    arguments = "--json", "--forms", "--order", "family-first", "--v-as", "v", "Olivia Smith"
    record = json.loads(jname("convert", *arguments).out)
    assert [(part["role"], part["katakana"]) for part in record["parts"]] == [
        ("family", "スミス"),
        ("given", "オリヴィア"),
    ]
    assert (record["forms"]["sei"], record["forms"]["mei"]) == ("スミス", "オリヴィア")


def test_the_setting_makes_v_uniform(jname, monkeypatch):
    monkeypatch.setenv("JNAME_V_AS", "v")
    assert jname("convert", "--given-only", "Olivia Smith").out.startswith("オリヴィア\t")
    monkeypatch.setenv("JNAME_V_AS", "w")
    assert "v or b" in jname("convert", "Olivia").err
