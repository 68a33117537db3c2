import shutil
from pathlib import Path

import pytest

from jname.core.datafiles.documents import RULES

COMMANDS = "convert explain list card strokes kanji say chat run check train evaluate build"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("convert Emma --lang Klingon", "fr (French)"),
        ("convert Emma Nolan --sounds EM-ma", "one name"),
        ("convert Emma --config missing.yaml", "missing.yaml"),
        ("explain Emma --rules missing", "missing is not a folder"),
        ("explain Emma --rules .", ".yaml"),
        ("explain 123", "letter"),
        ("list missing.csv", "missing.csv: No such file"),
        ("card Emma -o missing/card.png", "cannot write missing/card.png"),
        ("card Emma --kanji 死 -o card.png", "not kanji that I can offer"),
        ("kanji Emma --swap 9", "from 1 to"),
    ],
)
def test_a_mistake_gets_one_line(jname, arguments, cause):
    status, out, err = jname(*arguments.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert not [*Path().iterdir()]


@pytest.mark.parametrize(
    "arguments", ["", "convert", "card Emma", "card Emma -o card.jpg", "list a.csv -o a.xls"]
)
def test_wrong_usage_is_status_2(jname, arguments):
    status, _, err = jname(*arguments.split())
    assert (status, err[:12]) == (2, "usage: jname")


@pytest.mark.parametrize("command", COMMANDS.split())
def test_every_command_takes_the_global_options(jname, command):
    status, out, _ = jname(command, "--help")
    assert (status, "--config FILE" in out, "--rules FOLDER" in out) == (0, True, True)


@pytest.mark.parametrize(
    "arguments", ["--config a.yaml convert Nolan", "convert Nolan --config a.yaml"]
)
def test_config_goes_before_or_after_the_command(jname, arguments):
    Path("a.yaml").write_text("macrons: true")
    assert "nōran" in jname(*arguments.split()).out


@pytest.mark.parametrize("arguments", ["convert -", "explain Emma", "kanji Emma", "list -", "chat"])
def test_another_rules_folder_is_used(start, arguments):
    shutil.copytree(RULES, "mine")
    Path("mine/custom.yaml").write_text("names: {Emma: エイマ}", encoding="utf-8")
    process = start(*arguments.split(), "--rules", "mine")
    out, _ = process.communicate(b"Emma\n", timeout=60)
    assert (process.returncode, "エイマ" in out.decode()) == (0, True)


def test_explain_cites_the_rules_that_fired(jname):
    status, out, _ = jname("explain", "--no-dictionary", "John", "Smith")
    assert (status, "John →" in out, "Smith →" in out, "learned.yaml:" in out) == (0, *[True] * 3)


def test_run_with_no_token_says_what_to_set(start):
    process = start("run")
    _, err = process.communicate(timeout=60)
    assert process.returncode != 0
    assert b"DISCORD_TOKEN" in err
    assert b"TELEGRAM_TOKEN" in err
