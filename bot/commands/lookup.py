"""Decides which spelling a request gets: a chosen one, a saved one, or the converter's."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from jname.bot.dispatch.context import Context
from jname.bot.dispatch.privacy import is_rude, is_whispered
from jname.bot.messages import Caller, Person, Refusal
from jname.bot.replies.heading import Shown
from jname.bot.replies.layout import clip, one_line
from jname.bot.replies.manner import Manner
from jname.core import Result, UnreadableName
from jname.core.parsing.parser import MAX_LENGTH
from jname.core.translation import _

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
    context: Context,
    caller: Caller,
    options: Mapping[str, str],
    subject: Person | None = None,
    spelling: str = "",
) -> Lookup:
    """With no name among the options, the subject's or else the caller's display name."""
    shown = _asked(context, options)
    if spelling:
        shown = shown._replace(katakana=context.converter.spelling(spelling).katakana)
    is_unseen = caller.is_alone or is_whispered(options, caller, context.settings(caller))
    if shown.name:
        saved = _saved_for(context, caller, shown.name, is_unseen)
        return _look_up(context, caller, shown, saved)
    person = subject or caller.person
    saved = _saved(context, person, is_unseen and person.id == caller.person.id)
    name = clip(one_line(person.name), MAX_LENGTH) or saved or ""
    if saved and _is_overruled(context, caller, name):
        saved = None
    try:
        return _look_up(context, caller, shown._replace(name=name), saved)
    except UnreadableName as error:
        if shown.sounds or not person.name:
            raise
        problem = _("I can't use that display name.")
        advice = _("Put a name after the command, as in /jname Michael")
        raise Refusal(f"{problem} {error}\n{advice}") from None


def look_up_again(context: Context, caller: Caller, shown: Shown) -> Lookup:
    """For a button, whose message has decided the spelling already."""
    saved = _saved_for(context, caller, shown.name, caller.is_alone)
    try:
        return Lookup(shown, _convert(context, caller, shown), saved)
    except UnreadableName:
        return Lookup(shown, None, saved)


def _asked(context: Context, options: Mapping[str, str]) -> Shown:
    name, katakana = one_line(options.get("name", "")), ""
    sounds = one_line(options.get("sounds", ""))
    if max(len(name), len(sounds)) > MAX_LENGTH:
        message = _("That is too long for a name: the limit is {limit} characters.")
        raise Refusal(message.format(limit=MAX_LENGTH))
    if "name" in options and not name:
        raise Refusal(_("I see no letters there. Give me a name such as Michael."))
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
    result, settings = _convert(context, caller, shown), context.settings(caller)
    # The message names a default only where it changed the answer. Buttons read it back.
    if not is_hinted and (locale := context.converter.locale(settings.language or caller.locale)):
        local = shown._replace(locale=locale)
        tipped = _convert(context, caller, local)
        if tipped.katakana != result.katakana:
            shown, result = local, tipped
    if settings.v_as and not shown.manner.v_as:
        styled = shown._replace(manner=shown.manner._replace(v_as=settings.v_as))
        uniform = _convert(context, caller, styled)
        if uniform.spellings != result.spellings:
            shown, result = styled, uniform
    return Lookup(shown, result, saved).choosing(result.katakana)


def _convert(context: Context, caller: Caller, shown: Shown) -> Result:
    return context.converter.convert(shown.query, overrides=context.overrides(caller))


def _saved(context: Context, person: Person, is_theirs_alone: bool) -> str | None:
    """The person's spelling. A rude one counts only if nobody else will see the answer."""
    saved = context.stored.saved(person.id) if person.id else None
    if saved and not is_theirs_alone and is_rude(context.converter, saved):
        return None
    return saved


def _saved_for(context: Context, caller: Caller, name: str, is_unseen: bool) -> str | None:
    """The caller's spelling, if this is their display name or the name that they saved it from."""
    person = caller.person
    if not (person.id and (saved := _saved(context, person, is_unseen))):
        return None
    key = context.converter.key(name)
    is_displayed = key == context.converter.key(one_line(person.name))
    if not (is_displayed or context.stored.is_saved_for(person.id, key)):
        return None
    return None if _is_overruled(context, caller, name) else saved


def _is_overruled(context: Context, caller: Caller, name: str) -> bool:
    """Whether the place lets its corrections win, and has one for the name or a word of it."""
    if not context.settings(caller).overrule:
        return False
    converter, overrides = context.converter, context.overrides(caller)
    try:
        words = [part.text for part in converter.convert(name, overrides=overrides).parts]
    except UnreadableName:
        return False
    return any(converter.key(text) in overrides for text in (name, *words))
