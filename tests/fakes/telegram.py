"""What people do on Telegram."""

import asyncio

import aiohttp

from tests.fakes.base import User, ids
from tests.fakes.telegram_api import TelegramApi, chat_json, length


def user_json(user):
    first, _, last = user.name.partition(" ")
    names = {"first_name": first} | ({"last_name": last} if last else {})
    return {"id": user.id, "is_bot": False, "language_code": user.locale.lower(), **names}


def chat_id(user):
    return user.id if user.group is None else -user.group


def typed(command, text, options):
    return " ".join([f"/{command}", text, *(f"{key}:{value}" for key, value in options.items())])


class FakeTelegram(TelegramApi):
    balancer = None  # where the webhook's address leads just now

    async def command(self, user, command, text="", *, file=None, **options):
        return await self.say(user, typed(command, text, options).strip(), file=file)

    async def say(self, user, text, **details):
        await self.deliver(message=self.message(user, text, **details))
        return await self.next_in(chat_id(user))

    async def press(self, user, message, label):
        if message.hides(label):
            message = await self.press(user, message, "More…")
        await self.tap(user, message, label)
        return await self.next_in(message.raw["chat"]["id"])

    async def tap(self, user, message, label):
        self._seat(user)
        self.open_queries[id := str(next(ids))] = message.raw["chat"]["id"]
        query = {"id": id, "from": user_json(user), "chat_instance": "1", "message": message.raw}
        await self.deliver(callback_query=query | {"data": message.button(label)})

    async def suggest(self, user, text):
        results, _ = await self.inline(user, text)
        return [result["title"] for result in results]

    async def inline(self, user, text):
        """The results of an inline query, and the button above them."""
        query = {"id": str(next(ids)), "from": user_json(user), "query": text, "offset": ""}
        await self.deliver(inline_query=query)
        return await self.next_in(query["id"])

    async def ask_about(self, user, other):
        """Reply to someone's message with a bare /jname."""
        return await self.say(user, "/jname", reply_to_message=self.message(other, "Hello"))

    async def react(self, message):
        """A first reaction to a message that the server has forgotten arrives as an edit."""
        await self.deliver(edited_message=message | {"edit_date": message["date"] + 3600})

    async def comment(self, user, text, post):
        """Write under a channel's post, which replies to its copy in the discussion group."""
        channel = {"id": -1, "type": "channel", "title": "Daily News"}
        forwarder = User("Telegram", group=user.group, id=777000)
        copy = self.message(forwarder, post, sender_chat=channel, is_automatic_forward=True)
        return await self.say(user, text, reply_to_message=copy)

    async def upgrade(self, before, after):
        """The group that one user is in becomes the supergroup that the other is in."""
        old, new = chat_id(before), chat_id(after)
        self.upgraded[old] = new
        await self.deliver(message=self.message(before, "", migrate_to_chat_id=new))
        await self.deliver(message=self.message(after, "", migrate_from_chat_id=old))

    def message(self, user, text, *, file=None, **fields):
        self._seat(user)
        message = {"message_id": next(ids), "date": 1, "chat": chat_json(chat_id(user))}
        key, marks = ("caption", "caption_entities") if file else ("text", "entities")
        message |= {"from": user_json(user), key: text}
        if text.startswith("/"):
            size = length(text.split()[0])
            message[marks] = [{"type": "bot_command", "offset": 0, "length": size}]
        if file:
            message["document"] = self.host(file)
        return message | fields

    async def deliver(self, **update):
        update["update_id"] = next(ids)
        if self.webhook:
            assert await self.post(update, self.webhook["secret_token"]) == 200
        else:
            self.updates.append(update)
            self.arrived.set()

    async def post(self, update, secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        async with aiohttp.request("POST", self.balancer, json=update, headers=headers) as r:
            return r.status

    async def next_in(self, outbox):
        async with asyncio.timeout(self.patience):
            return await self.outboxes[outbox].get()

    def _seat(self, user):
        (self.admins.add if user.admin else self.admins.discard)((chat_id(user), user.id))
