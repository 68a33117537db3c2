"""The one way in to commands: it owns permissions, limits and the wording of errors."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from difflib import get_close_matches

from jname.bot.commands.access import require_owner, require_role
from jname.bot.commands.buttons import Code, Data, Stale
from jname.bot.commands.lanes import Busy, Impatient, Lane
from jname.bot.commands.layout import clip, fit, spans
from jname.bot.commands.limits import RateLimit
from jname.bot.commands.model import Command, Context, Refusal
from jname.bot.commands.rulebook import Rulebook
from jname.bot.commands.suggestions import suggestions
from jname.bot.commands.syntax import arguments
from jname.bot.commands.table import ACTIONS, command_table
from jname.bot.config import Config
from jname.bot.jobs import lists, pictures
from jname.bot.jobs.process import OutOfMemory, OutOfTime, Stopped, frames
from jname.bot.messages import Caller, Press, Reply, Request, Suggestion
from jname.bot.store import Store, Unavailable
from jname.core import UnreadableName

POLL_SECONDS = 1.0
START_SECONDS = 2.0  # how long a silent database may hold up the start
SLOW_COST = 3
KEYSTROKES_A_COMMAND = 10

_MAX_REFUSAL = 700
_UNCONFIRMED = "My database is {}, so I can't confirm that. Try again soon; /jname still works."
_BUSY = "I have too much to do just now. Try again in a minute."
_IMPATIENT = "I'm still working on what you sent before. Try again when that is done."
_TOO_MUCH = "That needs more {} than I can give one request. Try something shorter."
_FAULT = "Sorry, something went wrong on my side. Please try again."

log = logging.getLogger(__name__)


class _Limited(Refusal):
    pass


class Dispatcher:
    """No method raises: every failure becomes a reply."""

    def __init__(self, context: Context, allowance: RateLimit) -> None:
        self._context = context
        self.commands = command_table(context.converter.languages)
        self._by_name = {command.name: command for command in self.commands}
        self._limit = allowance
        self._typing_limit = RateLimit(context.config.rate_limit * KEYSTROKES_A_COMMAND)
        # Takes the command or button, "ok", "refused", "limited" or "error", and the seconds.
        self.on_handled: Callable[[str, str, float], None] = lambda *_: None

    async def handle(self, request: Request) -> Reply:
        command = self._by_name.get(request.command.lower())
        name = command.name if command else "unknown"
        return await self._answer(name, self._run(command, request))

    async def press(self, press: Press) -> Reply:
        data = Data.parse(press.data)
        name = Code(data.code).name.lower() if data.code in ACTIONS else "unknown"
        return await self._answer(f"button_{name}", self._act(data, press))

    def is_slow(self, data: str) -> bool:
        action = ACTIONS.get(Data.parse(data).code)
        return action is not None and action.slow

    async def suggest(self, caller: Caller, text: str) -> list[Suggestion]:
        """Spellings for what is being typed; none if it cannot be read."""
        if self._typing_limit.wait(caller, 1 + len(text) // 25):  # long names take longer
            return []
        try:
            options = arguments(text, {}, self._by_name["jname"].options)
            context = await self._context.about(caller)
            found = suggestions(context, caller, options)
            return [replace(each, reply=fit(context.qualify(each.reply))) for each in found]
        except (Refusal, UnreadableName):
            return []
        except Exception as error:
            log_fault("suggestions", error)
            return []

    @property
    def store(self) -> Store:
        return self._context.store

    async def _run(self, command: Command | None, request: Request) -> Reply:
        self._charge(request.caller, command is not None and command.slow)
        if command is None:
            close = get_close_matches(request.command[:32].lower(), self._by_name, n=1)
            advice = f"Did you mean /{close[0]}?" if close else "/help lists them."
            raise Refusal(f"I don't know that command. {advice}")
        await require_role(self._context.config, request.caller, command.audience)
        options = arguments(request.text, request.options, command.options)
        context = await self._context.about(request.caller, request.subject)
        reply = context.qualify(await command.run(context, replace(request, options=options)))
        return replace(reply, private=True) if command.private else reply

    async def _act(self, data: Data, press: Press) -> Reply:
        self._charge(press.caller, self.is_slow(press.data))
        if (action := ACTIONS.get(data.code)) is None:
            raise Stale
        await require_role(self._context.config, press.caller, action.audience)
        if action.owned:
            await require_owner(press.caller, data.owner)
        context = await self._context.about(press.caller)
        return context.qualify(await action.run(context, press, data.argument))

    def _charge(self, caller: Caller, slow: bool) -> None:
        if seconds := self._limit.wait(caller, SLOW_COST if slow else 1):
            raise _Limited(f"Slow down, that's too many. Try again in {math.ceil(seconds)} s.")

    async def _answer(self, name: str, work: Awaitable[Reply]) -> Reply:
        started = time.perf_counter()
        try:
            reply, outcome = fit(await work), "ok"
        except Exception as error:
            message, outcome = _explain(name, error)
            reply = Reply(spans(clip(message, _MAX_REFUSAL)), private=True)
        self.on_handled(name, outcome, time.perf_counter() - started)
        return reply


def _explain(name: str, error: Exception) -> tuple[str, str]:
    """What to tell the caller, and the outcome to count."""
    match error:
        case _Limited():
            return str(error), "limited"
        case Impatient():
            return _IMPATIENT, "limited"
        case Busy():
            return _BUSY, "limited"
        case OutOfMemory():
            return _TOO_MUCH.format("memory"), "refused"
        case OutOfTime():
            return _TOO_MUCH.format("time"), "refused"
        case Stopped():
            return _FAULT, "error"
        case Refusal() | UnreadableName():
            return str(error), "refused"
        case Unavailable():
            return _UNCONFIRMED.format(error.trouble), "error"
    log_fault(name, error)
    return _FAULT, "error"


def log_fault(name: str, error: BaseException) -> None:
    """The exception's own message stays out, since it may quote a name."""
    log.error("Unexpected %s in %s\n%s", type(error).__name__, name, frames(error).rstrip())


@asynccontextmanager
async def open_dispatcher(config: Config) -> AsyncIterator[Dispatcher]:
    """Raises RulesError. A database that is away is picked up when it comes back."""
    store = Store(config.database_url)
    rulebook = Rulebook(config, store)
    allowance = RateLimit(config.rate_limit)
    lanes = (
        Lane("pictures", pictures.load, pictures.LIMITS, rulebook, allowance),
        Lane("lists", lists.load, lists.LIMITS, rulebook, allowance),
    )
    async with AsyncExitStack() as stack:
        stack.push_async_callback(
            lambda: asyncio.gather(*(part.close() for part in (store, rulebook, *lanes)))
        )
        stack.callback(asyncio.create_task(_poll(store.sync, POLL_SECONDS)).cancel)
        with suppress(TimeoutError):
            await asyncio.wait_for(store.tried.wait(), START_SECONDS)
        await rulebook.open()
        stack.callback(asyncio.create_task(_poll(rulebook.follow, POLL_SECONDS / 10)).cancel)
        yield Dispatcher(Context(config, store, rulebook, *lanes), allowance)


async def _poll(step: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await step()
        except Exception as error:
            log_fault(step.__name__, error)
        await asyncio.sleep(seconds)
