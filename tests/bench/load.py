"""Load, memory and every feature's time, through a real `jname run` and the loopback fakes.

python -m tests.bench.load [--seconds 15] [--soak 10] [--rate 200] [--repeats 3]
"""

import argparse
import asyncio
import gc
import os
import random
import re
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.fakes.base import Upload, User
from tests.fakes.discord import FakeDiscord
from tests.fakes.process import Process, operator
from tests.fakes.telegram import FakeTelegram

RATE = 200  # Discord commands a second
TELEGRAM_SHARE = 0.15  # of Discord's rate: Telegram lets a bot send only 30 messages a second
ONSETS = [*"bcdfghjklmnprstvwz", "br", "ch", "dr", "sh", "st", "th"]
RIMES = [*"aeiou", "an", "ar", "el", "en", "er", "ey", "in", "is", "on", "or"]


def unknown_names():
    """Invented names of three syllables, all different."""
    choose, seen = random.Random(1).choice, set()
    while True:
        name = "".join(choose(ONSETS) + choose(RIMES) for _ in range(3)).title()
        if name not in seen:
            seen.add(name)
            yield name


NAMES = unknown_names()


def class_list(count):
    return Upload(
        "class.csv", "\n".join(f"{next(NAMES)} {next(NAMES)}" for _ in range(count)).encode()
    )


def memory(bot, field):
    status = Path(f"/proc/{bot.child.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


def cpu_seconds(bot):
    user, system = Path(f"/proc/{bot.child.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


async def stream(fake, rate, done):
    """Each command's seconds, or None if it was lost. They are timed from when they were due."""

    async def ask(due):
        try:
            reply = await fake.command(User(), "jname", next(NAMES))
        except TimeoutError:
            return None
        return time.perf_counter() - due if reply.buttons else None

    start, asked = time.perf_counter(), []
    while not done.done():
        due = start + len(asked) / rate
        await asyncio.sleep(due - time.perf_counter())
        asked.append(asyncio.create_task(ask(due)))
    return await asyncio.gather(*asked)


async def under_load(bot, discord, telegram, rate, title, work):
    """Discord's figures while both bots are under load and `work` goes on."""
    start, cpu, done = time.perf_counter(), cpu_seconds(bot), asyncio.ensure_future(work)
    times, others = await asyncio.gather(
        stream(discord, rate, done), stream(telegram, rate * TELEGRAM_SHARE, done)
    )
    done.result()
    answered = sorted(1000 * seconds for seconds in times if seconds is not None)
    row(
        title,
        f"{time.perf_counter() - start:.1f}",
        f"{len(times):,}",
        (times + others).count(None),
        *(f"{answered[int(share * (len(answered) - 1))]:.0f}" for share in (0.5, 0.99, 1)),
        f"{(cpu_seconds(bot) - cpu) / (time.perf_counter() - start):.0%}",
        f"{memory(bot, 'VmRSS'):.0f}",
        f"{memory(bot, 'VmHWM'):.0f}",
    )
    discord.interactions.clear()
    telegram.messages.clear()
    gc.collect()


async def measure_load(bot, discord, telegram, rate, seconds, soak):
    async def reloads():
        for _ in range(3):
            assert "Reloaded" in (await discord.command(operator(), "reload")).text

    async def pictures():
        for _ in range(3):
            reply = await discord.command(user := User(), "jname", "Christopher Montgomery")
            await discord.press(user, reply, "Card")
            await discord.press(user, await discord.press(user, reply, "How to write"), "Animate")

    async def lists():
        assert (await discord.command(User(), "jlist", file=class_list(1000))).file

    times = ("p50 ms", "p99 ms", "Worst ms")
    heading("Under load", "s", "Commands", "Lost", *times, "CPU", "MiB", "Peak MiB")
    measure = partial(under_load, bot, discord, telegram, rate)
    await measure("Steady", asyncio.sleep(seconds))
    for part in range(1, soak + 1):
        await measure(f"Soak {part}/{soak}", asyncio.sleep(seconds))
    await measure("Three reloads", reloads())
    await measure("A list of 1,000 full names", lists())
    await measure("Nine pictures", pictures())


async def feature_times(fake, large):
    """Each feature's seconds, for one name or the longest, and lists of 30 or 1,000."""
    user, times = User(group=5, admin=True), {}

    async def timed(title, step):
        start = time.perf_counter()
        reply = await step
        times[title] = time.perf_counter() - start
        return reply

    def name():
        return " ".join(next(NAMES) for _ in range(14 if large else 1))[:100]

    await timed("Suggestions", fake.suggest(user, name()))
    reply = await timed("/jname", fake.command(user, "jname", name()))
    await timed("An alternative", fake.press(user, reply, next(iter(reply.buttons))))
    for label in ("Forms", "Explain", "Save as mine", "Card", "Kanji"):
        await timed(label, fake.press(user, reply, label))
    sheet = await timed("Stroke sheet", fake.press(user, reply, "How to write"))
    await timed("Animation", fake.press(user, sheet, "Animate"))
    await timed("/jme", fake.command(user, "jme", "maikeru" * (10 if large else 1)))
    await timed("/jfix", fake.command(user, "jfix", f"{name()[:90]} = ema"))
    count = 1000 if large else 30
    listed = await timed("/jlist", fake.command(user, "jlist", file=class_list(count)))
    if listed.buttons:
        await timed("Desk cards", fake.press(user, listed, "A4"))
    names = "".join(f"  {next(NAMES)}: ema\n" for _ in range(count))
    upload = Upload("custom.yaml", f"names:\n{names}".encode())
    await timed("/reload with a file", fake.command(operator(), "reload", file=upload))
    await fake.command(operator(), "reload", action="rollback")
    return times


async def measure_features(fakes, repeats):
    columns = {
        f"{fake.name.title()}, {size} (ms)": [
            await feature_times(fake, size == "large") for _ in range(repeats)
        ]
        for fake in fakes
        for size in ("small", "large")
    }
    heading("Feature", *columns)
    for title in next(iter(columns.values()))[0]:
        samples = ([times[title] for times in runs if title in times] for runs in columns.values())
        row(title, *(f"{1000 * statistics.median(s):,.0f}" if s else "" for s in samples))


async def main(seconds, soak, repeats, rate=RATE):
    gc.disable()  # a pause in the fakes would be counted against the bot
    with tempfile.TemporaryDirectory() as folder:
        async with (
            FakeDiscord(validate=False) as discord,
            FakeTelegram(validate=False) as telegram,
            Process(Path(folder), discord, telegram, JNAME_RATE_LIMIT="0") as bot,
        ):
            discord.patience = telegram.patience = 300  # a long list waits for everyone else
            await bot.ready()
            await measure_load(bot, discord, telegram, rate, seconds, soak)
            if repeats:
                await measure_features((discord, telegram), repeats)
            print(f"\nPeak memory over everything: {memory(bot, 'VmHWM'):.0f} MiB")
            complaints = re.findall(r".* (?:WARNING|ERROR) .*", bot.log)
            complaints += discord.violations + telegram.violations
            assert not complaints, complaints


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rate", type=float, default=RATE, help="Discord commands a second")
    parser.add_argument("--seconds", type=float, default=15, help="of the steady load")
    parser.add_argument("--soak", type=int, default=10, help="times as long as the steady load")
    parser.add_argument("--repeats", type=int, default=3, help="of each feature, for its median")
    asyncio.run(main(**vars(parser.parse_args())))
