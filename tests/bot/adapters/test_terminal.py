import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from jname.bot.adapters.terminal import Terminal
from jname.bot.config import Config
from jname.bot.startup import open_dispatcher


@pytest.fixture
def chat(tmp_path):
    return subprocess.Popen(
        [Path(sys.executable).with_name("jname"), "chat"],
        cwd=tmp_path,
        env=os.environ | {"DATABASE_URL": f"sqlite:///{tmp_path}/jname.db"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_piped_lines_are_answered_with_no_prompt_and_no_rate_limit(chat):
    lines = b"\xef\xbb\xbf/jname Emma\r\n\n\xff\n" + b"Michael\n" * 100 + b"/quit\nNolan\n"
    output, errors = chat.communicate(lines)
    text = output.decode()
    assert (chat.returncode, errors) == (0, b"")
    assert text.startswith("エマ\nema · Emma\n") and text.count("maikeru · Michael") == 100
    assert "Nolan" not in text


def test_sigterm_ends_it_cleanly_while_it_waits_for_a_line(chat):
    with chat:
        chat.stdin.write(b"Emma\n")
        chat.stdin.flush()
        assert chat.stdout.readline().decode() == "エマ\n"
        chat.send_signal(signal.SIGTERM)
        assert (chat.wait(), chat.stderr.read()) == (0, b"")


async def test_buttons_are_numbers_and_files_go_both_ways(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class 3B.csv").write_text("Name\nEmma\n")
    (tmp_path / "cards.pdf").write_text("mine")
    async with open_dispatcher(Config(database_url="sqlite:///jname.db")) as dispatcher:
        answer = Terminal(dispatcher).answer
        listed = await answer('/jlist file:"class 3B.csv"')
        assert "Saved class 3B-katakana.csv\n[1] Desk cards (A4)  [2] Desk cards" in listed
        assert (await answer("2")).endswith("Saved cards-2.pdf")
        assert await answer("5") == "There is no button 5."
        assert await answer("/jlist file:gone.csv") == "gone.csv: No such file or directory"
    assert (tmp_path / "cards.pdf").read_text() == "mine"
    assert (tmp_path / "cards-2.pdf").read_bytes().startswith(b"%PDF")
