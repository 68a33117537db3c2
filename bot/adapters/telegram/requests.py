"""Reads who is asking for what from Telegram's messages."""

import re

from telegram import Chat, Document, Message, User
from telegram.error import TelegramError

from jname.bot.messages import Attachment, Caller, Person, Refusal, Request
from jname.core.translation import _

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.ASCII | re.DOTALL)


def request(message: Message) -> Request | None:
    """Return what a message asks for, or None if it is not meant for this bot."""
    called = _called(message)
    if called is None:
        return None
    subject, document = None, message.document
    if quoted := _quoted(message):
        subject, document = _author(quoted), document or quoted.document
    return Request(
        _sender(message),
        *called,
        subject=subject,
        attachment=attachment(document),
        handle=message.get_bot().username,
    )


def names_the_bot(message: Message) -> bool:
    """Return whether a request is written as /command@bot."""
    found = _COMMAND.fullmatch(message.text or message.caption or "")
    return bool(found and found[2])


def caller(user: User, chat: Chat | None = None) -> Caller:
    locale = user.language_code or ""
    if chat is None or chat.type == Chat.PRIVATE:
        # An inline query has no chat, and its result may be posted anywhere.
        return Caller(_person(user), locale=locale, is_alone=chat is not None)

    async def is_admin() -> bool:
        # getChatMember is promised only to a bot that is an admin itself.
        try:
            admins = await chat.get_administrators()
        except TelegramError:
            raise Refusal(
                _("Telegram didn't tell me who this group's admins are. Try again.")
            ) from None
        return any(admin.user.id == user.id for admin in admins)

    return Caller(_person(user), place(chat.id), is_admin, locale=locale)


def attachment(document: Document | None) -> Attachment | None:
    if document is None:
        return None

    async def read() -> bytes:
        file = await document.get_file()
        return bytes(await file.download_as_bytearray())

    return Attachment(document.file_name or "", document.file_size or 0, read)


def _called(message: Message) -> tuple[str, str] | None:
    """Return the command and the text after it. A private chat needs no slash."""
    text = message.text or message.caption or ""
    if found := _COMMAND.fullmatch(text):
        command, addressee, rest = found.groups()
        if addressee and addressee.lower() != message.get_bot().username.lower():
            return None
        return command.lower(), rest.strip()
    if message.chat.type != Chat.PRIVATE or message.via_bot:
        return None
    if message.document and not message.animation:
        return "jlist", ""
    if message.text:
        return "jname", text
    if message.effective_attachment:
        return "help", ""
    return None


def _quoted(message: Message) -> Message | None:
    """Return the message that this one replies to, unless that is the bot's own."""
    quoted = message.reply_to_message
    # Every message in a topic, or under a channel's post, counts as a reply to what opened it.
    if not quoted or quoted.forum_topic_created or quoted.is_automatic_forward:
        return None
    if quoted.from_user and quoted.from_user.id == message.get_bot().id:
        return None
    return quoted


def _sender(message: Message) -> Caller:
    if message.from_user and not message.sender_chat:
        return caller(message.from_user, message.chat)

    async def is_admin() -> bool:
        return message.sender_chat == message.chat  # only an admin can write as the group

    return Caller(_author(message), place(message.chat_id), is_admin)


def _author(message: Message) -> Person:
    # Anonymous admins and channels all share a stand-in user, which identifies no one.
    if message.from_user and not message.sender_chat:
        return _person(message.from_user)
    return Person(None, (message.sender_chat or message.chat).title or "")


def _person(user: User) -> Person:
    return Person(f"telegram:{user.id}", user.full_name)


def place(chat: int) -> str:
    return f"telegram:{chat}"


def chat_id(place: str) -> int | None:
    """Return a place's chat ID, or None if it is on another platform."""
    platform, _colon, number = place.partition(":")
    return int(number) if platform == "telegram" else None
