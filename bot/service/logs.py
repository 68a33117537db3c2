"""Logging that holds no secret and no looked-up name, at any level."""

import logging
import re
import sys
from collections.abc import Iterator
from urllib.parse import quote, unquote

from jname.bot.config import Config

# Below these levels the libraries log whole messages. python-telegram-bot does at any level.
_LIBRARY_LEVELS = {"": logging.WARNING, "discord.client": logging.ERROR, "telegram": sys.maxsize}
# An interaction's address holds a token that can post as the bot.
_INTERACTION_TOKEN = r"(?:(?<=/interactions/)|(?<=/webhooks/))\d+/[\w.-]+"
_PASSWORD = re.compile(r"://[^:/]*:(.+)@|[?&]password=([^&]+)")


class Redacting(logging.Formatter):
    """Hides tokens and passwords. It works on the finished text, so tracebacks are covered too."""

    def __init__(self, config: Config) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        secrets = sorted(set(_secrets(config)), key=len, reverse=True)
        self._secret = re.compile("|".join([*map(re.escape, secrets), _INTERACTION_TOKEN]))

    def format(self, record: logging.LogRecord) -> str:
        return self.redact(super().format(record))

    def redact(self, text: str) -> str:
        return self._secret.sub("[hidden]", text)


def set_up_logging(config: Config) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(config))
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name, level in _LIBRARY_LEVELS.items():
        logging.getLogger(name).setLevel(level)
    logging.getLogger("jname").setLevel(config.log_level)
    sys.excepthook = lambda *error: logging.critical("Crashed", exc_info=error)


def _secrets(config: Config) -> Iterator[str]:
    tokens = [config.discord_token, config.telegram_token, config.telegram_webhook_secret]
    passwords = ["".join(found) for found in _PASSWORD.findall(config.database_url or "")]
    for secret in filter(None, tokens + passwords):
        yield from (secret, quote(secret), unquote(secret))
