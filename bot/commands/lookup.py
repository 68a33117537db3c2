"""Decides which spelling a request gets: a chosen one, a saved one, or the converter's."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from jname.bot.commands.layout import clip, one_line
from jname.bot.commands.manner import Manner
from jname.bot.commands.model import Context, Refusal
from jname.bot.commands.shown import Shown
from jname.bot.messages import Caller, Person
from jname.core import Result, UnreadableName
from jname.core.converter import MAX_LENGTH

_WITH_SPELLING = re.compile(r"(.+) = (.+)")


class Lookup(NamedTuple):
    shown: Shown
    result: Result | None  # None if a saved spelling stands for a name that cannot be read
    saved: str | None = None  # the spelling that this name's bearer has saved

    @property
    def spellings(self) -> list[str]:
        converted = [spelling.katakana for spelling in self.result.spellings] if self.result else []
        return [*dict.fromkeys([self.saved, *converted] if self.saved else converted)]

    def choosing(self, katakana: str) -> "Lookup":
        return self._replace(shown=self.shown._replace(katakana=katakana))


def look_up(
    context: Context, caller: Caller, options: Mapping[str, str], subject: Person | None = None
) -> Lookup:
    """With no name among the options, the subject's or else the caller's display name."""
    shown = _asked(context, options)
    if shown.name:
        saved = _saved_for(context, caller.person, shown.name)
        return _look_up(context, caller, shown, saved)
    person = subject or caller.person
    saved = context.stored.saved(person.id) if person.id else None
    name = clip(one_line(person.name), MAX_LENGTH) or saved or ""
    try:
        return _look_up(context, caller, shown._replace(name=name), saved)
    except UnreadableName as error:
        if shown.sounds:
            raise
        advice = "Put a name after the command, as in /jname Michael"
        raise Refusal(f"I can't use that display name. {error}\n{advice}") from None


def look_up_again(context: Context, caller: Caller, shown: Shown) -> Lookup:
    """For a button, whose message has decided the spelling already."""
    saved = _saved_for(context, caller.person, shown.name)
    try:
        return Lookup(shown, _convert(context, caller, shown), saved)
    except UnreadableName:
        return Lookup(shown, None, saved)


def _asked(context: Context, options: Mapping[str, str]) -> Shown:
    name, katakana = one_line(options.get("name", "")), ""
    sounds = one_line(options.get("sounds", ""))
    if max(len(name), len(sounds)) > MAX_LENGTH:
        raise Refusal(f"That is too long for a name: the limit is {MAX_LENGTH} characters.")
    if "name" in options and not name:
        raise Refusal("I see no letters there. Try: /jname Michael")
    if chosen := _WITH_SPELLING.fullmatch(name):
        name, katakana = chosen[1], context.converter.spelling(chosen[2]).katakana
    lang = context.converter.language(options["lang"]) if "lang" in options else None
    country = context.converter.country(options["country"]) if "country" in options else None
    return Shown(katakana, name, lang, sounds or None, country, manner=Manner.of(options))


def _look_up(context: Context, caller: Caller, shown: Shown, saved: str | None) -> Lookup:
    is_hinted = shown.lang or shown.country or shown.sounds
    preferred = shown.katakana or (None if is_hinted or any(shown.manner) else saved)
    if preferred:
        return look_up_again(context, caller, shown).choosing(preferred)._replace(saved=saved)
    result = _convert(context, caller, shown)
    if not is_hinted and (locale := context.converter.locale(caller.locale)):
        # The message names the locale only where it changed the answer. Buttons read it back.
        local = shown._replace(locale=locale)
        tipped = _convert(context, caller, local)
        if tipped.katakana != result.katakana:
            shown, result = local, tipped
    return Lookup(shown, result, saved).choosing(result.katakana)


def _convert(context: Context, caller: Caller, shown: Shown) -> Result:
    return context.converter.convert(shown.query, overrides=context.overrides(caller))


def _saved_for(context: Context, person: Person, name: str) -> str | None:
    """The person's spelling, if this is their display name or the name that they saved it from."""
    if not (person.id and (saved := context.stored.saved(person.id))):
        return None
    key = context.converter.key(name)
    is_displayed = key == context.converter.key(one_line(person.name))
    return saved if is_displayed or context.stored.is_saved_for(person.id, key) else None
