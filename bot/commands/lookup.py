"""Decides which spelling a request gets: a chosen one, a saved one, or the converter's."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from jname.bot.dispatch.context import Context
from jname.bot.dispatch.privacy import is_rude, is_whispered
from jname.bot.messages import Caller, Person, Refusal
from jname.bot.replies.heading import ShownName
from jname.bot.replies.layout import clip, one_line
from jname.bot.replies.writing_options import WritingOptions
from jname.core import Converter, Result, UnreadableName
from jname.core.parsing.parser import MAX_LENGTH
from jname.core.translation import _

_WITH_SPELLING = re.compile(r"(.+) = (.+)")


class Lookup(NamedTuple):
    """The spelling to show for a name, and what else is known of that name."""

    shown: ShownName
    result: Result | None  # None if a saved spelling stands for a name that cannot be read
    saved: str | None = None  # the spelling that this name's bearer has saved

    @property
    def spellings(self) -> list[str]:
        """The saved spelling, then the converter's."""
        found = [self.saved] if self.saved else []
        if self.result:
            found += [spelling.katakana for spelling in self.result.spellings]
        return list(dict.fromkeys(found))

    def choosing(self, katakana: str) -> "Lookup":
        return self._replace(shown=self.shown._replace(katakana=katakana))


def look_up(
    context: Context,
    caller: Caller,
    options: Mapping[str, str],
    subject: Person | None = None,
    spelling: str = "",
) -> Lookup:
    """Look up the name in the options, or else the subject's or the caller's display name.

    `spelling` is one that the caller has chosen, in kana or romaji.
    """
    shown = _asked(context, options)
    if spelling:
        shown = shown._replace(katakana=context.converter.spelling(spelling).katakana)
    is_unseen = caller.is_alone or is_whispered(options, caller, context.settings(caller))
    if shown.name:
        return _decide(context, caller, shown, _saved_for(context, caller, shown.name, is_unseen))

    person = subject or caller.person
    saved = _saved(context, person, is_unseen and person.id == caller.person.id)
    name = clip(one_line(person.name), MAX_LENGTH) or saved or ""
    if saved and _is_overruled(context, caller, name):
        saved = None
    try:
        return _decide(context, caller, shown._replace(name=name), saved)
    except UnreadableName as error:
        if shown.sounds or not person.name:  # Then the display name is not what is wrong.
            raise
        problem = _("I can't use that display name.")
        advice = _("Put a name after the command, as in /jname Michael")
        raise Refusal(f"{problem} {error}\n{advice}") from None


def look_up_again(context: Context, caller: Caller, shown: ShownName) -> Lookup:
    """Look up the name in a pressed message, and keep the spelling that it shows."""
    saved = _saved_for(context, caller, shown.name, caller.is_alone)
    try:
        return Lookup(shown, _convert(context, caller, shown), saved)
    except UnreadableName:
        return Lookup(shown, None, saved)


def _asked(context: Context, options: Mapping[str, str]) -> ShownName:
    """Check and read the options. The katakana is empty unless the name is “Jean = ジャン”."""
    name, katakana = one_line(options.get("name", "")), ""
    sounds = one_line(options.get("sounds", ""))
    if max(len(name), len(sounds)) > MAX_LENGTH:
        message = _("That is too long for a name: the limit is {limit} characters.")
        raise Refusal(message.format(limit=MAX_LENGTH))
    if "name" in options and not name:
        raise Refusal(_("I see no letters there. Give me a name such as Michael."))
    if chosen := _WITH_SPELLING.fullmatch(name):
        name, katakana = chosen[1], context.converter.spelling(chosen[2]).katakana
    lang, country = origin_in(options, context.converter)
    return ShownName(
        katakana, name, lang, sounds or None, country, writing=WritingOptions.of(options)
    )


def origin_in(options: Mapping[str, str], converter: Converter) -> tuple[str | None, str | None]:
    """Return the codes of the options' language and country. Raises UnreadableName."""
    lang = converter.language(options["lang"]) if "lang" in options else None
    country = converter.country(options["country"]) if "country" in options else None
    return lang, country


def _decide(context: Context, caller: Caller, shown: ShownName, saved: str | None) -> Lookup:
    """Take a chosen spelling, or a saved one if no option asks for another, or else convert."""
    preferred = shown.katakana or None
    if not (preferred or shown.hints):
        preferred = saved
    if preferred:
        return look_up_again(context, caller, shown).choosing(preferred)._replace(saved=saved)
    shown, result = _convert_with_defaults(context, caller, shown)
    return Lookup(shown, result, saved).choosing(result.katakana)


def _convert_with_defaults(
    context: Context, caller: Caller, shown: ShownName
) -> tuple[ShownName, Result]:
    """Convert with the caller's language and the place's ヴ style.

    Each joins the hints, which buttons read back, only if it changes the answer.
    """
    result, settings = _convert(context, caller, shown), context.settings(caller)
    locale = context.converter.locale(settings.language or caller.locale)
    if locale and not (shown.lang or shown.country or shown.sounds):
        local = shown._replace(locale=locale)
        tipped = _convert(context, caller, local)
        if tipped.katakana != result.katakana:
            shown, result = local, tipped
    if settings.v_as and not shown.writing.v_as:
        styled = shown._replace(writing=shown.writing._replace(v_as=settings.v_as))
        uniform = _convert(context, caller, styled)
        if uniform.spellings != result.spellings:
            shown, result = styled, uniform
    return shown, result


def _convert(context: Context, caller: Caller, shown: ShownName) -> Result:
    return context.converter.convert(shown.query, overrides=context.overrides(caller))


def _saved(context: Context, person: Person, is_theirs_alone: bool) -> str | None:
    """Return the person's spelling. A rude one counts only if nobody else will see the answer."""
    if person.id is None:
        return None
    saved = context.stored.saved(person.id)
    if saved and not is_theirs_alone and is_rude(context.converter, saved):
        return None
    return saved


def _saved_for(context: Context, caller: Caller, name: str, is_unseen: bool) -> str | None:
    """Return the caller's spelling, if this is their display name or the one that it spells."""
    person = caller.person
    saved = _saved(context, person, is_unseen)
    if not (person.id and saved):
        return None
    key = context.converter.key(name)
    is_displayed = key == context.converter.key(one_line(person.name))
    is_theirs = is_displayed or context.stored.is_saved_for(person.id, key)
    if not is_theirs or _is_overruled(context, caller, name):
        return None
    return saved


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
