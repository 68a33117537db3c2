"""The page itself, and the answer for one name.

All its state is in a link's query, so each control is a link that works with scripts off. The
script posts the same fields, which keeps what is typed out of proxies' logs.
"""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

from aiohttp import web

from jname.bot.adapters.web.rendering import html
from jname.bot.adapters.web.visits import LONGEST_FIELD, Fields, Visit
from jname.bot.commands.attachments import MAX_FILE_BYTES
from jname.bot.messages import Button, Press, Reply, Request
from jname.bot.replies.buttons import ButtonData
from jname.bot.replies.heading import top_lines, without_heading

_LONGEST_PANEL = 1200


@dataclass(frozen=True, slots=True)
class Answer:
    """What the template shows for a name."""

    asked: Fields  # the command's options, and any chosen spelling
    reply: Reply
    tool: str = ""  # the code of the tool that is open
    panel: Reply | None = None  # its reply

    def link(self, **changes: str) -> str:
        return "./?" + urlencode({**self.asked, **changes})

    def tool_link(self, tool: Button) -> str:
        return self.link(tool=ButtonData.parse(tool.data).code) + "#tools"

    def panel_link(self, button: Button) -> str:
        """A link that presses a button in the open tool."""
        assert self.panel
        data = ButtonData.parse(button.data)
        press = f"{data.code}::{data.argument}"
        return self.link(tool=self.tool, press=press, panel=top_lines(self.panel.text)) + "#tools"

    def is_open(self, tool: Button) -> bool:
        return ButtonData.parse(tool.data).code == self.tool

    @property
    def panel_body(self) -> Reply:
        """The open tool's reply, without the name that the page shows above it."""
        assert self.panel
        return replace(self.panel, spans=without_heading(self.panel.spans))


async def page(visit: Visit) -> web.Response:
    fields = visit.request.query
    return html(
        "page.html",
        answer=await _answer(visit, fields),
        asked=visit.options("jname", fields),
        name_options=visit.declared("jname"),
        list_options=visit.declared("jlist"),
        max_file_bytes=MAX_FILE_BYTES,
    )


async def answer(visit: Visit) -> web.Response:
    return html("answer.html", answer=await _answer(visit, await visit.posted()))


async def _answer(visit: Visit, fields: Fields) -> Answer | None:
    options = visit.options("jname", fields)
    if "name" not in options:
        return None
    asked, spelling = dict(options), fields.get("spelling", "")[:LONGEST_FIELD]
    if spelling:
        asked["spelling"] = spelling
    request = Request(visit.caller, "jname", "", options, chosen={0: spelling}, is_keystroke=True)
    reply = await visit.dispatcher.handle(request)
    tool = fields.get("tool", "")
    if not (tool and reply.view):
        return Answer(asked, reply)
    button = visit.own_button(fields.get("press", tool))
    press = Press(visit.caller, button, fields.get("panel", reply.text)[:_LONGEST_PANEL])
    return Answer(asked, reply, tool, await visit.dispatcher.press(press))
