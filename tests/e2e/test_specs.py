"""The fakes check each request against the platforms' APIs. These tests show that they do."""

import aiohttp
import pytest

from tests.fakes import discord_api, specs

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture(autouse=True)
def required():
    specs.require()


async def complaints(fake, method, path, **request):
    async with aiohttp.request(method, fake.url + path, **request):
        found, fake.violations = fake.violations, []
    return " ".join(found)


async def test_telegram_requests_are_validated(fakes):
    path, data = f"/bot{fakes.telegram.token}/sendMessage", {"chat_id": "1", "text": "Hello"}
    assert not await complaints(fakes.telegram, "POST", path, data=data)
    found = await complaints(fakes.telegram, "POST", path, data=data | {"colour": "1"})
    assert "unknown colour" in found


async def test_discord_requests_are_validated(fakes):
    path = "/api/v10/applications/42/commands"
    headers = {"Authorization": f"Bot {discord_api.TOKEN}"}
    body = [{"name": "a" * 33, "description": "Too long a name", "type": 1}]
    found = await complaints(fakes.discord, "PUT", path, json=body, headers=headers)
    assert "$[0].name" in found
