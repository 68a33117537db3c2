"""One shard's connection to Discord's gateway."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from jname.bot.adapters.discord import nicknames
from jname.bot.adapters.discord.interactions import Interactions
from jname.bot.adapters.discord.menu import GUILD_INSTALL, USER_INSTALL
from jname.bot.adapters.discord.registration import installs, register, registered
from jname.bot.adapters.link import Link, Rejected, cause
from jname.bot.config import Config
from jname.bot.dispatch.definitions import Command
from jname.bot.dispatch.dispatcher import Dispatcher

LOGIN_SPACING = 5.0  # Discord's rule, over all shards
_REGISTERING_SECONDS = 20.0  # past its daily quota, discord.py would wait for hours
_SPARE_LOGINS = 50
_DROPS_A_MINUTE = 5
_BAD_TOKEN = "Discord rejected DISCORD_TOKEN. Reset it in the developer portal."
_FATAL_CLOSES = {
    4004: _BAD_TOKEN,
    4010: "Discord rejected the shard. Check DISCORD_SHARD_COUNT and DISCORD_SHARD_IDS.",
    4011: "The bot is in too many servers for its shards. Raise DISCORD_SHARD_COUNT.",
    4012: "Discord no longer offers this version of its gateway. Upgrade jname.",
    4013: "Discord rejected the bot's intents as invalid. Upgrade jname.",
    4014: "Discord does not allow the bot's intents.",
}

log = logging.getLogger(__name__)


def links(config: Config, dispatcher: Dispatcher) -> list["DiscordLink"]:
    shards = config.discord_shard_ids or range(config.discord_shard_count or 1)
    logins = _Logins()
    return [DiscordLink(config, dispatcher, shard, logins) for shard in shards]


async def describe(config: Config, commands: Sequence[Command]) -> str:
    """Return who the token belongs to, and how to invite them. Opens no gateway session.

    Only Discord can say whether it accepts the commands, so they are registered if none is yet.
    """
    client = discord.Client(intents=discord.Intents(guilds=True))
    async with _logged_in(client, config) as application:
        present = {each["name"] for each in await registered(client)}
        if commands and present.isdisjoint(command.name for command in commands):
            try:
                await register(client, commands)
            except discord.HTTPException as error:
                raise Rejected(f"Discord refused the commands: {error}") from None
        return "\n".join([str(client.user), *_invitations(application)])


def _invitations(application: discord.AppInfo) -> Iterator[str]:
    # Answers to interactions need no permission at all.
    server = discord.utils.oauth_url(application.id, permissions=discord.Permissions.none())
    account = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
    for kind, place, setting, link in (
        (GUILD_INSTALL, "a server", "Guild Install", server),
        (USER_INSTALL, "your account", "User Install", f"{account}&integration_type=1"),
    ):
        if kind in installs(application):
            yield f"Add to {place}: {link}"
        else:
            yield f"To add it to {place}, tick {setting} in the developer portal."
    if GUILD_INSTALL in installs(application):
        renaming = discord.utils.oauth_url(application.id, permissions=nicknames.PERMISSIONS)
        yield f"Add to a server, with Manage Nicknames for “Use as my nickname”: {renaming}"


@asynccontextmanager
async def _logged_in(client: discord.Client, config: Config) -> AsyncIterator[discord.AppInfo]:
    """Log the client in for the length of the block. Raises Rejected."""
    # Neither knob is documented, which is why discord.py is pinned.
    Route.BASE = config.discord_api_url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.discord_gateway_url)
    try:
        async with client:
            await client.login(config.discord_token or "")
            assert client.application
            if client.application.interactions_endpoint_url:
                raise Rejected("Clear the Interactions Endpoint URL in the developer portal.")
            yield client.application
    except discord.LoginFailure:
        raise Rejected(_BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code in _FATAL_CLOSES:
            raise Rejected(f"{_FATAL_CLOSES[error.code]} (close code {error.code})") from None
        raise


class _Logins:
    """Paces the shards' logins. Discord resets the token of a bot that makes 1,000 in a day."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._next = 0.0

    async def take(self, client: discord.Client) -> None:
        async with self._turn:
            await asyncio.sleep(self._next - time.monotonic())
            # Only Discord's own count covers earlier processes. A proxy may not offer it.
            with suppress(discord.HTTPException, KeyError):
                *_, limit = await client.http.get_bot_gateway()
                if limit["remaining"] <= _SPARE_LOGINS:
                    raise ConnectionError(f"only {limit['remaining']} of today's logins are left")
            self._next = time.monotonic() + LOGIN_SPACING


class DiscordLink(Link):
    def __init__(self, config: Config, dispatcher: Dispatcher, shard: int, logins: _Logins) -> None:
        count = config.discord_shard_count
        super().__init__(f"discord/{shard}" if count else "discord")
        self.longest_wait = 120.0 * (count or 1)  # 720 logins a day, over all shards
        self.config, self.dispatcher, self.shard, self.logins = config, dispatcher, shard, logins
        self.has_menu = shard != 0  # one shard registers the commands for all

    async def connect(self) -> None:
        client = Client(self)
        async with _logged_in(client, self.config):
            # A dropped session is still resumed. All else waits for the caller's back-off.
            await client.connect(reconnect=False)
        raise ConnectionError("the gateway closed")

    def _is_platform_error(self, error: BaseException) -> bool:
        return isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError)


class Client(discord.Client):
    def __init__(self, link: DiscordLink) -> None:
        count = link.config.discord_shard_count
        super().__init__(
            shard_id=link.shard if count else None,
            shard_count=count,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._link = link
        self._drops: deque[float] = deque(maxlen=_DROPS_A_MINUTE)

    async def setup_hook(self) -> None:
        link, application = self._link, self.application
        assert application
        self._interactions = Interactions(link.dispatcher, _owners(application))
        if not link.has_menu:
            await self._register()

    async def _register(self) -> None:
        """Register the commands. A refusal is only logged, since the earlier ones still work."""
        try:
            async with asyncio.timeout(_REGISTERING_SECONDS):
                await register(self, self._link.dispatcher.commands)
        except discord.DiscordServerError:
            raise
        except (discord.HTTPException, TimeoutError) as error:
            log.error("Discord refused the commands, so its menu is unchanged: %s", cause(error))
        else:
            self._link.has_menu = True

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:  # discord.py would log in again every 5 s, for ever
            raise ConnectionError("the session was lost")
        await self._link.logins.take(self)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """Handle an event. Unlike an `on_` handler, this runs at once and can end the session."""
        if event == "interaction":
            self._link.start(self._interactions.answer(*args))
        elif event in ("connect", "resumed"):
            self._link.up()
        elif event == "disconnect":
            self._dropped()
        super().dispatch(event, *args, **kwargs)

    async def close(self) -> None:
        await self._link.close()  # while answers can still be sent
        await super().close()

    def _dropped(self) -> None:
        self._link.down("the gateway dropped")
        now = time.monotonic()
        self._drops.append(now)
        # discord.py resumes with no pause, however often that fails.
        if len(self._drops) == _DROPS_A_MINUTE and now - self._drops[0] < 60:
            raise ConnectionError("the gateway keeps closing")


def _owners(application: discord.AppInfo) -> set[int]:
    """Return the IDs of the application's owner, or of its team's admins and developers."""
    if not application.team:
        return {application.owner.id}
    roles = (discord.TeamMemberRole.admin, discord.TeamMemberRole.developer)
    return {member.id for member in application.team.members if member.role in roles}
