import subprocess
import sys

import pytest

from tests.fakes.process import free_port

SCRIPT = """
import asyncio, sys
from jname.bot.config import Config
from jname.bot.service.serve import serve

async def main(platform, url):
    config = Config(
        **{f"{platform}_token": "1:a", f"{platform}_api_url": url}, database_url="sqlite:///jname.db"
    )
    stop = asyncio.Event()
    stop.set()
    await serve(config, stop)
    print(*{"discord", "telegram"} & sys.modules.keys())

asyncio.run(main(*sys.argv[1:]))
"""


@pytest.mark.parametrize("platform", ["discord", "telegram"])
def test_only_the_library_of_a_platform_in_use_is_loaded(tmp_path, platform):
    command = [sys.executable, "-c", SCRIPT, platform, f"http://127.0.0.1:{free_port()}"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60).split() == [
        platform
    ]
