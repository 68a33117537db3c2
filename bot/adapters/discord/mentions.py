"""The people whom a command points at. Discord sends a typed @name as <@123>."""

import re
from collections.abc import Mapping
from typing import Any

from jname.bot.messages import Person
from jname.core.translation import _

Json = Mapping[str, Any]

MENTION = re.compile(r"<(@!?|@&|#)(\d+)>")  # a user, a role or a channel


class NotAPerson(Exception):
    def __init__(self) -> None:
        super().__init__(_("I can't tell which person that mention means. Type the name itself."))


def person(data: Json, id: str) -> Person:
    """Return the user with this ID. Raises NotAPerson unless the interaction describes them."""
    resolved = data.get("resolved", {})
    user = resolved.get("users", {}).get(id)
    if user is None:
        raise NotAPerson
    nickname = resolved.get("members", {}).get(id, {}).get("nick")
    return Person(f"discord:{id}", nickname or user.get("global_name") or user["username"])


def with_names(data: Json, text: str) -> str:
    """Replace each mention of a person by their display name. Any other mention stays as text."""

    def named(mention: re.Match[str]) -> str:
        try:
            return person(data, mention[2]).name
        except NotAPerson:
            return mention[0]

    return MENTION.sub(named, text)
