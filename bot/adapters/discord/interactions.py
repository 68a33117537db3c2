"""Turns Discord's interactions into requests for the dispatcher."""

import time
from collections.abc import Awaitable, Callable, Set
from dataclasses import dataclass
from functools import partial

from discord import Interaction, InteractionType, Message
from discord.app_commands import Choice

from jname.bot.adapters.discord.markup import plain
from jname.bot.adapters.discord.mentions import MENTION, Json, NotAPerson, person, with_names
from jname.bot.adapters.discord.menu import MAX_CHOICES
from jname.bot.adapters.discord.nicknames import rename
from jname.bot.adapters.discord.sending import respond
from jname.bot.dispatch.definitions import Command
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.messages import Attachment, Caller, Option, Person, Press, Reply, Request
from jname.bot.replies.labels import unlabelled
from jname.core.translation import speaking

# Discord waits 3 s for a first response. These count from arrival, since clocks may disagree.
DROP_AFTER = 2.0
_DEFER_BY = 2.4
_DEFER_AFTER = 1.0  # of work


@dataclass(frozen=True, slots=True)
class Interactions:
    """Answers commands, autocomplete and buttons."""

    dispatcher: Dispatcher
    owners: Set[int]

    async def answer(self, interaction: Interaction) -> None:
        with speaking(interaction.locale.value):
            await self._answer(interaction)

    async def _answer(self, interaction: Interaction) -> None:
        data: Json = interaction.data or {}
        if interaction.type is InteractionType.application_command:
            await self._command(interaction, data)
        elif interaction.type is InteractionType.autocomplete:
            await self._complete(interaction, data)
        elif interaction.type is InteractionType.component and interaction.message:
            await self._press(interaction, data["custom_id"], interaction.message)

    async def _command(self, interaction: Interaction, data: Json) -> None:
        try:
            request = _request(self._caller(interaction), data, _uploaded(interaction, data))
        except NotAPerson as error:
            await interaction.response.send_message(str(error), ephemeral=True)
            return
        command = self._command_named(request.command)
        await self._respond(
            interaction,
            request,
            partial(self.dispatcher.handle, request, has_turn=True),
            slow=command is not None and command.slow,
            is_private=partial(self.dispatcher.may_be_private, request),
        )

    async def _complete(self, interaction: Interaction, data: Json) -> None:
        listed = self._listed_choices(data)
        if listed is not None:
            await interaction.response.autocomplete(listed)
            return
        caller, options = self._caller(interaction), _options(data)
        name = unlabelled(options.pop("name", ""))
        text = " ".join([name, *(f"{key}:{value}" for key, value in options.items())])
        if not await self.dispatcher.wait_for_turn(Request(caller, "jname", text), DROP_AFTER):
            return
        choices = []
        if not MENTION.search(name):  # a choice would put a bare name in the person's place
            suggestions = await self.dispatcher.suggest(caller, text, has_turn=True)
            choices = [Choice(name=each.label, value=each.value) for each in suggestions]
        await interaction.response.autocomplete(choices)

    def _listed_choices(self, data: Json) -> list[Choice[str]] | None:
        """Return the choices that match what is typed, if the option in focus has a list."""
        command = self._command_named(data["name"])
        if command is None:
            return None
        typed = {each["name"]: each for each in data.get("options", ())}
        for option in command.options:
            if option.choices and typed.get(option.name, {}).get("focused"):
                text = str(typed[option.name]["value"]).strip().casefold()
                return _matching(option, text)[:MAX_CHOICES]
        return None

    def _command_named(self, name: str) -> Command | None:
        return next((each for each in self.dispatcher.commands if each.name == name), None)

    async def _press(self, interaction: Interaction, data: str, message: Message) -> None:
        files = (Attachment(file.filename, file.size, file.read) for file in message.attachments)
        press = Press(self._caller(interaction), data, plain(message.content), next(files, None))
        await self._respond(
            interaction,
            press,
            partial(self.dispatcher.press, press, has_turn=True),
            slow=self.dispatcher.is_slow(data),
            is_private=lambda: message.flags.ephemeral,
        )

    async def _respond(
        self,
        interaction: Interaction,
        asked: Request | Press,
        work: Callable[[], Awaitable[Reply]],
        *,
        slow: bool,
        is_private: Callable[[], bool],
    ) -> None:
        """Wait for the caller's turn, and respond. A request that is dropped costs no call."""
        defer_at = time.monotonic() + _DEFER_BY
        if await self.dispatcher.wait_for_turn(asked, DROP_AFTER):
            defer_after = 0 if slow else min(_DEFER_AFTER, defer_at - time.monotonic())
            await respond(interaction, work(), defer_after=defer_after, is_private=is_private)

    def _caller(self, interaction: Interaction) -> Caller:
        async def is_admin() -> bool:
            return interaction.permissions.manage_guild or interaction.permissions.administrator

        user, server = interaction.user, interaction.guild_id
        return Caller(
            Person(f"discord:{user.id}", user.display_name),
            f"discord:{server}" if server else None,
            is_admin,
            is_owner=user.id in self.owners,
            locale=interaction.locale.value,
            can_whisper=True,
            is_alone=interaction.context.dm_channel,
            rename=partial(rename, interaction) if server else None,
        )


def _matching(option: Option, typed: str) -> list[Choice[str]]:
    """Return the choices whose label, in the caller's language or English, starts as typed."""
    found = []
    for english, value in option.choices:
        label = option.translate_choice(english, value)
        if value == typed or any(each.casefold().startswith(typed) for each in (label, english)):
            found.append(Choice(name=label, value=value))
    return found


def _request(caller: Caller, data: Json, attachment: Attachment | None) -> Request:
    """Return the request for a slash command or a right click. Raises NotAPerson."""
    if right_clicked := data.get("target_id"):
        return Request(caller, "jname", subject=person(data, right_clicked))
    options, subject = _options(data), None
    if data["name"] == "jname" and "name" in options:
        options["name"] = name = unlabelled(options["name"].strip())
        if mention := MENTION.fullmatch(name):
            subject = person(data, mention[2])
            del options["name"]
    options = {key: with_names(data, value) for key, value in options.items()}
    return Request(caller, data["name"], options=options, subject=subject, attachment=attachment)


def _options(data: Json) -> dict[str, str]:
    """Return each option's value as text. A switch is "true" or "false"."""
    values = {}
    for option in data.get("options", ()):
        value = option["value"]
        values[option["name"]] = value if isinstance(value, str) else str(value).lower()
    return values


def _uploaded(interaction: Interaction, data: Json) -> Attachment | None:
    for file in data.get("resolved", {}).get("attachments", {}).values():
        read = partial(interaction.client.http.get_from_cdn, file["url"])
        return Attachment(file["filename"], file["size"], read)
    return None
