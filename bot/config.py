"""Settings: the defaults, then config.yaml, then the environment."""

# ruff: noqa: RUF009 (it cannot tell that _setting returns a dataclass field)

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from jname.core import Converter, Document, RulesError, VAs
from jname.core.datafiles.documents import RULES, Node, read_bytes, read_yaml

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_SWITCH = {"true": True, "yes": True, "on": True, "1": True}
_SWITCH |= {"false": False, "no": False, "off": False, "0": False}


class ConfigError(Exception):
    """A setting that cannot be used. The message is written for the operator."""


def _matching(pattern: str, expected: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        # The value stays out of the message, since it may be a secret.
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"expected {expected}")
        return text.rstrip("/")

    return parse


def _number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise ValueError(f"expected a whole number from {low} to {high:,}, not '{text}'")
        return int(text)

    return parse


def switch(text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise ValueError(f"expected true or false, not '{text}'")
    return _SWITCH[text.lower()]


def _v_as(text: str) -> VAs:
    if text.lower() not in list(VAs):
        raise ValueError(f"'{text}' should be v or b")
    return VAs(text.lower())


def _log_level(text: str) -> str:
    if text.upper() not in LOG_LEVELS:
        raise ValueError(f"expected one of {', '.join(LOG_LEVELS)}, not '{text}'")
    return text.upper()


def _shards(text: str) -> range:
    first, _, last = text.partition("-")
    low = _number(0, 65535)(first.strip())
    return range(low, _number(low, 65535)(last.strip() or first) + 1)


def _path(text: str) -> Path:
    return Path(text).expanduser()


_HOST = r"://[^\s/]+"
_operator = _matching(r"(discord|telegram):\d+", "user IDs such as discord:123 or telegram:456")
_token = _matching(r"[\w.:-]+", "the token alone, with no spaces or quotes")
_webhook_secret = _matching(r"[\w-]{1,256}", "up to 256 letters, digits, _ and -")
_discord_api = _matching(rf"https?{_HOST}\S*/api/v10/?", "an http(s) address that ends in /api/v10")
_gateway = _matching(rf"wss?{_HOST}\S*", "a ws:// or wss:// address")
_telegram_api = _matching(rf"(?!.*[^/]/bot/?$)https?{_HOST}\S*", "an http(s) address without /bot")
_webhook = _matching(rf"https?{_HOST}\S*", "the address at which Telegram reaches this bot")
_database = _matching(
    # A bare @ or / in a password would put the rest of it in a logged host name.
    r"postgres(ql)?(\+\w+)?://([^@/]*@)?(\[[\w:]+\]|[^@/:?]*)(:\d+)?([/?][^@]*)?"
    r"|sqlite(\+\w+)?:///.+",
    "postgresql://user:password@host/database (write @ in a password as %40, and / as %2F) "
    "or sqlite:///path",
)


class Setting(NamedTuple):
    """How a field of Config is set."""

    variable: str  # in the environment
    parse: Callable[[str], object]  # raises ValueError; for a list, it takes one item
    is_list: bool
    is_secret: bool  # refused in config.yaml, and left out of Config's repr


def _setting(
    variable: str, parse: Callable[[str], object], default: object = None, *, secret: bool = False
) -> Any:
    """Declare a field of Config. It takes a list if its default is a tuple."""
    setting = Setting(variable, parse, isinstance(default, tuple), secret)
    return field(default=default, repr=not secret, metadata={"setting": setting})


@dataclass(frozen=True, slots=True)
class Config:
    """Every setting. A new one is a line here, and its description in config.yaml."""

    operators: tuple[str, ...] = _setting("JNAME_OPERATORS", _operator, ())
    rules: Path = _setting("JNAME_RULES", _path, RULES)
    custom_rules: Path | None = _setting("JNAME_CUSTOM_RULES", _path)
    dictionaries: tuple[Path, ...] = _setting("JNAME_DICTIONARIES", _path, ())
    macrons: bool = _setting("JNAME_MACRONS", switch, False)
    v_as: VAs | None = _setting("JNAME_V_AS", _v_as)
    rate_limit: int = _setting("JNAME_RATE_LIMIT", _number(0, 1_000_000), 60)
    log_level: str = _setting("JNAME_LOG_LEVEL", _log_level, "INFO")
    port: int | None = _setting("PORT", _number(1, 65535))
    web: bool = _setting("JNAME_WEB", switch, False)
    web_proxies: int = _setting("JNAME_WEB_PROXIES", _number(0, 10), 0)

    discord_api_url: str = _setting("DISCORD_API_URL", _discord_api, "https://discord.com/api/v10")
    discord_gateway_url: str = _setting("DISCORD_GATEWAY_URL", _gateway, "wss://gateway.discord.gg")
    discord_shard_count: int | None = _setting("DISCORD_SHARD_COUNT", _number(1, 65536))
    discord_shard_ids: tuple[int, ...] = _setting("DISCORD_SHARD_IDS", _shards, ())

    telegram_api_url: str = _setting("TELEGRAM_API_URL", _telegram_api, "https://api.telegram.org")
    telegram_webhook_url: str | None = _setting("TELEGRAM_WEBHOOK_URL", _webhook)

    discord_token: str | None = _setting("DISCORD_TOKEN", _token, secret=True)
    telegram_token: str | None = _setting("TELEGRAM_TOKEN", _token, secret=True)
    telegram_webhook_secret: str | None = _setting(
        "TELEGRAM_WEBHOOK_SECRET", _webhook_secret, secret=True
    )
    database_url: str | None = _setting("DATABASE_URL", _database, secret=True)

    disk_is_wiped: bool = False  # not a setting: it follows from the host


SETTINGS: dict[str, Setting] = {
    each.name: each.metadata["setting"] for each in fields(Config) if each.metadata
}
# A variable that each of these hosts sets.
_WIPING_HOSTS = {
    "DYNO",  # Heroku and Dokku
    "RAILWAY_PROJECT_NAME",
    "RENDER",
    "FLY_APP_NAME",
    "K_SERVICE",  # Cloud Run's services
    "CLOUD_RUN_WORKER_POOL",
    "GAE_APPLICATION",  # App Engine
    "KOYEB_APP_NAME",
    "CONTAINER_APP_NAME",  # Azure Container Apps
    "ECS_CONTAINER_METADATA_URI_V4",  # Amazon ECS and Fargate
}
_SECRETS = {key for key, setting in SETTINGS.items() if setting.is_secret}
_COMMON_KEYS = {"rules", "port", "log_level", "rate_limit", *_SECRETS}  # other programs' too
_TOP_KEY = re.compile(r"^([\w.-]+) *:( *[^\s\[{#])?", re.MULTILINE)


def load_config(path: Path | None = None) -> Config:
    """Read `path`, or else JNAME_CONFIG, or else ./config.yaml unless it is another program's."""
    if path is None and (named := os.environ.get("JNAME_CONFIG")):
        path = _path(named)
    try:
        values = dict(_from_file(path)) if path else _from_current_folder()
    except RulesError as error:
        raise ConfigError(str(error)) from None
    values.update(_from_environment())
    return _consistent(Config(**values, disk_is_wiped=not _WIPING_HOSTS.isdisjoint(os.environ)))


def build_converter(
    config: Config, *, ranker: bool = True, uploaded: Document | None = None
) -> Converter:
    """`uploaded` is a custom.yaml that applies after the one on disk. Raises RulesError."""
    on_disk = Document.read(config.custom_rules or config.rules / "custom.yaml")
    return Converter(
        config.rules,
        custom=[on_disk, uploaded] if uploaded else [on_disk],
        dictionaries=config.dictionaries,
        macrons=config.macrons,
        v_as=config.v_as,
        ranker=ranker,
    )


def _from_current_folder() -> dict[str, Any]:
    path = Path("config.yaml")
    if not path.is_file():
        return {}
    try:
        return dict(_from_file(path))
    except RulesError:
        if _is_ours(read_bytes(path).decode("utf-8-sig", "replace")):
            raise
        return {}


def _is_ours(text: str) -> bool:
    """Whether a file that does not load was meant for jname, going by its top-level keys.

    All must be settings, perhaps misspelt; or half, if one is a setting that few programs have.
    """
    keys = _TOP_KEY.findall(text)
    ours = []
    for key, plain_value in keys:
        if key != "rules" or plain_value:  # linters keep a list of rules under that key
            ours += get_close_matches(key, SETTINGS, n=1, cutoff=0.85)
    if _COMMON_KEYS.issuperset(ours):
        return 0 < len(ours) == len(keys)
    return 2 * len(ours) >= len(keys)


def _from_file(path: Path) -> Iterator[tuple[str, Any]]:
    for key, node in read_yaml(path).sections(*SETTINGS).items():
        texts = _texts(key, node)
        if not texts:
            continue
        with node.blamed():
            if key in _SECRETS:
                raise ValueError(f"{key} is a secret: set {SETTINGS[key].variable} instead")
            yield key, _parse(SETTINGS[key], key, texts, path.parent)


def _texts(key: str, node: Node) -> list[str]:
    """Return the text of each value under a key, leaving out YAML's ways of writing nothing."""
    if node.parsed is None:
        return []
    nodes = [node]
    if SETTINGS[key].is_list and isinstance(node.parsed.value, list):
        nodes = node.items()
    texts = [each.text().strip() for each in nodes]
    return [text for text in texts if text not in ("", "null", "~")]


def _from_environment() -> Iterator[tuple[str, Any]]:
    for key, setting in SETTINGS.items():
        text = os.environ.get(setting.variable, "").strip()
        if not text:
            continue
        texts = [text]
        if setting.is_list:
            texts = [item.strip() for item in text.split(",") if item.strip()]
        try:
            yield key, _parse(setting, setting.variable, texts, Path())
        except ValueError as error:
            raise ConfigError(str(error)) from None


def _parse(setting: Setting, title: str, texts: Sequence[str], folder: Path) -> object:
    """Return a setting's value, with paths taken from `folder` and ranges spelt out."""
    values: list[object] = []
    for text in texts:
        try:
            value = setting.parse(text)
        except ValueError as error:
            raise ValueError(f"{title}: {error}") from None
        if isinstance(value, range):
            values.extend(value)
        elif isinstance(value, Path):
            values.append(folder / value)
        else:
            values.append(value)
    if setting.is_list:
        return tuple(dict.fromkeys(values))
    return values[0]


def _consistent(config: Config) -> Config:
    shards = config.discord_shard_ids
    if shards and max(shards) >= (config.discord_shard_count or 0):
        raise ConfigError(f"Shard {max(shards)} needs a DISCORD_SHARD_COUNT above {max(shards)}.")
    if config.telegram_webhook_url and not (config.telegram_webhook_secret and config.port):
        raise ConfigError("TELEGRAM_WEBHOOK_URL needs TELEGRAM_WEBHOOK_SECRET and PORT too.")
    return config
