"""The bot's commands at a prompt or from a pipe: buttons are numbers, and files are saved."""

import asyncio
import getpass
import re
import signal
import sys
from dataclasses import replace
from pathlib import Path

from jname.bot.config import Config
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.messages import (
    Attachment,
    Button,
    Caller,
    File,
    Person,
    Press,
    Reply,
    Request,
    SpanStyle,
)
from jname.bot.startup import open_dispatcher
from jname.bot.worker import Worker
from jname.core.translation import N_, _, system_locale

_WELCOME = N_(
    "Type a name, /help, or a button's number. Attach a file with file:PATH. /quit or Ctrl-D ends."
)
_FILE = re.compile(r"""(?<!\S)file: ?(?:"([^"]+)"|'([^']+)'|(\S+))""")
_ANSI = {
    SpanStyle.BOLD: "1",
    SpanStyle.ITALIC: "3",
    SpanStyle.CODE: "1;36",
    SpanStyle.TITLE: "1;36",
}


async def chat(config: Config) -> None:
    """Answer each line of standard input, until it ends or says /quit."""
    signal.signal(signal.SIGTERM, lambda *_args: sys.exit(0))
    prompt = "> " if sys.stdin.isatty() else ""
    keyboard = Worker("keyboard")
    # Unbuffered, since Python aborts at exit if a thread is waiting inside a buffered read.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source:  # noqa: ASYNC230
        async with open_dispatcher(replace(config, rate_limit=0)) as dispatcher:
            terminal = Terminal(dispatcher)
            if prompt:
                print(_(_WELCOME), prompt, sep="\n", end="", flush=True)
            while data := await keyboard.run(source.readline):
                line = data.decode("utf-8-sig", "replace").strip()
                if line in ("/quit", "/exit"):
                    return
                if line:
                    print(await terminal.answer(line), end="\n\n")
                print(prompt, end="", flush=True)


class Terminal:
    """One conversation. Whoever is at the terminal is its admin and the bot's operator."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        person = Person("terminal:user", _login_name())
        self._caller = Caller(
            person,
            "terminal:chat",
            _always,
            is_owner=True,
            is_alone=True,
            locale=system_locale(),
            can_whisper=True,
        )
        self._buttons: list[tuple[Button, Reply]] = []

    async def answer(self, line: str) -> str:
        """Run a command, a bare name or a button's number, and return what to print."""
        try:
            if line.isdecimal() and len(line) < 4:
                return await self._press(int(line))
            reply = await self._dispatcher.handle(self._request(line))
            self._buttons.clear()
            return self._show(reply)
        except OSError as error:
            return f"{error.filename}: {error.strerror}"

    def _request(self, line: str) -> Request:
        if not line.startswith("/"):
            return Request(self._caller, "jname", line)
        command, *rest = line.split(maxsplit=1)
        text, attachment = "".join(rest), None
        if named := _FILE.search(text):
            text = text[: named.start()] + text[named.end() :]
            attachment = _attach(Path(named[1] or named[2] or named[3]).expanduser())
        return Request(self._caller, command[1:], text, attachment=attachment)

    async def _press(self, number: int) -> str:
        if not 1 <= number <= len(self._buttons):
            return _("There is no button {number}.").format(number=number)
        button, message = self._buttons[number - 1]
        attachment = Attachment.of(message.file) if message.file else None
        press = Press(self._caller, button.data, message.text, attachment)
        reply = await self._dispatcher.press(press)
        if reply.replaces:
            self._buttons.clear()
        return self._show(reply)

    def _show(self, reply: Reply) -> str:
        """Write a reply and save its file. Its buttons are numbered after those still on offer."""
        lines = [_styled(reply) if sys.stdout.isatty() else reply.text]
        if reply.file:
            lines.append(_("Saved {path}").format(path=_save(reply.file)))
        for row in reply.buttons:
            numbered = enumerate(row, len(self._buttons) + 1)
            lines.append("  ".join(f"[{number}] {button.label}" for number, button in numbered))
            self._buttons += [(button, reply) for button in row]
        return "\n".join(lines)


async def _always() -> bool:
    return True


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return ""


def _styled(reply: Reply) -> str:
    pieces = []
    for span in reply.spans:
        if span.style in _ANSI:
            pieces.append(f"\x1b[{_ANSI[span.style]}m{span.text}\x1b[0m")
        else:
            pieces.append(span.text)
    return "".join(pieces)


def _attach(path: Path) -> Attachment:
    with path.open("rb"):  # so that a file that cannot be read is reported as that
        return Attachment(
            path.name, path.stat().st_size, lambda: asyncio.to_thread(path.read_bytes)
        )


def _save(file: File) -> Path:
    """Write it to the current folder, under a numbered name if its own is taken."""
    path = first = Path(file.name)
    number = 1
    while path.exists():
        number += 1
        path = first.with_stem(f"{first.stem}-{number}")
    with path.open("xb") as output:
        output.write(file.data)
    return path
