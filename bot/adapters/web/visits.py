"""One request from a browser: who sent it, what it holds, and the commands that it may reach."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import web

from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.messages import Caller, Option, Person
from jname.bot.replies.buttons import ButtonData, Code, button
from jname.core.parsing.parser import MAX_LENGTH
from jname.core.translation import SOURCE_LANGUAGE, language_for

Fields = Mapping[str, str]

LONGEST_FIELD = 3 * MAX_LENGTH  # What is cut to this is still refused as too long.
_SMALL_BODY = 32 * 1024
_UPLOAD_SECONDS = 120
# The page has no login, so it presses only the buttons that show something.
_HARMLESS = {
    *(Code.LISTEN, Code.FORMS, Code.EXPLAIN, Code.TRACE, Code.CARD, Code.STROKES),
    *(Code.KANJI, Code.KANJI_PICK, Code.KANJI_CHOICES, Code.KANJI_CARD),
    *(Code.DESK_CARDS, Code.WORKSHEETS),
}


@dataclass(frozen=True, slots=True)
class Visit:
    request: web.Request
    caller: Caller
    dispatcher: Dispatcher

    async def posted(self, limit: int = _SMALL_BODY) -> Fields:
        """The body, a JSON object of strings. It never touches the disk. Raises HTTPException."""
        length = self.request.content_length or 0
        if length > limit:
            raise web.HTTPRequestEntityTooLarge(limit, length)
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                fields = json.loads(await self.request.clone(client_max_size=limit).read())
            # A browser can send half of a surrogate pair, which nothing further on could encode.
            return {key: text.encode(errors="replace").decode() for key, text in fields.items()}
        except (OSError, ValueError, AttributeError, RecursionError):
            raise web.HTTPBadRequest from None

    def declared(self, command: str) -> dict[str, Option]:
        """A command's options, by their names."""
        [found] = (each for each in self.dispatcher.commands if each.name == command)
        return {option.name: option for option in found.options}

    def options(self, command: str, fields: Fields) -> dict[str, str]:
        """The filled fields that are options of a command."""
        filled = (name for name in self.declared(command) if fields.get(name, "").strip())
        return {name: fields[name].strip()[:LONGEST_FIELD] for name in filled}

    def own_button(self, data: str) -> str:
        """A button's data, made out to this visitor. Raises HTTPForbidden unless it is harmless."""
        code, _owner, argument = ButtonData.parse(data[:LONGEST_FIELD])
        if code not in _HARMLESS:
            raise web.HTTPForbidden
        return button("", Code(code), self.caller, argument).data


VisitHandler = Callable[[Visit], Awaitable[web.StreamResponse]]


def visitor(request: web.Request, proxies: int) -> Caller:
    """A caller with no ID, place or role, about whom nothing can be stored."""
    locale = _locale(request.headers.get("Accept-Language", ""))
    return Caller(
        Person(None, ""), locale=locale, is_alone=True, address=_address(request, proxies)
    )


def _address(request: web.Request, proxies: int) -> str:
    """The address that the outermost proxy saw. Anything before it may be the visitor's own."""
    hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
    text = request.remote or "unknown"
    if 0 < proxies <= len(hops):
        text = hops[-proxies].strip() or text
    if text.count(":") == 1:  # Some proxies add the port.
        text = text.partition(":")[0]
    with suppress(ValueError):
        address = ip_address(text)
        if isinstance(address, IPv6Address):  # One household has a whole /64.
            return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return text


def _locale(accepted: str) -> str:
    """The browser's first language, unless it prefers one that is translated to English."""
    locales = [item.partition(";")[0].strip() for item in accepted.split(",")]
    for locale in locales:
        if language_for(locale) != SOURCE_LANGUAGE:
            return locale
        if locale.partition("-")[0].lower() == SOURCE_LANGUAGE:
            break
    return locales[0]
