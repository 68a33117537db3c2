import json
import os
import re
from pathlib import Path

import pytest

from jname.bot.config import SETTINGS, Config, ConfigError, build_converter, load_config

ROOT = Path(__file__).parents[2]
SHIPPED = ROOT / "config.yaml"
VARIABLES = {setting.variable for setting in SETTINGS.values()}
SECRETS = {setting.variable for setting in SETTINGS.values() if setting.is_secret}
VARIABLE = r"\b(?:PORT|(?:JNAME|DISCORD|TELEGRAM|DATABASE)_[A-Z_]+)\b"


@pytest.fixture(autouse=True)
def blank(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.chdir(tmp_path)


def written(text, path="config.yaml"):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(text)
    return Path(path)


def test_no_file_is_needed():
    assert load_config() == Config()


def test_the_shipped_file_describes_every_public_setting_at_its_default():
    described = re.findall(r"^#.* \[(\w+)\]\n(\w+):", SHIPPED.read_text(), re.MULTILINE)
    public = [(each.variable, key) for key, each in SETTINGS.items() if not each.is_secret]
    assert sorted(described) == sorted(public)
    assert load_config(SHIPPED) == Config()


def test_the_shipped_file_names_every_secret():
    assert set(re.findall(VARIABLE, SHIPPED.read_text())) == VARIABLES


def test_app_json_asks_only_for_settings():
    asked = json.loads((ROOT / "app.json").read_text())["env"]
    assert {"DISCORD_TOKEN", "TELEGRAM_TOKEN"} <= asked.keys() <= VARIABLES


def test_the_table_in_the_manual_has_every_secret():
    manual = (ROOT / "docs/deploying.md").read_text()
    table = manual.partition("| Variable | Holds |")[2].partition("\n\n")[0]
    assert SECRETS <= set(re.findall(VARIABLE, table)) <= VARIABLES


def test_the_manual_names_no_variable_that_is_not_read():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    named = {name for page in pages for name in re.findall(VARIABLE, page.read_text())}
    assert named - VARIABLES <= {"JNAME_CONFIG", "JNAME_REFERENCE", "JNAME_BIN"}


def test_the_file_and_the_variables_of_the_first_release_still_work():
    assert load_config(ROOT / "tests/cases/release-0.1.0/config.yaml") == Config()
    released = (ROOT / "tests/cases/release-0.1.0/config.yaml").read_text()
    assert set(re.findall(VARIABLE, released)) <= VARIABLES


def test_the_environment_overrides_the_file():
    written("\ufeffoperators: [discord:9]\r\nmacrons: yes\r\nport: 80\r\n")
    os.environ.update(
        JNAME_OPERATORS="discord:1, telegram:2,",
        PORT="",
        DISCORD_TOKEN=" a.b-c\n",
        TELEGRAM_API_URL="http://127.0.0.1:81/",
        DISCORD_SHARD_COUNT="9",
        DISCORD_SHARD_IDS="0-2,8",
        DATABASE_URL="postgres://u:p%40ss@db:5432/x?sslmode=require",
        DYNO="worker.1",
    )
    config = load_config()
    assert config == Config(
        operators=("discord:1", "telegram:2"),
        macrons=True,
        port=80,
        discord_token="a.b-c",
        telegram_api_url="http://127.0.0.1:81",
        discord_shard_count=9,
        discord_shard_ids=(0, 1, 2, 8),
        database_url="postgres://u:p%40ss@db:5432/x?sslmode=require",
        disk_is_wiped=True,
    )
    assert "a.b-c" not in repr(config) and "p%40ss" not in repr(config)


def test_paths_start_from_the_file_and_reach_the_converter():
    written("michael\tミカエル\n", "etc/ours.tsv")
    written("names:\n  Nolan: nooren\n", "etc/mine.yaml")
    settings = "dictionaries:\n  - ours.tsv\ncustom_rules: mine.yaml\nmacrons: true\n"
    os.environ["JNAME_CONFIG"] = str(written(settings, "etc/config.yaml"))
    assert build_converter(load_config()).convert("Michael Nolan").romaji == "mikaeru nōren"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("port: 1\nmacron: true", "line 2: unknown key 'macron'; did you mean 'macrons'"),
        ("macrons: maybe", "line 1: macrons: expected true or false"),
        ("operators: [123]", "operators: expected user IDs such as discord:123"),
        ("port: 70000", "from 1 to 65,535"),
        ("port: [1]", "line 1: expected text"),
        ("macrons: true\ncolour: red", "line 2: unknown key 'colour'"),
        ("dictionaries: [a.tsv\nport: 80", "config.yaml, line"),
        ("discord_token: abc", "set DISCORD_TOKEN instead"),
        ("discord_api_url: https://proxy", "ends in /api/v10"),
        ("telegram_api_url: https://proxy/bot", "without /bot"),
        ("discord_shard_ids: [4]\ndiscord_shard_count: 4", "DISCORD_SHARD_COUNT above 4"),
        ("telegram_webhook_url: https://example.org/hook", "TELEGRAM_WEBHOOK_SECRET"),
    ],
)
def test_a_bad_file_is_explained(text, message):
    written(text)
    with pytest.raises(ConfigError, match=message):
        load_config()


@pytest.mark.parametrize(
    "data",
    [
        b"baseURL: https://example.org\ntitle: My site\n",
        b"host: localhost\nport: 8080\nlog_level: trace\n",
        b"rules:\n  - id: no-eval\n",
        b"operators: [add]\nmodel: big\nepochs: 3\n",
        b"- one\n- two\n",
        b"name: a\n---\nname: b\n",
        b"image: {{ .Values.image }}:latest\n",
        "title: caf\xe9\n".encode("cp1252"),
        "title: x\n".encode("utf-16"),
    ],
)
def test_another_programs_file_is_passed_over_unless_it_is_named(data):
    Path("config.yaml").write_bytes(data)
    assert load_config() == Config()
    with pytest.raises(ConfigError, match=r"config\.yaml"):
        load_config(Path("config.yaml"))


def test_a_named_file_must_exist():
    with pytest.raises(ConfigError, match=r"typo\.yaml: cannot be read"):
        load_config(Path("typo.yaml"))


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("DATABASE_URL", "mysql://u:hunter2@db/x"),
        ("DATABASE_URL", "postgres://u:p@hunter2@db/x"),
        ("DATABASE_URL", "postgres://u:hunter2/x@db/x"),
        ("DATABASE_URL", "postgres://u:hunter2"),
        ("DISCORD_TOKEN", "Bot hunter2"),
    ],
)
def test_a_bad_secret_is_named_but_not_shown(variable, value):
    os.environ[variable] = value
    with pytest.raises(ConfigError, match=variable) as raised:
        load_config()
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    "variable", ["DYNO", "RAILWAY_PROJECT_NAME", "RENDER", "FLY_APP_NAME", "K_SERVICE"]
)
def test_hosts_are_known_to_wipe_their_disks(variable):
    assert not load_config().disk_is_wiped
    os.environ[variable] = "jname"
    assert load_config().disk_is_wiped
