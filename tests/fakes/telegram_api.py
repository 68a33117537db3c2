"""Telegram's Bot API, as far as this bot uses it."""

import asyncio
import io
import json
import re
import socket
from collections import defaultdict
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from PIL import Image

from tests.fakes import specs
from tests.fakes.base import Fake, Message, Upload, ids

TOKEN = "123456:telegram-secret_0123456789abcdef"
BOT = {"id": 123456, "is_bot": True, "first_name": "jname", "username": "JnameBot"}
# Form fields that are text as they stand. The rest are JSON.
_TEXTS = {"language_code", "text", "caption", "url", "secret_token", "file_id"}
_TEXTS |= {"callback_query_id", "inline_query_id"}
_AUTO_LINK = re.compile(
    r"(?<![A-Za-z0-9_])[@/#][A-Za-z0-9_]+|\w+://|[\w-]+\.[^\W\d_]{2,}|\d+(?:\.\d+){3}"
)


def length(text):
    return len(text.encode("utf-16-le")) // 2


def auto_links(text, entities):
    """The @mentions, /commands, #tags and addresses that Telegram would make live."""
    code = [(e["offset"], e["length"]) for e in entities[:100] if e["type"] in ("code", "pre")]
    return [
        match[0]
        for match in _AUTO_LINK.finditer(text)
        if not any(0 <= length(text[: match.start()]) - start < size for start, size in code)
    ]


def chat_json(id):
    return {"id": id, "type": "private" if id > 0 else "supergroup"}


class TelegramApi(Fake):
    name = "telegram"

    def __init__(self, validate=True):
        super().__init__()
        self.validate = validate and specs.available()
        self.token = TOKEN
        self.connected = False
        self.menus = {}  # by scope
        self.descriptions = {}  # of the commands, by language and scope
        self.webhook = {}
        self.webhook_trouble = {}
        self.admins = set()  # chat ID, user ID
        self.upgraded = {}  # a group's ID: its ID as a supergroup
        self.strangers = set()  # who have never written to the bot, so that it cannot write first
        self.voiceless = set()  # chats that take no voice messages
        self.updates = []
        self.arrived = asyncio.Event()
        self.messages = {}
        self.outboxes = defaultdict(asyncio.Queue)  # by chat ID or query ID
        self.open_queries = {}  # callback query ID: chat ID
        self.app.router.add_post("/bot{token}/{method}", self._call)
        self.app.router.add_get("/file/bot{token}/{id}", self._download)

    @property
    def environment(self):
        return {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": self.url}

    def error(self, status, description="Injected", **parameters):
        body = {"ok": False, "error_code": status, "description": description}
        return web.json_response(body | {"parameters": parameters or None}, status=status)

    def host(self, upload):
        """The JSON of a document that can be downloaded from here."""
        self.files[id := str(next(ids))] = upload
        size = len(upload.data)
        return {"file_id": id, "file_unique_id": id, "file_name": upload.name, "file_size": size}

    @asynccontextmanager
    async def unreachable(self):
        """New connections time out: nothing accepts them, and the port's queue is full."""
        [address] = self._runner.addresses
        for site in self._runner.sites:
            await site.stop()
        with socket.create_server(address, backlog=0), socket.create_connection(address):
            yield
        await web.TCPSite(self._runner, *address).start()

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["id"]].data)

    async def _call(self, request):
        if request.match_info["token"] != self.token:
            return self.error(401, "Unauthorized")
        method, values, upload = request.match_info["method"], {}, None
        for name, value in (await request.post()).items():
            if isinstance(value, web.FileField):
                upload = Upload(value.filename, value.file.read())
                if name in ("photo", "animation", "voice", "document"):
                    values[name] = upload.data
            else:
                values[name] = value if name in _TEXTS else json.loads(value)
        if self.validate:
            self.violations += specs.telegram_errors(method, values)
        if new_id := self.upgraded.get(values.get("chat_id")):
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            return self.error(400, description, migrate_to_chat_id=new_id)
        if values.get("chat_id") in self.strangers:
            return self.error(403, "Forbidden: bot can't initiate conversation with a user")
        if method == "sendVoice" and values["chat_id"] in self.voiceless:
            return self.error(400, "Bad Request: VOICE_MESSAGES_FORBIDDEN")
        if method.startswith(("send", "edit")):
            result = self._show(method, values, upload)
        else:
            result = await getattr(self, method)(**values)
        if isinstance(result, web.Response):
            return result
        return web.json_response({"ok": True, "result": result})

    async def getMe(self):
        return BOT

    async def setMyCommands(self, commands, scope, language_code=""):
        for entry in commands:
            self.require(re.fullmatch(r"[a-z0-9_]{1,32}", entry["command"]), "bad command name")
            self.require(0 < len(entry["description"]) <= 256, "bad command description")
        self.require(re.fullmatch("([a-z]{2})?", language_code), "invalid language code specified")
        where = scope.get("chat_id", scope["type"])
        described = {entry["command"]: entry["description"] for entry in commands}
        self.descriptions[language_code, where] = described
        if not language_code:
            self.menus[where] = [*described]
        return True

    async def setWebhook(self, **webhook):
        self.webhook, self.connected = webhook, True
        return True

    async def deleteWebhook(self):
        self.webhook = {}
        return True

    async def getWebhookInfo(self):
        info = {"has_custom_certificate": False, "pending_update_count": 0}
        return info | {"url": self.webhook.get("url", "")} | self.webhook_trouble

    async def getUpdates(self, allowed_updates, offset=0, timeout=0):  # noqa: ASYNC109
        if self.webhook:
            return self.error(409, "Conflict: can't use getUpdates method while webhook is active")
        self.connected = True
        self.updates = [
            update
            for update in self.updates
            if update["update_id"] >= offset and update.keys() & set(allowed_updates)
        ]
        if not self.updates:
            self.arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.arrived.wait(), timeout)
        return self.updates[:100]

    async def getChatMember(self, chat_id, user_id):
        """As in a group that hides its members, where the bot is no admin."""
        return self.error(400, "Bad Request: CHAT_ADMIN_REQUIRED")

    async def getChatAdministrators(self, chat_id):
        someone = {"is_bot": False, "first_name": "Someone"}
        return [
            {"status": "creator", "user": someone | {"id": user}, "is_anonymous": False}
            for chat, user in self.admins
            if chat == chat_id
        ]

    async def getFile(self, file_id):
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": file_id}

    async def answerCallbackQuery(self, callback_query_id, text="", show_alert=False):
        chat_id = self.open_queries.pop(callback_query_id)
        self.require(length(text) <= 200, "callback answer is too long")
        if text:
            self.outboxes[chat_id].put_nowait(Message(text, private=show_alert))
        return True

    async def answerInlineQuery(
        self, inline_query_id, results, cache_time=300, is_personal=False, button=None
    ):
        self.require(is_personal and cache_time <= 5, "inline results are shared or go stale")
        self.require(len({r["id"] for r in results}) == len(results) <= 50, "bad inline results")
        for result in results:
            content = result["input_message_content"]
            self._check_text(content["message_text"], content.get("entities", []), 4096)
        self.require(not button or (button["text"] and button["start_parameter"]), "bad button")
        self.outboxes[inline_query_id].put_nowait((results, button))
        return True

    def _check_text(self, text, entities, limit):
        self.require(text.strip() and length(text) <= limit, "text is empty or too long")
        self.require(not auto_links(text, entities), f"live links in {text!r}")
        end = 0
        for entity in entities:
            self.require(entity["offset"] >= end and entity["length"], "entities overlap")
            end = entity["offset"] + entity["length"]
        self.require(end <= length(text), "an entity runs past the text")

    def _show(self, method, values, upload):
        edits = method.startswith("edit")
        id = values["message_id"] if edits else next(ids)
        before = self.messages.get(id, {})
        if method == "editMessageText" and "text" not in before:
            return self.error(400, "Bad Request: there is no text in the message to edit")
        raw = {"message_id": id, "date": 1, "chat": chat_json(values["chat_id"]), "from": BOT}
        key, marks = ("caption", "caption_entities") if upload else ("text", "entities")
        self._check_text(values[key], values.get(marks, []), 1024 if upload else 4096)
        raw |= {key: values[key].strip(), marks: values.get(marks, [])}
        raw |= {k: values[k] for k in ("reply_markup", "message_thread_id") if k in values}
        raw["is_topic_message"] = "message_thread_id" in raw
        if raw == before:
            return self.error(400, "Bad Request: message is not modified")
        if method == "sendPhoto":
            short, long = sorted(Image.open(io.BytesIO(upload.data)).size)
            fits = short + long <= 10_000 and long <= 20 * short and len(upload.data) <= 10 << 20
            self.require(fits, "photo is too large or too narrow")
        if method == "sendVoice":
            self.require(upload.data[:4] + upload.data[28:36] == b"OggSOpusHead", "not Ogg Opus")
            hosted = self.host(upload)
            raw["voice"] = {key: hosted[key] for key in ("file_id", "file_unique_id")}
            raw["voice"]["duration"] = values.get("duration", 0)
        if method == "sendDocument":
            raw["document"] = self.host(upload)
        rows = values.get("reply_markup", {}).get("inline_keyboard", [])
        buttons = {button["text"]: button["callback_data"] for row in rows for button in row}
        self.require(all(0 < len(data.encode()) <= 64 for data in buttons.values()), "button data")
        self.messages[id] = raw
        message = Message(raw[key], buttons, upload, edited=edits, raw=raw)
        self.outboxes[values["chat_id"]].put_nowait(message)
        return raw
