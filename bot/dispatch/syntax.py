"""Reads a typed command's arguments, as in `/jname Jean lang:fr`."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from jname.bot.config import switch
from jname.bot.messages import Option, Refusal
from jname.core.translation import _, either

_KEY = re.compile(
    r"(?<!\S)(?P<name>[A-Za-z]+(?:-[A-Za-z]+)?)[:：](?![ \t]*[\r\n])(?P<space>[ \t]*)"
)
_QUOTED = re.compile(r'["“]([^"“”]*)["”]')
_WORD = re.compile(r"\S*")


def arguments(text: str, given: Mapping[str, str], options: Sequence[Option]) -> dict[str, str]:
    """Return the options that have a value: those `given` by name, and those typed in `text`."""
    if not options:
        return {}
    first = options[0].name
    typed = _parse(text or given.get(first, ""), options)
    values = {**typed, **given, first: typed[first]}
    for option in options:
        if option.is_flag and option.name in values:
            values[option.name] = _flag(option, values[option.name])
    return {name: value.strip() for name, value in values.items() if value.strip()}


def _parse(text: str, options: Sequence[Option]) -> dict[str, str]:
    """Return the value of each `key:`. Text that follows no `key:` goes to the first."""
    known = {option.name: option for option in options if not option.is_file}
    keys = [key for key in _KEY.finditer(text) if _is_option(key, known)]
    ends = [key.start() for key in keys] + [len(text)]
    values, loose = {}, [text[: ends[0]]]
    for key, end in zip(keys, ends[1:], strict=True):
        option = known[key["name"].lower()]
        value, rest = _value(option, text[key.end() : end])
        if not value:
            message = _("Put a value after “{option}:”. {description}.")
            raise Refusal(message.format(option=option.name, description=_(option.description)))
        if option is options[0]:
            loose.append(value)
        values[option.name] = value
        loose.append(rest)
    return values | {options[0].name: "".join(loose).strip()}


def _flag(option: Option, value: str) -> str:
    try:
        return str(switch(value)).lower()
    except ValueError:
        message = _("{option}: expected true or false, not '{value}'.")
        raise Refusal(message.format(option=option.name, value=value)) from None


def split_action(values: Mapping[str, str], first: str, actions: Sequence[str]) -> tuple[str, str]:
    """Return the action and the text for it. The action may be the first option's first word."""
    text = values.get(first, "")
    action = values.get("action", "").lower()
    if action and first != "action":
        if action not in actions:
            raise Refusal(_("The action can be {actions}.").format(actions=either(actions)))
        return action, text
    words = text.split(maxsplit=1)
    if words and words[0].lower() in actions:
        return words[0].lower(), "".join(words[1:])
    return "", text


def _is_option(key: re.Match[str], known: dict[str, Option]) -> bool:
    """Return whether a `key:` names an option. Raises Refusal if it nearly does."""
    word = key["name"].lower()
    if word in known:
        return True
    # Otherwise a misspelt option would be spelt in katakana as part of the name.
    close = get_close_matches(word, known, n=1, cutoff=0.66)
    if close and not key["space"]:
        message = _("There is no option “{typed}:”. Did you mean “{option}:”?")
        raise Refusal(message.format(typed=word, option=close[0]))
    return False


def _value(option: Option, text: str) -> tuple[str, str]:
    """Split the text after a `key:` into its value and the rest."""
    if quoted := _QUOTED.match(text):
        return quoted[1], text[quoted.end() :]
    value = text.partition("\n")[0]
    if option.choices or option.is_flag:
        value = _WORD.findall(text)[0]
    return value.strip(), text[len(value) :]
