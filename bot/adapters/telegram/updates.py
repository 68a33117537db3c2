"""Answers Telegram's updates through the dispatcher."""

import asyncio
from asyncio import Task
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache
from telegram import (
    Chat,
    InlineQuery,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    Message,
    Update,
)
from telegram.error import BadRequest, Forbidden, TelegramError

from jname.bot.adapters.telegram.details import Page
from jname.bot.adapters.telegram.markup import entities
from jname.bot.adapters.telegram.presses import answer_press
from jname.bot.adapters.telegram.requests import caller, names_the_bot, place, request
from jname.bot.adapters.telegram.sending import edit, send
from jname.bot.dispatch.definitions import Audience
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.messages import Reply, Request, Span
from jname.core.translation import N_, _, speaking

_LONGEST_REASON = 160
KINDS = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY)
_EDITABLE = 2000
_WRITE_FIRST = N_("I answer that only in private. Start a chat with me, and send it there.")


class _Seen(NamedTuple):
    """A recent request, without its text."""

    content: int  # a hash
    reply: Task[int] | None  # gives the ID of the reply to rewrite


class Updates:
    """Answers messages, their edits, buttons and inline queries."""

    def __init__(self, dispatcher: Dispatcher, operators: Collection[str]) -> None:
        self._dispatcher, self._operators = dispatcher, operators
        self._audiences = {command.name: command.audience for command in dispatcher.commands}
        self._seen: LRUCache[tuple[int, int], _Seen] = LRUCache(_EDITABLE)  # by chat and message

    async def answer(self, update: Update) -> None:
        user = update.effective_user
        with speaking((user and user.language_code) or ""):
            await self._answer(update)

    async def _answer(self, update: Update) -> None:
        if message := update.message or update.edited_message:
            await self._message(message, edited=update.message is None)
        elif update.callback_query:
            await answer_press(self._dispatcher, update.callback_query)
        elif update.inline_query:
            await self._inline(update.inline_query)

    async def _message(self, message: Message, *, edited: bool) -> None:
        if old_id := message.migrate_from_chat_id:  # a group has become a supergroup
            await self._dispatcher.store.move_place(place(old_id), place(message.chat_id))
        asked = request(message)
        if asked is None:
            return
        key, content = (message.chat_id, message.id), _content(message)
        before = self._seen.get(key)
        # A reaction to an old message is reported as an edit too.
        if edited and (before is None or before.content == content):
            return
        earlier = before.reply if before else None
        self._seen[key] = _Seen(content, earlier)
        audience = self._audiences.get(asked.command)
        in_group = message.chat.type != Chat.PRIVATE
        if audience is None and in_group:
            return  # another bot's command
        if audience is Audience.OPERATORS:
            if edited:
                return  # an edit must not roll back a second time
            if in_group:
                await self._operate_from_group(message, asked)
                return
        answering = asyncio.create_task(self._reply(message, asked, earlier))
        self._seen[key] = _Seen(content, answering)
        await answering

    async def _operate_from_group(self, message: Message, asked: Request) -> None:
        """Answer in private, since the reply may hold the operator's names and files."""
        if asked.caller.person.id not in self._operators:
            if names_the_bot(message):  # moderation bots have a /reload too
                await send(message, await self._dispatcher.handle(asked))
            return
        assert message.from_user
        try:
            # This comes first, so that nothing is changed whose answer could not be delivered.
            opening = await message.from_user.send_message(_("About your command in the group:"))
        except (Forbidden, BadRequest):
            await send(message, Reply((Span(_(_WRITE_FIRST)),)))
            return
        await send(opening, await self._dispatcher.handle(asked))
        await send(message, Reply((Span(_("I've answered you in private.")),)))

    async def _reply(self, message: Message, asked: Request, earlier: Task[int] | None) -> int:
        """Send a reply, or rewrite the `earlier` one once that is out. Return the reply's ID."""
        if earlier:
            await asyncio.wait([earlier])
        reply = await self._dispatcher.handle(asked)
        if earlier and not reply.file:
            with suppress(TelegramError):  # it never went out, was deleted, or holds a file
                await edit(message.chat, earlier.result(), Page.of(reply))
                return earlier.result()
        return (await send(message, reply)).id

    async def _inline(self, query: InlineQuery) -> None:
        offer = await self._dispatcher.offer(caller(query.from_user), query.query)
        results = [
            InlineQueryResultArticle(
                str(i),
                each.label,
                InputTextMessageContent(each.reply.text, entities=entities(each.reply)),
            )
            for i, each in enumerate(offer.suggestions)
        ]
        # A button stands above the results. Unlike a result, a tap on it posts nothing to the chat.
        button = None
        if offer.refusal:
            reason = offer.refusal[:_LONGEST_REASON]
            button = InlineQueryResultsButton(reason, start_parameter="inline")
        await query.answer(results, cache_time=0, is_personal=True, button=button)


def _content(message: Message) -> int:
    """Return a hash that changes if the message is really edited."""
    file = message.document.file_unique_id if message.document else None
    return hash((message.text, message.caption, file))
