import logging
import sys

import pytest

from jname.bot.config import Config
from jname.bot.service.logs import Redacting

CONFIG = Config(
    discord_token="MTA.first.s3cret",
    telegram_token="123:s3cret",
    telegram_webhook_secret="s3cret-hook",
    database_url="postgres://me:s3cret%2Fpw@127.0.0.1/jname?sslmode=require&password=s3cret2",
)


@pytest.mark.parametrize(
    "leak",
    [
        "Bot MTA.first.s3cret",
        "POST /bot123:s3cret/getMe",
        "GET /file/bot123%3As3cret/a.csv",
        "s3cret-hook",
        CONFIG.database_url,
        "password 's3cret/pw' failed",
        "/api/v10/webhooks/42/s3cret/messages/@original",
        "/api/v10/interactions/42/s3cret/callback",
    ],
)
def test_secrets_leave_messages_and_tracebacks(leak):
    try:
        raise RuntimeError(f"cause: {leak}")
    except RuntimeError:
        record = logging.LogRecord("any", logging.DEBUG, "", 0, "at %s", (leak,), sys.exc_info())
    text = Redacting(CONFIG).format(record)
    assert "RuntimeError: cause" in text
    assert "s3cret" not in text


def test_without_secrets_nothing_is_hidden():
    assert Redacting(Config(database_url="sqlite:///a.db")).redact("a.db: ok") == "a.db: ok"
