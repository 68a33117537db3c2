"""Chooses the other spellings that a reply offers."""

from contextlib import suppress

from jname.bot.commands.lookup import Lookup
from jname.bot.dispatch.context import Context
from jname.bot.messages import Alternative, Caller
from jname.core import Converter, Result, UnreadableName
from jname.core.result import ENGLISH

MAX_OFFERS = 4
# An alternative's chance beside the first answer's. One in another language needs less.
_REAL_CHANCE, _REAL_CHANCE_ABROAD = 0.2, 0.04


def english_reading(context: Context, caller: Caller, lookup: Lookup) -> Result | None:
    """The name read as English, if a hint or a locale asked for another language."""
    shown = lookup.shown
    if (shown.lang or shown.country or shown.locale) and shown.lang != ENGLISH and not shown.sounds:
        query = shown.query._replace(lang=ENGLISH, country=None, locale=None)
        with suppress(UnreadableName):
            return context.converter.convert(query, overrides=context.overrides(caller))
    return None


def offers(
    converter: Converter, lookup: Lookup, english: Result | None, previous: str = ""
) -> list[Alternative]:
    """The most needed first. `previous` is the spelling that the reply showed before."""
    shown, result, saved = lookup
    languages = {s.katakana: s.language for s in result.spellings} if result else {}
    wanted = [way_round(shown.katakana, converter), saved]
    if result:
        wanted.append(result.katakana)
    wanted.append(previous)
    if english:
        wanted.append(english.katakana)
        languages.setdefault(english.katakana, ENGLISH)
    if result:
        wanted += [other for other in _likely(result) if not converter.warnings(other)]
    found = []
    for katakana in dict.fromkeys(wanted):
        if katakana and katakana != shown.katakana:
            code, title = languages.get(katakana, ""), ""
            if code and code != languages.get(shown.katakana, code):
                title = converter.language_name(code)
            found.append(Alternative(katakana, converter.kana.romaji(katakana), title))
    return found[:MAX_OFFERS]


def _likely(result: Result) -> list[str]:
    likely = []
    for other in result.alternatives:
        is_abroad = other.language not in ("", result.language)
        needed = _REAL_CHANCE_ABROAD if is_abroad else _REAL_CHANCE
        if other.confidence >= needed * result.confidence:
            likely.append(other.katakana)
    return likely


def way_round(katakana: str, converter: Converter) -> str:
    """The spelling with each of its warnings heeded."""
    for warning in converter.warnings(katakana):
        katakana = warning.avoided_in(katakana)
    return katakana
