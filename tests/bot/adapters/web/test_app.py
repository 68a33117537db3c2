"""What the server lets through, counts and keeps."""

import socket
import subprocess
from base64 import b64encode
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import httpx
import pytest

from jname.bot.adapters.web.app import serving_page
from jname.bot.config import Config
from jname.bot.replies.buttons import Code
from tests.fakes.base import PATIENCE
from tests.fakes.browser import page_server
from tests.fakes.process import BIN, free_port

SHOWING = set("vfxrcwkjhdto")  # the codes of the buttons that change nothing


def roster(*names):
    return {"data": b64encode("\n".join(names).encode()).decode()}


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE) as opened:
        yield opened


@pytest.fixture
async def serve(start):
    """Serves the page in this process, with settings of its own."""

    async def serve_page(web_proxies=0, **settings):
        dispatcher = (await start(**settings)).dispatcher
        serving = serving_page(Config(web_proxies=web_proxies), dispatcher, "127.0.0.1", 0)
        url = f"http://127.0.0.1:{await stack.enter_async_context(serving)}"
        return await stack.enter_async_context(httpx.AsyncClient(base_url=url, timeout=PATIENCE))

    async with AsyncExitStack() as stack:
        yield serve_page


def test_nothing_is_logged_or_written_whatever_is_sent(tmp_path):
    with page_server(tmp_path, JNAME_LOG_LEVEL="DEBUG") as server:
        with httpx.Client(base_url=server.url, timeout=PATIENCE) as client:
            assert "エマ" in client.get("?name=Emma").text
            assert "エマ" in client.post("page/roster", json=roster("Emma")).text
            assert client.get("?name=Emma" + "a" * 20_000).status_code == 400
        with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as line:
            line.sendall(b"GET /?name=Emma nonsense\r\n\r\n")
            assert b" 400 " in line.recv(100)
    assert server.process.returncode == 0
    assert server.log.read_text() == ""
    assert list(server.home.iterdir()) == []


def test_a_port_in_use_is_named(server, tmp_path):
    command = [BIN / "jname", "web", "--port", str(urlsplit(server.url).port)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=PATIENCE)
    assert done.returncode == 1 and "is in use. Choose another with --port" in done.stderr


@pytest.mark.parametrize("path", ["?name=Emma", "page/page.js", "page/icon.svg", "missing"])
def test_every_response_has_a_strict_policy(client, path):
    headers = client.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert headers["Referrer-Policy"] == "no-referrer" and "Set-Cookie" not in headers


def test_an_answer_is_never_cached(client):
    assert client.get("?name=Emma").headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("code", sorted({*Code, "?"} - SHOWING))
def test_no_button_that_changes_anything_can_be_pressed(client, code):
    fields = {"name": "Emma", "tool": "c", "press": f"{code}::"}
    assert client.get("", params=fields).status_code == 403
    assert client.post("page/name", json=fields).status_code == 403
    refused = client.post("page/download", json={**roster("Emma"), "press": f"{code}::"})
    assert refused.status_code == 403


def test_a_command_typed_as_a_name_is_only_a_name(client):
    assert 'class="romaji"' in client.post("page/name", json={"name": "/jfix Emma = enma"}).text
    assert "エンマ" not in client.get("?name=Emma").text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "rebound.example"}, 421),
        ({"Host": "localhost.rebound.example"}, 421),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "empty"}, 403),
    ],
)
def test_another_site_can_only_link_to_the_page(client, headers, status):
    assert client.get("?name=Emma", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("path", "body", "kind", "status"),
    [
        ("name", '{"name": "Emma"}', "text/plain", 415),
        ("name", "name=Emma", "application/x-www-form-urlencoded", 415),
        ("name", '{"name": "Em\\ud800ma"}', "application/json", 200),
        *[
            ("name", body, "application/json", 400)
            for body in ("", "[]", '{"name": 1}', "[" * 9999)
        ],
        ("name", " " * 40_000, "application/json", 413),
        ("roster", " " * (2 * 2**20 + 1), "application/json", 413),
        ("roster", '{"data": "x"}', "application/json", 400),
        ("roster", '{"chosen.first": "ア"}', "application/json", 400),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_body_that_the_page_would_not_send_is_refused(client, path, body, kind, status):
    response = client.post(f"page/{path}", content=body, headers={"Content-Type": kind})
    assert response.status_code == status


def test_a_name_past_the_limit_is_refused_in_words(client):
    assert "the limit is 100" in client.post("page/name", json={"name": "a:b " * 5000}).text


@pytest.mark.parametrize("panel", ["", "Emma", "ア" * 1150 + "\na · Emma"], ids=len)
def test_a_tool_answers_a_link_that_was_mangled(client, panel):
    response = client.post("page/name", json={"name": "Emma", "tool": "c", "panel": panel})
    assert response.status_code == 200 and 'id="panel"' in response.text


def test_pasted_text_is_never_read_as_options(client):
    assert ">2 names<" in client.post("page/roster", json=roster("column:Emma", "Bob")).text


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("pt-BR,en;q=0.5", "pt"), ("de,ru;q=0.8,en;q=0.5", "ru"), ("de,en,ja", "en"), ("*", "en")],
)
def test_the_page_is_in_the_first_language_that_it_has(client, accepted, language):
    page = client.get("", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}">' in page


async def test_a_visitor_is_never_looked_up_in_the_database(serve):
    client = await serve(database_url=f"postgres://jname@127.0.0.1:{free_port()}/away")
    page = (await client.get("?name=Emma&tool=f")).text
    assert "えま" in page and "database" not in page


async def is_limited(client, forwarded_for):
    headers = {"X-Forwarded-For": forwarded_for}
    answer = await client.post("page/name", json={"name": "Emma"}, headers=headers)
    return "Slow down" in answer.text


async def test_typing_has_ten_times_the_allowance_and_a_header_does_not_renew_it(serve):
    client = await serve(rate_limit=1)
    limited = [await is_limited(client, f"192.0.2.{number}") for number in range(13)]
    assert not any(limited[:10]) and any(limited)


async def test_lists_have_the_bots_allowance(serve):
    client = await serve(rate_limit=1)
    answers = [await client.post("page/roster", json=roster("Emma")) for _ in range(2)]
    assert "エマ" in answers[0].text and "Slow down" in answers[1].text


async def test_behind_a_proxy_a_visitor_is_the_address_that_it_saw(serve):
    client = await serve(web_proxies=1, rate_limit=1)
    client.headers["Host"] = "names.example"
    assert any([await is_limited(client, f"192.0.2.{n}, 2001:db8::{n}") for n in range(13)])
    assert not await is_limited(client, "2001:db8:1::1")
