"""What people do on Discord."""

import asyncio

from tests.fakes.base import ids
from tests.fakes.discord_api import (
    APPLICATION_ID,
    MANAGE_NICKNAMES,
    DiscordApi,
    Interaction,
    user_json,
)

MANAGE_SERVER, CHANGE_NICKNAME = 1 << 5, 1 << 26
STRING, ATTACHMENT = 3, 11


class FakeDiscord(DiscordApi):
    async def command(self, user, command, text="", *, file=None, mentioned=(), **options):
        """`text` goes into the command's first option. Discord describes the users `mentioned`."""
        declared = self.commands[command].get("options", [])
        kinds = {option["name"]: option["type"] for option in declared}
        data = {"id": "1", "name": command, "type": 1}
        if mentioned:
            data["resolved"] = _resolved(mentioned)
        if text:
            options[next(name for name, kind in kinds.items() if kind == STRING)] = text
        if file:
            hosted = self.host(file)
            options[next(name for name, kind in kinds.items() if kind == ATTACHMENT)] = hosted["id"]
            data["resolved"] = {"attachments": {hosted["id"]: hosted}}
        if options:
            data["options"] = [
                {"name": name, "type": kinds[name], "value": value}
                for name, value in options.items()
            ]
        return await self._interact(user, 2, data)

    async def press(self, user, message, label):
        if message.hides(label):
            message = await self.press(user, message, "More…")
        data = {"custom_id": message.button(label), "component_type": 2}
        return await self._interact(user, 3, data, message)

    async def suggest(self, user, text):
        return [choice["name"] for choice in await self._choices(user, text)]

    async def choose(self, user, text, index, *, pasted=False):
        """Send /jname with a suggestion. Pasted, or after a change of channel, it is its label."""
        choice = (await self._choices(user, text))[index]
        return await self.command(user, "jname", choice["name" if pasted else "value"])

    async def _choices(self, user, text):
        option = {"name": "name", "type": STRING, "value": text, "focused": True}
        data = {"id": "1", "name": "jname", "type": 1, "options": [option]}
        return await self._interact(user, 4, data)

    async def ask_about(self, user, other):
        """Right-click someone and choose the app's command."""
        [name] = [name for name, command in self.commands.items() if command["type"] == 2]
        data = {"id": "1", "name": name, "type": 2, "target_id": str(other.id)}
        data["resolved"] = _resolved([other])
        return await self._interact(user, 2, data)

    async def _interact(self, user, kind, data, pressed=None):
        id = next(ids)
        token = f"interaction-secret-{id}"
        self.interactions[token] = interaction = Interaction(pressed)
        event = {"id": str(id), "application_id": APPLICATION_ID, "type": kind, "token": token}
        event |= {"version": 1, "attachment_size_limit": 10 << 20, "data": data, **_origin(user)}
        event["locale"] = user.locale
        event["app_permissions"] = str(MANAGE_NICKNAMES if user.group in self.renames_in else 0)
        is_member = user.group is not None and user.group not in self.absent_from
        owners = {"0": str(user.group)} if is_member else {"1": str(user.id)}
        event["authorizing_integration_owners"] = owners
        if pressed:
            event["message"] = pressed.raw
        shard_count = self.identifies[-1].get("shard", [0, 1])[1]
        socket = self.sockets[((user.group or 0) >> 22) % shard_count]
        await socket.send_json({"op": 0, "s": id, "t": "INTERACTION_CREATE", "d": event})
        async with asyncio.timeout(self.patience):
            return await asyncio.shield(interaction.answer)


def _resolved(users):
    return {
        "users": {str(user.id): user_json(user.id, "Global Name") for user in users},
        "members": {str(user.id): {"nick": user.name, "roles": [], "flags": 0} for user in users},
    }


def _origin(user):
    account = user_json(user.id, user.name)
    if user.group is None:
        channel = {"id": "5", "type": 1, "recipients": [account]}
        return {"user": account, "channel": channel, "context": 1}
    held = {MANAGE_SERVER: user.admin, CHANGE_NICKNAME: user.may_change_nickname}
    permissions = str(sum(bit for bit, is_held in held.items() if is_held))
    return {
        "context": 0,
        "guild_id": str(user.group),
        "member": {"user": account, "roles": [], "flags": 0, "permissions": permissions},
        "channel": {"id": "5", "type": 0, "name": "general", "position": 0},
    }
