"""What commands and buttons are, and what they are given to work with."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from jname.bot.commands.lanes import Lane
from jname.bot.commands.rulebook import Rulebook
from jname.bot.config import Config
from jname.bot.edition import Edition
from jname.bot.jobs.pictures import Tools
from jname.bot.messages import Attachment, Caller, Option, Person, Press, Reply, Request, Span
from jname.bot.store import Settings, Store, Stored
from jname.core import Converter
from jname.core.translation import N_, _

MAX_FILE_BYTES = 2**20
_INCOMPLETE = N_("I can't read my database, so a saved spelling or a correction may be missing.")

log = logging.getLogger(__name__)


class Refusal(Exception):
    """A request that cannot be met. The message tells the caller why, and what to do."""


class Audience(Enum):
    EVERYONE = auto()
    ADMINS = auto()  # of the server or group
    OPERATORS = auto()


@dataclass(frozen=True, slots=True)
class Context:
    config: Config
    store: Store
    rulebook: Rulebook
    pictures: Lane[Tools]  # and kanji
    lists: Lane[Edition]
    stored: Stored = field(default_factory=Stored, kw_only=True)  # about this request's people

    async def about(self, caller: Caller, subject: Person | None = None) -> "Context":
        """The context of one request, with what is stored about its people and its place."""
        people = [person.id for person in (caller.person, subject) if person and person.id]
        return replace(self, stored=await self.store.recall(people, caller.place))

    def qualify(self, reply: Reply) -> Reply:
        """Add a warning to a reply that was made without something that may be stored."""
        if not self.stored.was_missed:
            return reply
        return replace(reply, spans=(*reply.spans, Span("\n" + _(_INCOMPLETE))))

    @property
    def edition(self) -> Edition:
        return self.rulebook.current

    @property
    def converter(self) -> Converter:
        return self.edition.converter

    def overrides(self, caller: Caller) -> Mapping[str, str]:
        """The corrections of the caller's server or group."""
        corrections = self.stored.corrections(caller.place) if caller.place else {}
        return {key: entry.katakana for key, entry in corrections.items()}

    def settings(self, caller: Caller) -> Settings:
        return self.stored.settings(caller.place)

    def require_lasting_storage(self) -> None:
        if self.config.disk_is_wiped and not self.config.database_url:
            raise Refusal(
                _(
                    "I can't save that: this host wipes its disk, and no database is set. "
                    "The bot's operator can fix it by setting DATABASE_URL."
                )
            )


@dataclass(frozen=True, slots=True)
class Command:
    """`run` finds its arguments in the request's `options`, however they were given."""

    name: str
    description: str
    run: Callable[[Context, Request], Awaitable[Reply]]
    options: tuple[Option, ...] = ()  # the first takes the text that names no option
    examples: tuple[tuple[str, str], ...] = ()  # arguments, and what they do
    audience: Audience = Audience.EVERYONE
    slow: bool = False
    private: bool = False
    listed: bool = True  # in menus and the help


@dataclass(frozen=True, slots=True)
class Action:
    """What a button does. `run` also takes the argument that the button carries."""

    run: Callable[[Context, Press, str], Awaitable[Reply]]
    audience: Audience = Audience.EVERYONE
    owned: bool = False  # only the person who asked for the reply may press it
    slow: bool = False


async def download(attachment: Attachment, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        if attachment.size <= limit and len(data := await attachment.read()) <= limit:
            return data
    except Exception as error:  # each platform's library has its own kinds
        log.warning("A file could not be downloaded: %s", type(error).__name__)
        raise Refusal(_("I couldn't download that file. Please send it again.")) from None
    raise Refusal(_("That file is too big: the limit is {limit} MB.").format(limit=limit // 2**20))
