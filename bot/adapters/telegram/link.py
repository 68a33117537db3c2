"""The two ways of receiving Telegram's updates.

python-telegram-bot's Updater is left out: it hides whether polling works, dies silently on a
revoked token, and wants a port of its own for webhooks.
"""

import asyncio
import hmac
import logging
import os
import time
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from aiohttp import web
from telegram import LinkPreviewOptions, Update
from telegram.error import (
    BadRequest,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)
from telegram.ext import Defaults, ExtBot

from jname.bot.adapters.link import Link, Rejected
from jname.bot.adapters.telegram.menu import menus
from jname.bot.adapters.telegram.sending import Retries, wait_asked
from jname.bot.adapters.telegram.supergroups import catch_up
from jname.bot.adapters.telegram.transport import Transport
from jname.bot.adapters.telegram.updates import KINDS, Updates
from jname.bot.config import Config
from jname.bot.dispatch.dispatcher import Dispatcher

log = logging.getLogger(__name__)

WEBHOOK_CHECK_SECONDS = 30.0
_POLL_SECONDS = 25
_MAX_UNANSWERED = 1000


def links(config: Config, dispatcher: Dispatcher) -> list["TelegramLink"]:
    if config.telegram_webhook_url:
        return [Webhook(config, dispatcher)]
    return [Polling(config, dispatcher)]


async def describe(config: Config) -> str:
    """Return who the token belongs to, and how to invite them. It takes no update."""
    with _explained(config):
        async with _bot(config) as bot:
            lines = [bot.name, f"Chat: {bot.link}", f"Add to a group: {bot.link}?startgroup=true"]
            if not bot.supports_inline_queries:
                lines.append("Inline mode is off: send /setinline to @BotFather.")
            return "\n".join(lines)


def _bot(config: Config) -> ExtBot[None]:
    os.environ["PTB_TIMEDELTA"] = "true"  # or python-telegram-bot warns at every 429
    return ExtBot(
        config.telegram_token or "",
        base_url=f"{config.telegram_api_url}/bot",
        base_file_url=f"{config.telegram_api_url}/file/bot",
        request=Transport(),
        get_updates_request=Transport(),
        rate_limiter=Retries(),
        defaults=Defaults(
            allow_sending_without_reply=True,
            link_preview_options=LinkPreviewOptions(is_disabled=True),
        ),
    )


@contextmanager
def _explained(config: Config) -> Iterator[None]:
    """Reword a bad token or a network failure for the operator."""
    try:
        yield
    except InvalidToken:
        raise Rejected("Telegram rejected TELEGRAM_TOKEN. Ask @BotFather for a new one.") from None
    except BadRequest:  # the library counts it as a NetworkError
        raise
    except NetworkError as error:
        host = urlsplit(config.telegram_api_url).hostname
        raise ConnectionError(f"cannot reach {host}: {error}") from error


class TelegramLink(Link):
    longest_wait = 30.0

    def __init__(self, config: Config, dispatcher: Dispatcher) -> None:
        super().__init__("telegram")
        self._config, self._bot = config, _bot(config)
        self._updates = Updates(dispatcher, config.operators)
        self._store = dispatcher.store
        self._catching_up: asyncio.Task[None] | None = None
        self._unset_menus = list(menus(dispatcher.commands, config.operators))

    async def connect(self) -> None:
        with _explained(self._config):
            try:
                await self._bot.initialize()
                await self._set_menus()
                if self._catching_up is None:
                    self._catching_up = asyncio.create_task(catch_up(self._bot, self._store))
                await self._receive()
            except RetryAfter as error:
                self.down(error.message)
                await asyncio.sleep(wait_asked(error))
                raise

    async def close(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()
        await super().close()
        await self._bot.shutdown()

    @abstractmethod
    async def _receive(self) -> None: ...

    async def _set_menus(self) -> None:
        """Set the command menus. Any that an outage leaves unset wait for the next connection."""
        while self._unset_menus:
            try:
                await self._bot.set_my_commands(*self._unset_menus[0])
            except (BadRequest, Forbidden) as error:  # an operator has never written to the bot
                log.warning("Telegram did not take a command menu: %s", error)
            del self._unset_menus[0]

    async def _take(self, update: Update) -> None:
        while len(self._jobs) >= _MAX_UNANSWERED:
            await asyncio.wait(self._jobs, return_when=asyncio.FIRST_COMPLETED)
        self.start(self._updates.answer(update))

    def _is_platform_error(self, error: BaseException) -> bool:
        return isinstance(error, TelegramError)


class Polling(TelegramLink):
    """Asks Telegram for updates, which only one process may do."""

    _offset: int | None = None

    async def _receive(self) -> None:
        await self._bot.delete_webhook()
        wait = 0  # the first poll returns at once, to show that polling works
        while True:
            updates = await self._bot.get_updates(self._offset, timeout=wait, allowed_updates=KINDS)
            self.up()
            for update in updates:
                await self._take(update)
                self._offset = update.update_id + 1
            wait = _POLL_SECONDS


class Webhook(TelegramLink):
    """Is sent updates by Telegram. Any number of processes can stand behind the one address."""

    _is_open = False

    def routes(self) -> list[web.RouteDef]:
        # A proxy may rewrite the path, and the secret is what admits an update.
        return [web.post("/{path:.*}", self._posted)]

    async def _posted(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (given.isascii() and hmac.compare_digest(given, self._secret)):
            raise web.HTTPForbidden
        if not self._is_open:
            raise web.HTTPServiceUnavailable  # Telegram sends it again
        try:
            update = Update.de_json(await request.json(), self._bot)
        except (ValueError, TypeError, KeyError, AttributeError):
            raise web.HTTPBadRequest from None
        await self._take(update)
        return web.Response()

    async def close(self) -> None:
        self._is_open = False
        await super().close()

    @property
    def _secret(self) -> str:
        assert self._config.telegram_webhook_secret
        return self._config.telegram_webhook_secret

    async def _receive(self) -> None:
        url = self._config.telegram_webhook_url or ""
        self._is_open = True
        await self._bot.set_webhook(url, allowed_updates=KINDS, secret_token=self._secret)
        while (info := await self._bot.get_webhook_info()).url == url:
            failed = info.last_error_date.timestamp() if info.last_error_date else 0
            if info.pending_update_count and time.time() - failed < 2 * WEBHOOK_CHECK_SECONDS:
                raise ConnectionError(
                    f"updates cannot reach the webhook: {info.last_error_message}"
                )
            self.up()
            await asyncio.sleep(WEBHOOK_CHECK_SECONDS)
        raise ConnectionError("something else changed the webhook")
