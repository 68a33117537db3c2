"""Sends a reply in whichever way its interaction still allows."""

import asyncio
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any

import discord

from jname.bot.adapters.discord.markup import markdown
from jname.bot.adapters.link import apology
from jname.bot.messages import Button, Reply

_MAX_ALT = 1024
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_GREY = discord.ButtonStyle.secondary.value


async def respond(
    interaction: discord.Interaction,
    work: Awaitable[Reply],
    *,
    defer_after: float,
    is_private: Callable[[], bool],
) -> None:
    """Send the reply, and defer it first if it takes longer than `defer_after` seconds.

    A deferral fixes who sees the reply, so `is_private` is asked at the last moment before it.
    """
    task = asyncio.ensure_future(work)
    try:
        if defer_after > 0:
            await asyncio.wait([task], timeout=defer_after)
        private = is_private()
        if not task.done():
            await interaction.response.defer(ephemeral=private)
    finally:
        reply = await task
    # A deferred command shows a placeholder, whose visibility can no longer change.
    has_placeholder = (
        interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    )
    if has_placeholder and reply.private and not private:
        await interaction.delete_original_response()
        has_placeholder = False
    try:
        edits = has_placeholder or reply.replaces
        await _send(interaction, reply, edits=edits, private=private)
    except discord.NotFound:  # it has expired, and nothing more can reach it
        raise
    except Exception:
        await _send(interaction, apology(reply), edits=has_placeholder, private=private)
        raise


async def _send(
    interaction: discord.Interaction, reply: Reply, *, edits: bool, private: bool
) -> None:
    response = interaction.response
    message: dict[str, Any] = {"content": markdown(reply.spans), "view": _Buttons(reply)}
    if file := reply.file:
        upload = discord.File(
            BytesIO(file.data), file.name, description=file.alt[:_MAX_ALT] or None
        )
        message["attachments" if edits else "files"] = [upload]
    ephemeral = private or reply.private
    if edits and response.is_done():
        await interaction.edit_original_response(**message)
    elif edits:
        await response.edit_message(**message)
    elif response.is_done():
        await interaction.followup.send(**message, ephemeral=ephemeral)
    else:
        await response.send_message(**message, ephemeral=ephemeral)


class _Buttons(discord.ui.View):
    """A reply's buttons, as a view to send. It skips discord.py's items, which are slow."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(timeout=None)
        self._rows = reply.buttons
        self.stop()  # discord.py keeps every running view in memory, and presses need none

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": _ROW, "components": [_button(button) for button in row]} for row in self._rows
        ]


def _button(button: Button) -> dict[str, Any]:
    return {"type": _BUTTON, "style": _GREY, "label": button.label, "custom_id": button.data}
