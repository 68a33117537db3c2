"""A real `jname run` on a million saved spellings, while ten more are saved each second.

python -m tests.bench.storage [--spellings 1000000] [--seconds 15] [--rate 200]
"""

import argparse
import asyncio
import gc
import random
import re
import tempfile
import time
from pathlib import Path

import pytest

from jname.bot.store import MAX_CORRECTIONS, Entry, Store
from tests.bench.load import NAMES, RATE, heading, memory, row
from tests.fakes.base import User
from tests.fakes.discord import FakeDiscord
from tests.fakes.postgres import execute, postgres_server
from tests.fakes.process import Process
from tests.fakes.telegram import FakeTelegram

SPELLINGS = 1_000_000
SAVES = 10  # a second
TARGET_MS, TARGET_MIB = 100, 256
FIRST_ID = 10**17
SERVER = 5  # where a tenth of the commands come from; it has all the corrections that it may
FILL = """
    WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})
    INSERT INTO spellings (owner, key, bucket, name, katakana)
    SELECT 'person discord:' || ({first} + n), CAST({first} + n AS TEXT), n % 64, '', 'ノラン'
    FROM numbers"""


async def paced(rate, seconds, step):
    """Each step's milliseconds from when it was due, in order of length."""

    async def timed(due):
        await step()
        return 1000 * (time.perf_counter() - due)

    start, steps = time.perf_counter(), []
    for number in range(int(rate * seconds)):
        due = start + number / rate
        await asyncio.sleep(due - time.perf_counter())
        steps.append(asyncio.create_task(timed(due)))
    return sorted(await asyncio.gather(*steps))


def percentile(times, share):
    return times[int(share * (len(times) - 1))]


async def measure(title, url, folder, spellings, seconds, rate):
    choose = random.Random(1)
    elsewhere = Store(url)
    for _ in range(MAX_CORRECTIONS):
        name = next(NAMES)
        await elsewhere.correct(f"discord:{SERVER}", name.lower(), Entry(name, "エマ"))
    execute(url, FILL.format(first=FIRST_ID, last=spellings - 1))

    def someone():
        group = SERVER if choose.random() < 0.1 else None
        return User(next(NAMES), group, id=FIRST_ID + choose.randrange(spellings))

    async def ask():
        text = (await discord.command(someone(), "jname")).text
        assert text.startswith(("ノラン", "ノーレン")) and "may be missing" not in text, text

    async def save_here():
        assert "Saved" in (await discord.command(someone(), "jme", "ノーレン")).text

    async def save_elsewhere():
        await elsewhere.save(f"discord:{someone().id}", "ノーレン")

    async with (
        FakeDiscord(validate=False) as discord,
        FakeTelegram(validate=False) as telegram,
        Process(folder, discord, telegram, DATABASE_URL=url, JNAME_RATE_LIMIT="0") as bot,
    ):
        await bot.ready()
        for saver, save in (("This process", save_here), ("Another", save_elsewhere)):
            gc.collect()
            asked, saved = await asyncio.gather(
                paced(rate, seconds, ask), paced(SAVES, seconds, save)
            )
            slowest, peak = percentile(asked, 0.99), memory(bot, "VmHWM")
            figures = (percentile(asked, 0.5), slowest, percentile(saved, 0.5), saved[-1], peak)
            verdict = "met" if slowest < TARGET_MS and peak < TARGET_MIB else "MISSED"
            row(title, saver, f"{len(asked):,}", *(f"{figure:.0f}" for figure in figures), verdict)
            discord.interactions.clear()
        complaints = re.findall(r".* (?:WARNING|ERROR) .*", bot.log) + discord.violations
        assert not complaints, complaints
    await elsewhere.close()


async def main(spellings=SPELLINGS, seconds=15, rate=RATE):
    print(f"{spellings:,} saved spellings, {rate:g} commands and {SAVES} saves a second.")
    print(f"Targets: p99 under {TARGET_MS} ms, and the serving process under {TARGET_MIB} MiB.")
    times = ("p50 ms", "p99 ms", "Save, p50 ms", "Save, worst ms")
    heading("Database", "Saves by", "Commands", *times, "Peak MiB", "Targets")
    gc.disable()  # a pause in the fakes would be counted against the bot
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder), spellings, seconds, rate
        await measure("SQLite", f"sqlite:///{folder}/jname.db", *settings)
        try:
            with postgres_server() as server:
                await measure("PostgreSQL", server.new_database(), *settings)
        except pytest.skip.Exception as reason:
            print(f"\nSkipped: {reason}.")
    gc.enable()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--spellings", type=int, default=SPELLINGS)
    parser.add_argument("--seconds", type=float, default=15, help="of each row")
    parser.add_argument("--rate", type=float, default=RATE, help="commands a second")
    asyncio.run(main(**vars(parser.parse_args())))
