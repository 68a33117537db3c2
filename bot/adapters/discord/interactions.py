"""Turns Discord's interactions into requests for the dispatcher."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import partial
from typing import Any

from discord import Interaction, InteractionType, Message
from discord.app_commands import Choice

from jname.bot.adapters.discord.markup import plain
from jname.bot.adapters.discord.sending import respond
from jname.bot.dispatcher import Dispatcher
from jname.bot.messages import Attachment, Caller, Person, Press, Request

Json = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Interactions:
    dispatcher: Dispatcher
    owners: Set[int]

    async def answer(self, interaction: Interaction) -> None:
        data: Json = interaction.data or {}
        if interaction.type is InteractionType.application_command:
            await self._command(interaction, data)
        elif interaction.type is InteractionType.autocomplete:
            await self._complete(interaction, data)
        elif interaction.type is InteractionType.component and interaction.message:
            await self._press(interaction, data["custom_id"], interaction.message)

    async def _command(self, interaction: Interaction, data: Json) -> None:
        subject = _right_clicked(data)
        request = Request(
            self._caller(interaction),
            "jname" if subject else data["name"],
            options=_options(data),
            subject=subject,
            attachment=_uploaded(interaction, data),
        )
        known = [each for each in self.dispatcher.commands if each.name == request.command]
        await respond(
            interaction,
            self.dispatcher.handle(request),
            slow=any(command.slow for command in known),
            private=any(c.private for c in known) or request.options.get("private") == "true",
        )

    async def _complete(self, interaction: Interaction, data: Json) -> None:
        options = _options(data)
        typed = [options.pop("name", ""), *(f"{name}:{value}" for name, value in options.items())]
        suggestions = await self.dispatcher.suggest(self._caller(interaction), " ".join(typed))
        choices = [Choice(name=each.label, value=each.value) for each in suggestions]
        await interaction.response.autocomplete(choices)

    async def _press(self, interaction: Interaction, data: str, message: Message) -> None:
        files = (Attachment(file.filename, file.size, file.read) for file in message.attachments)
        press = Press(self._caller(interaction), data, plain(message.content), next(files, None))
        await respond(
            interaction,
            self.dispatcher.press(press),
            slow=self.dispatcher.is_slow(data),
            private=message.flags.ephemeral,
        )

    def _caller(self, interaction: Interaction) -> Caller:
        async def is_admin() -> bool:
            return interaction.permissions.manage_guild or interaction.permissions.administrator

        user, server = interaction.user, interaction.guild_id
        person = Person(f"discord:{user.id}", user.display_name)
        place = f"discord:{server}" if server else None
        return Caller(person, place, is_admin, is_owner=user.id in self.owners, can_whisper=True)


def _options(data: Json) -> dict[str, str]:
    values = {option["name"]: option["value"] for option in data.get("options", ())}
    return {name: v if isinstance(v, str) else str(v).lower() for name, v in values.items()}


def _right_clicked(data: Json) -> Person | None:
    if not (target := data.get("target_id")):
        return None
    user = data["resolved"]["users"][target]
    nickname = data["resolved"].get("members", {}).get(target, {}).get("nick")
    return Person(f"discord:{target}", nickname or user.get("global_name") or user["username"])


def _uploaded(interaction: Interaction, data: Json) -> Attachment | None:
    for file in data.get("resolved", {}).get("attachments", {}).values():
        read = partial(interaction.client.http.get_from_cdn, file["url"])
        return Attachment(file["filename"], file["size"], read)
    return None
