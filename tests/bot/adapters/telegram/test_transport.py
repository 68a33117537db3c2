import traceback
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import Bot, InputFile
from telegram.error import NetworkError

from jname.bot.adapters.telegram.transport import Transport
from tests.fakes.process import free_port

TOKEN = "1:hunter2"
MESSAGE = {"message_id": 1, "date": 0, "chat": {"id": 1, "type": "private"}}


@asynccontextmanager
async def bot_at(url):
    async with Transport() as transport:
        yield Bot(TOKEN, base_url=f"{url}bot", request=transport, get_updates_request=transport)


@pytest.mark.parametrize("name", ["名簿 1-A.csv", 'the "A" class; [new].csv'])
async def test_a_file_keeps_its_name_and_its_caption(name):
    received = []

    async def handle(request):
        form = await request.post()
        with form["document"].file as file:
            received.append((form["document"].filename, file.read(), form["caption"]))
        return web.json_response({"ok": True, "result": MESSAGE})

    async with RawTestServer(handle) as server, bot_at(server.make_url("/")) as bot:
        await bot.send_document(1, InputFile(b"\xff\r\n", name), caption="エマ & a+b")
    assert received == [(name, b"\xff\r\n", "エマ & a+b")]


async def test_the_environments_proxy_is_used(monkeypatch):
    asked = []

    async def handle(request):
        asked.append(request.raw_path)
        return web.json_response({"ok": True, "result": True})

    url = f"http://127.0.0.1:{free_port()}/"
    async with RawTestServer(handle) as proxy:
        monkeypatch.setenv("http_proxy", str(proxy.make_url("")))
        monkeypatch.setenv("no_proxy", "")
        async with bot_at(url) as bot:
            assert await bot.delete_webhook()
    assert asked == [f"{url}bot{TOKEN}/deleteWebhook"]


async def test_a_broken_response_is_a_network_error_without_the_token():
    async def handle(request):
        request.transport.write(b"no HTTP at all\r\n\r\n")
        request.transport.close()
        return web.Response()

    async with RawTestServer(handle) as server, bot_at(server.make_url("/")) as bot:
        with pytest.raises(NetworkError) as raised:
            await bot.delete_webhook()
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))
