import asyncio

import pytest

from jname.bot.adapters.link import Link
from jname.bot.service import supervisor
from jname.bot.service.supervisor import Backoff, supervise

DAY = 24 * 3600


@pytest.mark.parametrize("session_seconds", [0, 5, 30, 60, 86, 100, 150, 600])
def test_no_crash_loop_uses_up_discords_daily_logins(session_seconds):
    backoff, now, logins = Backoff(120), 0, 0
    while now < DAY:
        now += session_seconds
        now += backoff.wait(now)
        logins += 1
    assert logins < 800


def test_old_failures_are_forgotten():
    backoff = Backoff(30)
    assert [backoff.wait(now) for now in range(7)] == [1, 2, 4, 8, 16, 30, 30]
    assert backoff.wait(DAY) == 1


async def test_an_attempt_that_hangs_is_replaced(monkeypatch):
    monkeypatch.setattr(supervisor, "STALLED_AFTER", 0.01)
    monkeypatch.setattr(supervisor, "FIRST_WAIT", 0)
    stop, attempts = asyncio.Event(), []

    class Hanging(Link):
        longest_wait = 1
        _is_platform_error = None

        async def connect(self):
            attempts.append(self.trouble)
            if len(attempts) == 2:
                stop.set()
            await asyncio.Future()

    assert await asyncio.wait_for(supervise([Hanging("hanging")], stop), 30) == 0
