"""Follows a page's examples in order, in the current folder, as its reader would.

| Block | What is done with it |
|---|---|
| `pycon`, `python` | Run, with one set of variables for the page |
| `console`, `sh` | Each line is run, and output that is shown must match. `$ cat FILE` writes it |
| `text` that starts with `/` or `> ` | Sent to the terminal chat, and compared likewise |
| `yaml`, `tsv` | Saved under the name in its first line's comment, and loaded |
| `procfile`, `ini`, `dotenv`, `json` | Parsed, with the commands and settings in it |

In any output, … stands for any text.
"""

import asyncio
import configparser
import doctest
import io
import json
import os
import re
import shlex
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import openpyxl
from PIL import Image

from jname.bot import cli
from jname.bot.adapters.terminal import Terminal
from jname.bot.config import build_converter, load_config
from jname.bot.startup import open_dispatcher
from jname.core.datafiles.documents import RULES
from tests.bench.__main__ import parse as parse_bench
from tests.manual.pages import ROOT

# These are parsed, with their settings, and run by the tests named.
NOT_RUN = {
    "run": "needs a token; tests/e2e",
    "check": "needs a token; tests/e2e",
    "web": "would take a fixed port; tests/bot/adapters/web",
    "build": "takes over an hour; tests/core/training/test_build.py",
}
# These need a host, root, the network or a running bot.
OTHER_PROGRAMS = {"curl", "dokku", "git", "heroku", "install", "pip", "python3"}

ROSTER = [("ID", "Name"), ("1", "Emma Baker"), ("2", "Michael Hale")]
PAIRS = "Anna\tア ン ナ\nMina\tミ ナ\nNina\tニ ナ\nTina\tテ ィ ナ\nAnton\tア ン ト ン\n"
_ASSIGNMENT = re.compile(r"[A-Z_]+=")


def write_samples():
    """Write the files that pages name without showing them."""
    Path("class.csv").write_text("".join(f"{id},{name}\n" for id, name in ROSTER))
    workbook = openpyxl.Workbook()
    for row in ROSTER:
        workbook.active.append(row)
    workbook.save("名簿.xlsx")
    Path("data/wikidata").mkdir(parents=True)
    for split in ("64", "20"):
        Path(f"data/wikidata/wd_katakana_{split}").write_text(PAIRS, encoding="utf-8")


def follow(page):
    """Run every block of a page. The first that fails raises, with a note of its place."""
    variables = {}
    with patch.dict(os.environ):
        for block in page.blocks():
            try:
                _follow_block(block.kind, block.text, variables)
            except BaseException as error:
                error.add_note(f"In the example at {page.path}:{block.line}")
                raise


def _follow_block(kind, text, variables):
    match kind:
        case "python":
            exec(text, variables)
        case "pycon":
            _doctest(text, variables)
        case "sh" | "dotenv":
            with patch.dict(os.environ):  # an export lasts for its block
                for line in text.splitlines():
                    shell(line)
        case "console":
            for line, shown in _exchanges(text, "$ "):
                _console(line, shown)
        case "yaml" | "tsv":
            _load(text)
        case "procfile":
            for line in text.splitlines():
                shell(line.partition(": ")[2])
        case "ini":
            unit = configparser.ConfigParser()
            unit.read_string(text)
            shell(f"{unit['Service']['Environment']} {unit['Service']['ExecStart']}")
        case "json":
            app = json.loads((ROOT / "app.json").read_text(encoding="utf-8"))
            assert json.loads(f"{{{text}}}").keys() <= app.keys()
        case "" | "text" if text.startswith("> "):
            chat(_exchanges(text, "> "))
        case "" | "text" if text.startswith("/"):
            chat([(line, "…") for line in text.splitlines()])
        case "" | "text" if text.startswith(("text → name parts", "letters -> sound")):
            pass  # the diagram of the pipeline, and the grammar of a rule
        case _:
            raise AssertionError(f"tests/manual/reader.py cannot run this `{kind}` block")


def _exchanges(text, prompt):
    """Return each line that follows the prompt, with the output shown under it."""
    before, *pieces = re.split(f"^{re.escape(prompt)}(.*)\n", text, flags=re.MULTILINE)
    assert pieces and not before, f"the block must start with {prompt}"
    return list(zip(pieces[::2], pieces[1::2], strict=True))


def _compare(printed, shown):
    pattern = ".*".join(map(re.escape, shown.strip().split("…")))
    assert re.fullmatch(pattern, printed.strip(), re.DOTALL), f"{printed}\nis not\n\n{shown}"


def _doctest(text, variables):
    example = doctest.DocTestParser().get_doctest(text, variables, "example", None, 0)
    report = []
    outcome = doctest.DocTestRunner(verbose=False).run(
        example, out=report.append, clear_globs=False
    )
    assert outcome.attempted and not outcome.failed, "".join(report)
    variables.update(example.globs)


def _load(text):
    """Save a file that names itself, and have the product read it. Later examples see it too."""
    name = re.match(r"# (\S+\.(?:yaml|tsv))\n", text)
    assert name, "the block must start with a comment that names its file"
    path = Path(name[1])
    if path.parts[0] == "rules" and not Path("rules").exists():
        shutil.copytree(RULES, "rules")
        os.environ["JNAME_RULES"] = "rules"
    path.write_text(text, encoding="utf-8")
    config = load_config()
    if path.parts[0] == "rules":
        assert (RULES / path.relative_to("rules")).parent.is_dir()
    elif path.suffix == ".tsv":
        config = replace(config, dictionaries=(path,))
    else:
        config = load_config(path)
    build_converter(config).check()


def _console(line, shown):
    if line.startswith("cat "):
        Path(line.removeprefix("cat ")).write_text(shown, encoding="utf-8")
    elif (printed := shell(line)) is not None:
        _compare(printed, shown)


def shell(line):
    """Run or check one line of shell. Return what it printed, or None if it was not run."""
    # What the reader, the host or another program is to fill in.
    line = line.replace("=…", "=token").replace("$PORT", "8080")
    line = re.sub(r"\$\(openssl .*?\)", "secret", line)
    line = re.sub(r"\$\{\{Postgres.*?\}\}", "postgres://host/name", line)
    words, stdin = shlex.split(line, comments=True), ""
    if words[0] == "printf" and words[2] == "|":
        words, stdin = words[3:], words[1].replace("\\n", "\n")
    if words[0] == "export":
        os.environ.update(word.split("=", 1) for word in words[1:])
        return None
    with patch.dict(os.environ):
        if words[0] == "env":
            words.pop(0)
        while words and _ASSIGNMENT.match(words[0]):
            name, value = words.pop(0).split("=", 1)
            os.environ[name] = value
        load_config()
        if not words:
            return None
        program = Path(words[0]).name
        if program == "jname":
            printed = _jname(words[1:], stdin)
            if size := re.search(r"# (\d+) (?:wide|× (\d+))", line):
                _check_size(parse(words[1:]).output, *size.groups())
            return printed
        if program == "make":
            check_make(*words[1:])
        else:
            assert program in OTHER_PROGRAMS, f"tests/manual/reader.py cannot run {program}"
    return None


def _check_size(path, width, height):
    with Image.open(path) as picture:
        assert picture.size == (int(width), int(height or picture.height)), f"it is {picture.size}"


def check_make(target, *assignments):
    assert f"\n{target}:" in (ROOT / "Makefile").read_text(), f"there is no `make {target}`"
    variables = dict(assignment.split("=", 1) for assignment in assignments)
    arguments = shlex.split(variables.get("ARGS", ""))
    if target == "rules":
        parse(["build", *arguments])
    elif target == "bench":
        parse_bench(arguments)


def parse(arguments):
    return cli._parser().parse_args(arguments)


def _jname(arguments, stdin):
    options = vars(parse(arguments))
    if arguments[0] in NOT_RUN:
        return None
    outputs = [options[key] for key in ("output", "cards", "worksheets") if options.get(key)]
    for path in outputs:
        path.unlink(missing_ok=True)
    Path("stdin").write_text(stdin, encoding="utf-8")
    with (
        Path("stdin").open(encoding="utf-8") as source,
        patch.object(sys, "stdin", source),
        io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) as screen,
    ):
        with redirect_stdout(screen), redirect_stderr(screen):
            status = cli.main(arguments)
        printed = screen.buffer.getvalue().decode("utf-8-sig")
    assert status == 0, printed
    assert printed or outputs, "it did nothing"
    for path in outputs:
        assert path.stat().st_size, f"{path} is empty"
    return printed


def chat(exchanges):
    """Send each line to one terminal chat. None may be refused, and each reply must match."""

    async def converse():
        outcomes = []
        async with open_dispatcher(replace(load_config(), rate_limit=0)) as dispatcher:
            dispatcher.on_handled = lambda _name, outcome, _seconds: outcomes.append(outcome)
            terminal = Terminal(dispatcher)
            for line, shown in exchanges:
                reply = await terminal.answer(line)
                assert outcomes == ["ok"], f"{line}\n{reply}"
                _compare(reply, shown)
                outcomes.clear()

    asyncio.run(converse())
