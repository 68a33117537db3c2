"""Sends replies, and tries again when Telegram asks for patience."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import timedelta
from functools import partial
from pathlib import PurePath
from typing import Any, TypeVar

from telegram import Chat, InputFile, Message
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter, TimedOut
from telegram.ext import BaseRateLimiter

from jname.bot.adapters.link import apology
from jname.bot.adapters.telegram.details import Page
from jname.bot.adapters.telegram.markup import entities, keyboard
from jname.bot.messages import Reply

T = TypeVar("T")

_PAUSES = (0.5, 1.0, 2.0, 4.0)
_LONGEST_PAUSE = 60.0


def wait_asked(error: RetryAfter) -> float:
    assert isinstance(error.retry_after, timedelta)
    return error.retry_after.total_seconds()


class Retries(BaseRateLimiter[None]):
    """Repeats a call after a 429, a server's error or a failure to connect.

    Only that call waits. The library's AIORateLimiter would pause every chat, and skips 5xx.
    """

    async def initialize(self) -> None:
        pass

    async def shutdown(self) -> None:
        pass

    async def process_request(
        self,
        callback: Callable[..., Coroutine[Any, Any, T]],
        args: Any,
        kwargs: dict[str, Any],
        endpoint: str,
        data: dict[str, Any],
        rate_limit_args: None,
    ) -> T:
        for pause in _PAUSES:
            try:
                return await callback(*args, **kwargs)
            except RetryAfter as error:
                pause = wait_asked(error)
                if pause > _LONGEST_PAUSE:
                    raise
            except (BadRequest, TimedOut):  # a call that timed out may yet have arrived
                raise
            except NetworkError:
                pass
            await asyncio.sleep(pause)
        return await callback(*args, **kwargs)


async def send(message: Message, reply: Reply) -> Message:
    """Answer `message` in its own topic."""
    try:
        return await _send(message, reply)
    except (Forbidden, RetryAfter):  # blocked or throttled, so an apology would fail too
        raise
    except Exception:
        await _send(message, apology(reply))
        raise


async def edit(chat: Chat, message_id: int, page: Page) -> None:
    try:
        await chat.get_bot().edit_message_text(
            page.text, chat.id, message_id, entities=page.marks, reply_markup=page.keyboard
        )
    except BadRequest as error:
        if "not modified" not in error.message:
            raise


async def _send(message: Message, reply: Reply) -> Message:
    marks, buttons = entities(reply), keyboard(reply)
    if not reply.file:
        return await message.reply_text(reply.text, entities=marks, reply_markup=buttons)
    senders: dict[str, Callable[..., Coroutine[Any, Any, Message]]] = {
        ".png": message.reply_photo,
        ".gif": message.reply_animation,
        ".ogg": partial(_reply_voice, message),
        "": message.reply_document,
    }
    sender = senders.get(PurePath(reply.file.name).suffix, senders[""])
    file = InputFile(reply.file.data, reply.file.name)
    return await sender(file, caption=reply.text, caption_entities=marks, reply_markup=buttons)


async def _reply_voice(message: Message, file: InputFile, **details: Any) -> Message:
    """Send a voice message, or a file where the person or the group has turned those off."""
    try:
        return await message.reply_voice(file, **details)
    except BadRequest as error:
        if "voice" not in error.message.lower():
            raise
    return await message.reply_document(file, **details)
