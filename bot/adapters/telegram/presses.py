"""Answers a button in the least noisy way: an alert, an edit, or else a new message."""

from contextlib import suppress

from telegram import CallbackQuery, Message
from telegram.error import BadRequest, Forbidden, TelegramError

from jname.bot.adapters.telegram.details import BACK, Page, parts, with_detail
from jname.bot.adapters.telegram.requests import attachment, caller
from jname.bot.adapters.telegram.sending import edit, send
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.messages import Press, Reply
from jname.bot.replies.buttons import Stale
from jname.bot.replies.layout import MAX_ALERT, units
from jname.core.translation import _


async def answer_press(dispatcher: Dispatcher, query: CallbackQuery) -> None:
    message, data = query.message, query.data or ""
    if not isinstance(message, Message):
        await query.answer(str(Stale()), show_alert=True)
        return
    own, detail = parts(message)
    pressed = detail if detail.has_button(data) else own
    if not pressed.has_button(data):  # a client can send any data it likes
        await query.answer(str(Stale()), show_alert=True)
        return
    if data.startswith(BACK):
        await _acknowledge(query)
        await edit(message.chat, message.id, own)
        return
    presser = caller(query.from_user, message.chat)
    reply = await dispatcher.press(Press(presser, data, pressed.text, attachment(message.document)))
    if _suits_alert(reply):
        await query.answer(reply.text, show_alert=True)
        return
    if reply.confined and presser.is_overheard:
        await _send_in_private(query, reply)
        return
    await _acknowledge(query)
    if reply.replaces and pressed is own:
        await edit(message.chat, message.id, Page.of(reply))
    elif message.text and not reply.file and (reply.private or reply.replaces):
        await edit(message.chat, message.id, with_detail(own, reply))
    else:
        await send(message, reply)


async def _send_in_private(query: CallbackQuery, reply: Reply) -> None:
    try:
        opening = await query.from_user.send_message(_("You asked for this in a group:"))
    except (Forbidden, BadRequest):
        advice = _("Here I send that only in private. Start a chat with me, and press again.")
        await query.answer(advice, show_alert=True)
        return
    await _acknowledge(query, _("I'm sending it to you in private."))
    await send(opening, reply)


async def _acknowledge(query: CallbackQuery, notice: str | None = None) -> None:
    # The spinner stops by itself once the query is too old, and the answer is still wanted.
    with suppress(TelegramError):
        await query.answer(notice)


def _suits_alert(reply: Reply) -> bool:
    """Return whether a reply is a short, private line of plain text."""
    is_bare = not (reply.buttons or reply.file or reply.replaces) and len(reply.spans) == 1
    return reply.private and is_bare and units(reply.text) <= MAX_ALERT
