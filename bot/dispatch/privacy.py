"""Who sees a reply, by the asker's wish and the place's settings."""

from collections.abc import Mapping
from dataclasses import replace

from jname.bot.dispatch.definitions import Command
from jname.bot.messages import Caller, Reply
from jname.bot.store import Settings
from jname.core import Converter
from jname.core.result import Offence


def is_rude(converter: Converter, katakana: str) -> bool:
    """Return whether a spelling is obscene or insulting, and not just comical."""
    return any(each.kind is not Offence.COMICAL for each in converter.warnings(katakana))


def is_private(
    command: Command, options: Mapping[str, str], caller: Caller, settings: Settings
) -> bool:
    return command.private or is_whispered(options, caller, settings)


def is_whispered(options: Mapping[str, str], caller: Caller, settings: Settings) -> bool:
    """Return whether the answer to a command with these options is hidden from everyone else."""
    if not caller.can_whisper:
        return False
    if "private" in options:
        return options["private"] == "true"
    return settings.private


def with_privacy(reply: Reply, caller: Caller, settings: Settings) -> Reply:
    """Return a button's reply, kept to the presser if the place wants that."""
    if reply.file and settings.private_media:
        return replace(reply, private=True, confined=True)
    if settings.private and caller.can_whisper and not reply.replaces:
        return replace(reply, private=True)
    return reply
