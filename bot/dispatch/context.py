"""What a command is given to work with."""

from dataclasses import dataclass, field, replace

from jname.bot.config import Config
from jname.bot.dispatch.lanes import Lane
from jname.bot.dispatch.rulebook import Rulebook
from jname.bot.edition import Edition
from jname.bot.jobs.lists import Tools as ListTools
from jname.bot.jobs.pictures import Tools as PictureTools
from jname.bot.messages import Caller, Person, Refusal, Reply, Span
from jname.bot.store import Settings, Store, Stored
from jname.core import Converter, Overrides
from jname.core.translation import N_, _

_INCOMPLETE = N_("I can't read my database, so a saved spelling or a correction may be missing.")


@dataclass(frozen=True, slots=True)
class Context:
    """The bot's settings, store, rules and job queues, and what is stored about one request."""

    config: Config
    store: Store
    rulebook: Rulebook
    pictures: Lane[PictureTools]  # also kanji and speech
    lists: Lane[ListTools]
    stored: Stored = field(default_factory=Stored, kw_only=True)  # about this request's people

    async def about(self, caller: Caller, subject: Person | None = None) -> "Context":
        """Return the context of one request, with what is stored about its people and its place."""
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

    def overrides(self, caller: Caller) -> Overrides:
        """Return the corrections of the caller's server or group."""
        corrections = self.stored.corrections(caller.place) if caller.place else {}
        return Overrides({key: entry.katakana for key, entry in corrections.items()})

    def settings(self, caller: Caller) -> Settings:
        return self.stored.settings(caller.place)

    def require_lasting_storage(self) -> None:
        """Raise Refusal if what is saved would be lost at the next restart."""
        if self.config.disk_is_wiped and not self.config.database_url:
            raise Refusal(
                _(
                    "I can't save that: this host wipes its disk, and no database is set. "
                    "The bot's operator can fix it by setting DATABASE_URL."
                )
            )
