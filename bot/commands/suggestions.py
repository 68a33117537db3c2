"""What autocomplete and inline mode offer while someone types."""

from collections.abc import Iterator, Mapping

from jname.bot.commands.labels import label
from jname.bot.commands.layout import one_line
from jname.bot.commands.lookup import Lookup, look_up
from jname.bot.commands.model import Context
from jname.bot.commands.name import MAX_ALTERNATIVES, text_of
from jname.bot.messages import Caller, Reply, Suggestion

_MAX_TEXT = 100  # of a value, on Discord
_MAX_COMPLETIONS = 15
_SHORTEST_PREFIX = 3


def suggestions(
    context: Context, caller: Caller, options: Mapping[str, str]
) -> Iterator[Suggestion]:
    """The text's own spellings, then common names that start with it."""
    lookup = look_up(context, caller, options)
    first = lookup.shown.katakana
    yield from _suggestion(context, lookup, one_line(options.get("name", "")))
    for katakana in [other for other in lookup.spellings if other != first][:MAX_ALTERNATIVES]:
        chosen = f"{lookup.shown.name} = {katakana}"
        yield from _suggestion(context, lookup.choosing(katakana), chosen)
    if "sounds" not in options:
        for name in _completions(context, options.get("name", "")):
            completed = look_up(context, caller, {**options, "name": name})
            yield from _suggestion(context, completed, name)


def _suggestion(context: Context, lookup: Lookup, typed: str) -> Iterator[Suggestion]:
    """Its value, sent as a name, gives what its label shows. If that cannot fit, there is none."""
    katakana, name, lang, sounds, country, _, manner = lookup.shown
    typed_hints = {"lang": lang, "country": country, "sounds": sounds}
    hints = (f"{key}:{hint}" for key, hint in typed_hints.items() if hint)
    value = " ".join([typed or name, *hints, *manner.typed.split()])
    if len(value) <= _MAX_TEXT:
        shown = label(katakana, context.converter.kana.romaji(katakana), name, value)
        yield Suggestion(shown, value, Reply(text_of(context.converter, lookup)))


def _completions(context: Context, typed: str) -> list[str]:
    if len(prefix := typed.lower()) < _SHORTEST_PREFIX:
        return []
    names = context.edition.vocabulary.given_names
    longer = [name.title() for name in names if name.startswith(prefix) and name != prefix]
    return longer[:_MAX_COMPLETIONS]
