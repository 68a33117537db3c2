"""Discord's HTTP API and gateway, as far as a bot that answers interactions uses them."""

import asyncio
import json
import re
import time
from dataclasses import dataclass, field
from math import inf

from aiohttp import web

from tests.fakes import specs
from tests.fakes.base import Fake, Message, Upload, ids

TOKEN = "MTIzNDU2Nzg5MA.Gfake1.discord-secret_0123456789abcdef"
APPLICATION_ID = "42"
OWNER_ID = 7
EPHEMERAL = 64
MANAGE_NICKNAMES = 1 << 27
GUILD_INSTALL, USER_INSTALL = 0, 1
ENTRY_POINT = {"type": 4, "name": "launch", "description": "Launch an Activity", "handler": 2}
# What becomes a link or an invitation, in any case, unless it is in code.
_LIVE = re.compile(r"```.*?```|`[^`]+`|\\.|(\w://|discord(?:app)?\.\w+/)", re.S | re.I)
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


def user_json(id, name):
    return {
        "id": str(id),
        "username": f"user{id}",
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
    }


BOT = user_json(APPLICATION_ID, "jname") | {"bot": True}


def as_json(body, status=200):
    # discord.py takes a Content-Type with a charset for plain text.
    headers = {"Content-Type": "application/json", "Via": "1.1 fake"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def visible(content):
    """What a reader sees of Markdown. Unescaped signs vanish, as their formatting would."""
    pattern = r"```\n?(.*?)```|`([^`]+)`|\\([^\w\s]|_)|[*_]|~~|\|\||<[@#][^>]*>|^(?:#+|>|-#?) "
    return re.sub(pattern, lambda m: m[1] or m[2] or m[3] or "", content, flags=re.S | re.M)


def live_links(content):
    return [link for link in _LIVE.findall(content) if link]


@dataclass
class Interaction:
    pressed: Message | None = None
    callback: int | None = None
    deferred_flags: int = 0
    created: float = field(default_factory=time.monotonic)
    answer: asyncio.Future = field(default_factory=asyncio.Future)


class DiscordApi(Fake):
    name = "discord"

    def __init__(self, validate=True):
        super().__init__()
        self.validate = validate and specs.available()
        self.token = TOKEN
        self.application = {}  # what differs from one that is set up as the README says
        self.installs = {GUILD_INSTALL, USER_INSTALL}  # a new application has only the first
        self.commands = {}
        self.renames_in = set()  # the servers where the bot has Manage Nicknames
        self.absent_from = set()  # the servers that know it only through a member's own install
        self.above_the_bot = set()  # the IDs of owners, and of members with a higher role
        self.nicknames = {}  # by server and member
        self.sockets = {}  # by shard ID
        self.identifies = []
        self.resumes = 0
        self.logins_left = 1000
        self.close_with = None  # a close code for every IDENTIFY and RESUME
        self.can_resume = True
        self.interactions = {}
        self.deadline = (
            inf  # for a first response: Discord's 3 s would fail tests on a busy machine
        )
        self.late = 0
        self.app.router.add_get("/gateway", self._gateway)
        self.app.router.add_get("/files/{id}", self._download)
        for method, route, handler in [
            ("GET", "/users/@me", self._me),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._limits),
            ("GET", "/applications/{application_id}/commands", self._commands),
            ("PUT", "/applications/{application_id}/commands", self._sync),
            ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", self._callback),
            ("PATCH", "/guilds/{guild_id}/members/{user_id}", self._edit_member),
            ("POST", _WEBHOOK, self._follow_up),
            ("PATCH", f"{_WEBHOOK}/messages/@original", self._edit_original),
            ("DELETE", f"{_WEBHOOK}/messages/@original", self._delete_original),
        ]:
            self.app.router.add_route(method, f"/api/v10{route}", handler)

    @property
    def environment(self):
        return {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"{self.url}/api/v10",
            "DISCORD_GATEWAY_URL": self.url.replace("http", "ws") + "/gateway",
        }

    @property
    def connected(self):
        return bool(self.sockets)

    def error(self, status, **detail):
        return as_json({"message": "Injected", "code": 0, **detail}, status)

    async def drop(self, code=4000):
        for socket in list(self.sockets.values()):
            await socket.close(code=code)

    def host(self, upload):
        """The JSON of an attachment that can be downloaded from here."""
        self.files[id := str(next(ids))] = upload
        url = f"{self.url}/files/{id}"
        size = len(upload.data)
        return {"id": id, "filename": upload.name, "size": size, "url": url, "proxy_url": url}

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                await self._receive(socket, **frame.json())
        except ConnectionError:
            pass
        finally:
            self.sockets = {shard: s for shard, s in self.sockets.items() if s is not socket}
        return socket

    async def _receive(self, socket, op, d):
        if op == 1:
            await asyncio.sleep(0.05)  # discord.py takes an instant answer for a very late one.
            await socket.send_json({"op": 11})
            return
        self.identifies += [d] * (op == 2)
        self.resumes += op == 6
        if code := self.close_with or (d["token"] != self.token and 4004):
            await socket.close(code=code)
        elif op == 6 and not self.can_resume:
            await socket.send_json({"op": 9, "d": False})
        else:
            await self._admit(socket, op, d)

    async def _admit(self, socket, op, d):
        shard = d.get("shard", [0, 1])[0] if op == 2 else int(d["session_id"])
        ready = {
            "user": BOT,
            "guilds": [],
            "session_id": str(shard),
            "resume_gateway_url": self.environment["DISCORD_GATEWAY_URL"],
        }
        event = {"t": "READY", "d": ready} if op == 2 else {"t": "RESUMED", "d": {}}
        await socket.send_json({"op": 0, "s": next(ids), **event})
        self.sockets[shard] = socket

    async def _me(self, request):
        known = request.headers["Authorization"] == f"Bot {self.token}"
        return as_json(BOT) if known else self.error(401, message="401: Unauthorized")

    async def _application(self, _):
        application = {"id": APPLICATION_ID, "name": "jname", "description": "", "icon": None}
        application |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        application["integration_types_config"] = {str(kind): {} for kind in self.installs}
        return as_json(application | {"owner": user_json(OWNER_ID, "Owner")} | self.application)

    async def _limits(self, _):
        limit = {"total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000}
        url = self.environment["DISCORD_GATEWAY_URL"]
        return as_json({"url": url, "shards": 1, "session_start_limit": limit})

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["id"]].data)

    async def _sync(self, request):
        commands, _ = await self._body(request)
        if any(not self.installs >= {*each.get("integration_types", ())} for each in commands):
            return self.error(400, code=50035, message="Invalid Form Body")
        if "launch" in self.commands and not any(each["type"] == 4 for each in commands):
            return self.error(400, code=50240, message="You cannot remove the Entry Point command")
        self.commands = {command["name"]: command for command in commands}
        return await self._commands(request)

    async def _commands(self, _):
        added = {"id": "1", "application_id": APPLICATION_ID, "description": ""}
        return as_json([added | command for command in self.commands.values()])

    async def _edit_member(self, request):
        body, _ = await self._body(request)
        server, member = (int(request.match_info[key]) for key in ("guild_id", "user_id"))
        self.require(body.keys() == {"nick"} and 0 < len(body["nick"]) <= 32, "a bad nickname")
        if server not in self.renames_in or member in self.above_the_bot:
            return self.error(403, code=50013, message="Missing Permissions")
        self.nicknames[server, member] = body["nick"]
        return as_json({"user": user_json(member, "Someone"), "nick": body["nick"]})

    async def _callback(self, request):
        body, upload = await self._body(request)
        interaction = self.interactions[request.match_info["interaction_token"]]
        if time.monotonic() - interaction.created > self.deadline:
            self.late += 1
            return self.error(404, code=10062, message="Unknown interaction")
        self.require(interaction.callback is None, "acknowledged twice")
        interaction.callback, data = body["type"], body.get("data", {})
        if body["type"] == 8:
            interaction.answer.set_result(data["choices"])
        elif body["type"] in (5, 6):
            interaction.deferred_flags = data.get("flags", 0)
        else:
            self._show(interaction, data, upload, edits=body["type"] == 7)
        return as_json({"interaction": {"id": request.match_info["interaction_id"]}})

    async def _follow_up(self, request):
        interaction = self.interactions[request.match_info["webhook_token"]]
        self.require(interaction.callback, "a follow-up before the acknowledgement")
        body, upload = await self._body(request)
        if interaction.callback == 5:  # it fills the placeholder, whose visibility is fixed
            body["flags"] = interaction.deferred_flags
        return as_json(self._show(interaction, body, upload, edits=False))

    async def _edit_original(self, request):
        interaction = self.interactions[request.match_info["webhook_token"]]
        body, upload = await self._body(request)
        body["flags"] = interaction.deferred_flags
        return as_json(self._show(interaction, body, upload, edits=interaction.callback == 6))

    async def _delete_original(self, request):
        interaction = self.interactions[request.match_info["webhook_token"]]
        self.require(interaction.callback == 5, "deleted more than a placeholder")
        interaction.callback = "deleted"
        return web.Response(status=204)

    async def _body(self, request):
        upload = None
        if request.content_type == "application/json":
            body = await request.json()
        else:
            form = await request.post()
            body, file = json.loads(form["payload_json"]), form["files[0]"]
            [described] = body.get("data", body)["attachments"]
            described["id"] = str(described["id"])  # discord.py sends a number
            upload = Upload(file.filename, file.file.read(), described.get("description", ""))
        if self.validate:
            route = request.match_info.route.resource.canonical.removeprefix("/api/v10")
            self.violations += specs.discord_errors(request.method, route, body)
        return body, upload

    def _show(self, interaction, data, upload, edits):
        before = interaction.pressed.raw if edits else {"id": str(next(ids)), "attachments": []}
        raw = {"channel_id": "5", "type": 0, "author": BOT, "flags": data.get("flags", 0)} | before
        raw["content"] = data["content"].strip()
        raw["components"] = rows = data.get("components", before.get("components", []))
        if "attachments" in data:
            raw["attachments"] = [self.host(upload)] if upload else []
        buttons = [button for row in rows for button in row["components"]]
        self.require(0 < len(data["content"]) <= 2000, "content is empty or too long")
        self.require(not live_links(data["content"]), "a live link")
        self.require(len(rows) <= 5, "more than five rows")
        self.require(len({b["custom_id"] for b in buttons}) == len(buttons), "repeated custom_id")
        self.require(data.get("allowed_mentions") == {"parse": []}, "mentions are allowed")
        self.require(not upload or len(upload.data) <= 10 << 20, "upload is too large")
        message = Message(
            visible(raw["content"]),
            {button["label"]: button["custom_id"] for button in buttons},
            upload,
            private=bool(raw["flags"] & EPHEMERAL),
            edited=edits,
            deferred=interaction.callback not in (4, 7),
            raw=raw,
        )
        interaction.answer.set_result(message)
        return raw
