import asyncio
import gc
import threading
import time

import pytest

from jname.bot import worker as module
from jname.bot.worker import Worker, give_way, tune_process


async def keep_busy(passes):
    for _ in range(passes):
        time.sleep(0.002)  # noqa: ASYNC251
        await asyncio.sleep(0)


@pytest.fixture
async def polite(monkeypatch):
    monkeypatch.setattr(module, "_TURN_SECONDS", 0)
    worker = Worker("polite", polite=True)
    yield worker
    await worker.close()


@pytest.mark.parametrize("step", [give_way, lambda: gc.collect(0)], ids=["asked", "collector"])
async def test_a_job_waits_until_the_loop_is_idle(polite, monkeypatch, step):
    monkeypatch.setattr(module, "_LONGEST_WAIT", 30)
    tune_process()
    started, begun, ended = (threading.Event() for _ in range(3))

    def job():
        started.set()
        begun.wait()
        step()
        return ended.is_set()

    waited = asyncio.ensure_future(polite.run(job))
    await asyncio.to_thread(started.wait)
    begun.set()
    await keep_busy(50)
    ended.set()
    assert await waited


async def test_a_job_ends_although_the_loop_is_never_idle(polite):
    overload = asyncio.create_task(keep_busy(10**6))
    assert await asyncio.wait_for(polite.run(lambda: [give_way(), "done"][1]), 30) == "done"
    overload.cancel()
