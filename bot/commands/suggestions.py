"""What autocomplete and inline mode offer while someone types."""

from collections.abc import Iterator, Mapping

from jname.bot.commands.alternatives import alternatives, english_reading
from jname.bot.commands.jname import text_of
from jname.bot.commands.lookup import Lookup, look_up
from jname.bot.commands.trust import trust_in
from jname.bot.dispatch.context import Context
from jname.bot.messages import Caller, Reply, Suggestion
from jname.bot.replies.labels import label
from jname.bot.replies.layout import one_line
from jname.core import Result

_MAX_TEXT = 100  # of a value, on Discord
_MAX_COMPLETIONS = 15
_SHORTEST_PREFIX = 3


def suggestions(
    context: Context, caller: Caller, options: Mapping[str, str]
) -> Iterator[Suggestion]:
    """Yield the text's own spellings, then common names that start with it."""
    lookup = look_up(context, caller, options)
    english = english_reading(context, caller, lookup)
    yield from _suggestion(context, lookup, one_line(options.get("name", "")))
    for other in alternatives(context.converter, lookup, english):
        chosen = f"{lookup.shown.name} = {other.katakana}"
        yield from _suggestion(context, lookup.choosing(other.katakana), chosen, english)
    if "sounds" not in options:
        for name in _completions(context, options.get("name", "")):
            completed = look_up(context, caller, {**options, "name": name})
            yield from _suggestion(context, completed, name)


def _suggestion(
    context: Context, lookup: Lookup, typed: str, english: Result | None = None
) -> Iterator[Suggestion]:
    """Yield a suggestion whose value, sent as a name, gives its spelling; or none if too long."""
    katakana, name = lookup.shown.katakana, lookup.shown.name
    hints = lookup.shown._replace(locale=None).hints  # The locale comes with the command.
    value = f"{typed or name} {hints}".rstrip()
    if len(value) <= _MAX_TEXT:
        shown = label(katakana, context.converter.kana.romaji(katakana), name, value)
        trust = trust_in(lookup, english, context.converter)
        text = text_of(context.converter, lookup, trust, discreet=True)
        yield Suggestion(shown, value, Reply(text))


def _completions(context: Context, typed: str) -> list[str]:
    if len(prefix := typed.lower()) < _SHORTEST_PREFIX:
        return []
    names = context.edition.vocabulary.given_names
    longer = [name.title() for name in names if name.startswith(prefix) and name != prefix]
    return longer[:_MAX_COMPLETIONS]
