"""Chooses the other spellings that a reply offers."""

from jname.bot.commands.lookup import Lookup
from jname.bot.dispatch.context import Context
from jname.bot.messages import Alternative, Caller
from jname.core import Converter, Result, UnreadableName
from jname.core.result import ENGLISH

_MAX_ALTERNATIVES = 4
# An alternative's least chance, as a share of the first answer's.
_REAL_CHANCE = 0.2
_REAL_CHANCE_ABROAD = 0.04  # if it is a reading in another language


def english_reading(context: Context, caller: Caller, lookup: Lookup) -> Result | None:
    """Read the name as English, if a hint or a locale asked for another language."""
    shown = lookup.shown
    if not shown.is_steered or shown.lang == ENGLISH or shown.sounds:
        return None
    query = shown.query._replace(lang=ENGLISH, country=None, locale=None)
    try:
        return context.converter.convert(query, overrides=context.overrides(caller))
    except UnreadableName:
        return None


def alternatives(
    converter: Converter, lookup: Lookup, english: Result | None, previous: str = ""
) -> list[Alternative]:
    """List the spellings to offer, the most needed first. `previous` was on show before."""
    shown, result, saved = lookup
    wanted = [converter.way_round(shown.katakana), saved]
    languages: dict[str, str] = {}
    if result:
        wanted.append(result.katakana)
        languages = {spelling.katakana: spelling.language for spelling in result.spellings}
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
    return found[:_MAX_ALTERNATIVES]


def _likely(result: Result) -> list[str]:
    likely = []
    for other in result.alternatives:
        is_abroad = other.language not in ("", result.language)
        needed = _REAL_CHANCE_ABROAD if is_abroad else _REAL_CHANCE
        if other.confidence >= needed * result.confidence:
            likely.append(other.katakana)
    return likely
