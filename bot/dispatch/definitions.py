"""What a command and a button's action are."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from jname.bot.dispatch.context import Context
from jname.bot.messages import Caller, Option, Press, Reply, Request, Suggestion


class Audience(Enum):
    EVERYONE = auto()
    ADMINS = auto()  # of the server or group
    OPERATORS = auto()


@dataclass(frozen=True, slots=True)
class Command:
    """A slash command. `run` finds its arguments in the request's `options`, however given."""

    name: str
    description: str
    run: Callable[[Context, Request], Awaitable[Reply]]
    options: tuple[Option, ...] = ()  # the first takes the text that names no option
    examples: tuple[tuple[str, str], ...] = ()  # arguments, and what they do
    audience: Audience = Audience.EVERYONE
    slow: bool = False  # it may take seconds, and counts as several commands
    private: bool = False  # only the caller sees the reply, where the platform allows that
    listed: bool = True  # in menus and the help


@dataclass(frozen=True, slots=True)
class Action:
    """What a button does. `run` also takes the argument that the button carries."""

    run: Callable[[Context, Press, str], Awaitable[Reply]]
    audience: Audience = Audience.EVERYONE
    owned: bool = False  # only the person who asked for the reply may press it
    slow: bool = False


@dataclass(frozen=True, slots=True)
class CommandTable:
    """All that the dispatcher can run."""

    commands: tuple[Command, ...]
    actions: Mapping[str, Action]  # by the code that a button carries
    suggest: Callable[[Context, Caller, Mapping[str, str]], Iterable[Suggestion]]
