"""A roster's table and its downloads.

Nothing is kept between requests: the browser holds the list and the chosen spellings, and sends
them each time. The answer is a stream of JSON lines, with the progress and then the result.
"""

import asyncio
import json
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from aiohttp import web

from jname.bot.adapters.web.rendering import content_type, render
from jname.bot.adapters.web.visits import LONGEST_FIELD, Fields, Visit
from jname.bot.commands.attachments import MAX_FILE_BYTES
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.lists.own_columns import CHECK, ERROR
from jname.bot.messages import (
    Attachment,
    Caller,
    ColumnQuestion,
    File,
    ListView,
    NameView,
    Press,
    Request,
)

Event = Mapping[str, object]

_LARGEST_BODY = 2 * MAX_FILE_BYTES  # the file in base64, and a chosen spelling for every row
_CHOSEN = "chosen."  # before a row's place, in a field's name
_URGENCY = {ERROR: 0, CHECK: 1}
_PROGRESS_SECONDS = 0.1


async def table(visit: Visit) -> web.StreamResponse:
    command = _command(visit, await visit.posted(_LARGEST_BODY))
    return await _streamed(visit, partial(_table, command))


async def download(visit: Visit) -> web.StreamResponse:
    fields = await visit.posted(_LARGEST_BODY)
    button = visit.own_button(fields["press"]) if "press" in fields else None
    return await _streamed(visit, partial(_download, _command(visit, fields), button))


async def spelling(visit: Visit) -> web.Response:
    """Check a spelling that was picked or typed for a row."""
    text = (await visit.posted()).get("spelling", "")[:LONGEST_FIELD]
    # Any name will do, since only the spelling is read back.
    request = Request(visit.caller, "jname", "ア", chosen={0: text or " "}, is_keystroke=True)
    reply = await visit.dispatcher.handle(request)
    if not isinstance(view := reply.view, NameView):
        return web.json_response({"problem": reply.text})
    note = " ".join(view.warnings)
    return web.json_response({"katakana": view.katakana, "romaji": view.romaji, "note": note})


async def _table(command: Request, dispatcher: Dispatcher, caller: Caller) -> Event:
    reply = await dispatcher.handle(replace(command, caller=caller))
    if isinstance(reply.view, ColumnQuestion):
        return {"html": render("question.html", question=reply.view)}
    if not isinstance(reply.view, ListView):
        return {"problem": reply.text}
    rows = sorted(reply.view.rows, key=lambda row: _URGENCY.get(row.flag, len(_URGENCY)))
    return {"html": render("table.html", view=reply.view, rows=rows, papers=reply.buttons)}


async def _download(
    command: Request, button: str | None, dispatcher: Dispatcher, caller: Caller
) -> Event:
    """The converted list, or what one of its buttons makes of it."""
    reply = await dispatcher.handle(replace(command, caller=caller))
    if reply.file and button:
        reply = await dispatcher.press(Press(caller, button, reply.text, Attachment.of(reply.file)))
    if reply.file is None:
        return {"problem": reply.text}
    notes = reply.view.notes if isinstance(reply.view, ListView) else (reply.text,)
    data = b64encode(reply.file.data).decode()
    return {"name": reply.file.name, "type": content_type(reply.file), "data": data, "notes": notes}


def _command(visit: Visit, fields: Fields) -> Request:
    """The /jlist that the fields ask for. Raises HTTPBadRequest."""
    try:
        file = File(fields.get("filename", "")[-LONGEST_FIELD:], b64decode(fields.get("data", "")))
        chosen = {
            int(key.removeprefix(_CHOSEN)): text[:LONGEST_FIELD]
            for key, text in fields.items()
            if key.startswith(_CHOSEN)
        }
    except ValueError:
        raise web.HTTPBadRequest from None
    attachment = Attachment.of(file, is_pasted=not file.name)
    options = visit.options("jlist", fields)
    return Request(visit.caller, "jlist", "", options, attachment=attachment, chosen=chosen)


async def _streamed(
    visit: Visit, work: Callable[[Dispatcher, Caller], Awaitable[Event]]
) -> web.StreamResponse:
    """Send the share of the work that is done until its result can follow."""
    share = 0.0

    def note_progress(done: float) -> None:
        nonlocal share
        share = done

    async def send(event: Event) -> None:
        # The work goes on if the visitor leaves: stopping it would restart everyone's process.
        with suppress(ConnectionError):
            await response.prepare(visit.request)
            await response.write(json.dumps(event, ensure_ascii=False).encode() + b"\n")

    headers = {"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no"}
    response = web.StreamResponse(headers=headers)
    caller = replace(visit.caller, on_progress=note_progress)
    task = asyncio.ensure_future(work(visit.dispatcher, caller))
    try:
        while not task.done():
            await asyncio.wait([task], timeout=_PROGRESS_SECONDS)
            if not task.done():
                await send({"progress": share})
    finally:
        task.cancel()  # if the server is stopping
    await send(task.result())
    return response
