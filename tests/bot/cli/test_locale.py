"""The command follows the locale, but what programs read does not."""

import pytest


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "数字だけ"),
        ({"LANG": "ja_JP.UTF-8", "LC_MESSAGES": "es_MX.UTF-8"}, "solo tiene cifras"),
        ({"LANG": "ja_JP.UTF-8", "LC_MESSAGES": "es_MX", "LC_ALL": "C"}, "only digits"),
        ({"LANG": "zu_ZA.UTF-8"}, "only digits"),
    ],
)
def test_messages_follow_the_locale(jname, monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert expected in jname("convert", "123").err


def test_json_never_changes(jname, monkeypatch):
    arguments = ("convert", "--json", "--forms", "Jorge", "Gary", "Emma 2", "123")
    english = jname(*arguments).out
    monkeypatch.setenv("LANG", "pt_BR.UTF-8")
    assert jname(*arguments).out == english and "only digits" in english


def test_a_lists_notes_change_and_its_column_names_do_not(jname, monkeypatch):
    arguments, names = ("list", "-", "--split", "--forms"), b"Emma Smith\nLiam Jones\n123\n"
    english = jname(*arguments, stdin=names).out.splitlines()
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    russian = jname(*arguments, stdin=names)
    assert russian.out.splitlines()[0] == english[0]
    assert "только цифры" in russian.out and "3 строки" in russian.err


@pytest.mark.parametrize("command", ["convert", "list", "card", "kanji", "say"])
def test_help_is_translated(jname, monkeypatch, command):
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    assert "すべての名前を推測する" in jname(command, "--help").out
