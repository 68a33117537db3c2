"""The one way in to commands: every request passes its permissions and limits."""

import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import partial

from jname.bot.dispatch.access import require_owner, require_role
from jname.bot.dispatch.context import Context
from jname.bot.dispatch.definitions import Command, CommandTable
from jname.bot.dispatch.failures import Limited, explain, log_fault
from jname.bot.dispatch.gate import Gate
from jname.bot.dispatch.limits import RateLimit
from jname.bot.dispatch.privacy import is_private, with_privacy
from jname.bot.dispatch.syntax import arguments
from jname.bot.messages import Caller, Press, Refusal, Reply, Request, Suggestion, SuggestionList
from jname.bot.replies.buttons import ButtonData, Code, Stale
from jname.bot.replies.layout import clip, fit, spans
from jname.bot.store import Store
from jname.core import UnreadableName
from jname.core.parsing.parser import MAX_LENGTH
from jname.core.translation import _, speaking

SLOW_COST = 3  # and then the seconds that it takes
CHARACTERS_A_COMMAND = 30  # a name's work grows with its length
KEYSTROKES_A_COMMAND = 10

_MAX_REFUSAL = 1200  # room for the list of languages, in any of them


class Dispatcher:
    """Runs commands and buttons for any platform. No method raises: a failure becomes a reply."""

    def __init__(self, table: CommandTable, context: Context, allowance: RateLimit) -> None:
        self._context = context
        self._table = table
        self.commands = table.commands
        self._by_name = {command.name: command for command in self.commands}
        self._limit = allowance
        self._typing_limit = RateLimit(context.config.rate_limit * KEYSTROKES_A_COMMAND)
        self._gate = Gate()
        # Takes the command or button, the outcome and the seconds. The outcome is "ok", "refused",
        # "limited", "error" or "dropped".
        self.on_handled: Callable[[str, str, float], None] = lambda *_: None

    async def wait_for_turn(self, asked: Request | Press, within: float | None = None) -> bool:
        """Wait for the caller's turn. Return False, and count a drop, if it takes over `within` s.

        The methods that answer wait by themselves, unless told that the caller `has_turn`.
        """
        recall = partial(self._context.about, asked.caller)
        if await self._gate.enter(asked.caller, self._cost(asked), recall, within):
            return True
        self.on_handled(self._name(asked), "dropped", within or 0)
        return False

    async def handle(self, request: Request, *, has_turn: bool = False) -> Reply:
        if not has_turn:
            await self.wait_for_turn(request)
        command = self._by_name.get(request.command.lower())
        with speaking(request.caller.locale):
            return await self._answer(self._name(request), self._run(command, request))

    async def press(self, press: Press, *, has_turn: bool = False) -> Reply:
        if not has_turn:
            await self.wait_for_turn(press)
        with speaking(press.caller.locale):
            return await self._answer(
                self._name(press), self._act(ButtonData.parse(press.data), press)
            )

    def is_slow(self, data: str) -> bool:
        """Return whether the button that carries `data` may take seconds."""
        action = self._table.actions.get(ButtonData.parse(data).code)
        return action is not None and action.slow

    def may_be_private(self, request: Request) -> bool:
        """Return False only if the reply is known to be for everyone. It waits for nothing."""
        command = self._by_name.get(request.command.lower())
        if command is None:
            return True
        try:
            options = arguments(request.text, request.options, command.options)
        except Refusal:
            return True
        settings = self.store.remembered_settings(request.caller.place)
        return is_private(command, options, request.caller, settings)

    async def suggest(
        self, caller: Caller, text: str, *, has_turn: bool = False
    ) -> list[Suggestion]:
        """Return spellings for what is being typed; none if it cannot be read."""
        return (await self.offer(caller, text, has_turn=has_turn)).suggestions

    async def offer(self, caller: Caller, text: str, *, has_turn: bool = False) -> SuggestionList:
        """Return spellings for what is being typed, or why there are none."""
        typed = Request(caller, "jname", text)
        if not has_turn:
            await self.wait_for_turn(typed)
        try:
            with speaking(caller.locale):
                self._charge(typed, self._typing_limit)
                options = arguments(text, {}, self._by_name["jname"].options)
                context = await self._context.about(caller)
                found = self._table.suggest(context, caller, options)
                return SuggestionList(
                    [replace(s, reply=fit(context.qualify(s.reply))) for s in found]
                )
        except (Refusal, UnreadableName) as error:
            return SuggestionList([], str(error))
        except Exception as error:
            log_fault("suggestions", error)
            return SuggestionList([])

    @property
    def store(self) -> Store:
        return self._context.store

    async def _run(self, command: Command | None, request: Request) -> Reply:
        self._charge(request, self._typing_limit if request.is_keystroke else self._limit)
        if command is None:
            close = get_close_matches(request.command[:32].lower(), self._by_name, n=1)
            if not close:
                raise Refusal(_("I don't know that command. /help lists them."))
            message = _("I don't know that command. Did you mean /{command}?")
            raise Refusal(message.format(command=close[0]))
        await require_role(self._context.config, request.caller, command.audience)
        options = arguments(request.text, request.options, command.options)
        context = await self._context.about(request.caller, request.subject)
        reply = context.qualify(await command.run(context, replace(request, options=options)))
        if is_private(command, options, request.caller, context.settings(request.caller)):
            return replace(reply, private=True)
        return reply

    async def _act(self, data: ButtonData, press: Press) -> Reply:
        self._charge(press, self._limit)
        action = self._table.actions.get(data.code)
        if action is None:
            raise Stale
        await require_role(self._context.config, press.caller, action.audience)
        if action.owned:
            await require_owner(press.caller, data.owner)
        context = await self._context.about(press.caller)
        reply = context.qualify(await action.run(context, press, data.argument))
        return with_privacy(fit(reply), press.caller, context.settings(press.caller))

    def _name(self, asked: Request | Press) -> str:
        """Return the name that the metrics count a request under."""
        if isinstance(asked, Request):
            command = asked.command.lower()
            return command if command in self._by_name else "unknown"
        code = ButtonData.parse(asked.data).code
        if code not in self._table.actions:
            return "button_unknown"
        return f"button_{Code(code).name.lower()}"

    def _cost(self, asked: Request | Press) -> int:
        """Return the work that it asks for, in ordinary commands."""
        if isinstance(asked, Request):
            command = self._by_name.get(asked.command.lower())
            is_slow = command is not None and command.slow
            length = len(asked.text or asked.options.get("name", ""))
        else:
            is_slow = self.is_slow(asked.data)
            # A message starts with its name three times over: in kana, in romaji and as typed.
            length = len("".join(asked.text.split("\n")[:2])) // 3
        if is_slow:
            return SLOW_COST
        return 1 + min(length, MAX_LENGTH) // CHARACTERS_A_COMMAND

    def _charge(self, asked: Request | Press, allowance: RateLimit) -> None:
        """Take the request's cost from the caller's allowance. Raises Limited."""
        cost = self._cost(asked)
        if seconds := allowance.wait(asked.caller, cost):
            message = _("Slow down, that's too many. Try again in {seconds} s.")
            raise Limited(message.format(seconds=math.ceil(seconds)))
        self._gate.note_work(cost)

    async def _answer(self, name: str, work: Awaitable[Reply]) -> Reply:
        """Return the work's reply, or one that explains its failure, and count the outcome."""
        started = time.perf_counter()
        try:
            reply, outcome = fit(await work), "ok"
        except Exception as error:
            message, outcome = explain(name, error)
            reply = fit(Reply(spans(clip(message, _MAX_REFUSAL)), private=True))
        self.on_handled(name, outcome, time.perf_counter() - started)
        return reply
