"""Load, memory and every feature's time, through a real `jname run` and the loopback fakes.

python -m tests.bench.load [SCENARIO ...] [--seconds 15] [--soak 3] [--rate 200] [--repeats 3]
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
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from jname.bot.config import Config
from jname.bot.voice.speaker import MAX_BEATS
from tests.fakes.base import Upload, User
from tests.fakes.discord import FakeDiscord
from tests.fakes.process import Process, operator
from tests.fakes.telegram import FakeTelegram

RATE = 200  # Discord commands a second
TELEGRAM_SHARE = 0.15  # of Discord's rate: Telegram lets a bot send only 30 messages a second
DEADLINE = 3  # seconds that Discord waits
FLOOD, IN_TIME = 700, 200  # commands a second: sent, and still to be answered in time
HEAVY_USERS, BYSTANDER_MS = 5, 500
SERVING_MIB, TOTAL_MIB = 256, 480
OVERSIZED = Path(__file__).parents[1] / "cases/oversized"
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


def long_name():
    return " ".join(next(NAMES) for _ in range(14))[:100]


def memory(bot, field):
    return _mebibytes(bot.child.pid, field)


def total_memory(bot):
    """The resident sizes of the bot and its children, which count shared libraries in each."""
    total = memory(bot, "VmRSS")
    for pid in bot.children:
        with suppress(OSError):  # it has just ended
            total += _mebibytes(pid, "VmRSS")
    return total


def _mebibytes(pid, field):
    found = re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def cpu_seconds(bot):
    user, system = Path(f"/proc/{bot.child.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


class Options(NamedTuple):
    seconds: float = 15
    soak: int = 3
    repeats: int = 3
    rate: float = RATE


class Rig:
    """A running bot, its platforms, and the targets that it has been held to."""

    def __init__(self, bot, discord, telegram):
        self.bot, self.discord, self.telegram = bot, discord, telegram
        self.targets, self.peak = [], 0

    def at_most(self, what, value, limit):
        self.targets.append((what, f"{value:,.0f}", f"under {limit}", value < limit))

    def at_least(self, what, value, limit):
        self.targets.append((what, f"{value:,.0f}", f"{limit} or more", value >= limit))

    def forget(self):
        self.discord.interactions.clear()
        self.telegram.messages.clear()
        gc.collect()

    async def watch_memory(self):
        while True:
            self.peak = max(self.peak, total_memory(self.bot))
            await asyncio.sleep(0.025)


@asynccontextmanager
async def running(**settings):
    with tempfile.TemporaryDirectory() as folder:
        async with (
            FakeDiscord(validate=False) as discord,
            FakeTelegram(validate=False) as telegram,
            Process(Path(folder), discord, telegram, **settings) as bot,
        ):
            discord.deadline = DEADLINE
            rig = Rig(await bot.ready(), discord, telegram)
            watching = asyncio.create_task(rig.watch_memory())
            try:
                yield rig
            except Exception as error:
                error.add_note(bot.log[-3000:])
                raise
            finally:
                watching.cancel()


async def stream(fake, rate, done, patience=10):
    """Each command's seconds, or None if it was lost. They are timed from when they were due."""

    async def ask(due):
        try:
            async with asyncio.timeout(patience):
                reply = await fake.command(User(), "jname", next(NAMES))
        except TimeoutError:
            return None
        return time.perf_counter() - due if reply.buttons else None

    start, asked = time.perf_counter(), []
    while not done.done():
        await asyncio.sleep(start + len(asked) / rate - time.perf_counter())
        while (due := start + len(asked) / rate) <= time.perf_counter():
            asked.append(asyncio.create_task(ask(due)))
    return await asyncio.gather(*asked)


def milliseconds(times, share):
    answered = sorted(seconds for seconds in times if seconds is not None)
    return 1000 * answered[int(share * (len(answered) - 1))] if answered else float("inf")


async def under_load(rig, rate, title, work):
    """Discord's figures while both bots are under load and `work` goes on."""
    bot = rig.bot
    start, cpu, done = time.perf_counter(), cpu_seconds(bot), asyncio.ensure_future(work)
    times, others = await asyncio.gather(
        stream(rig.discord, rate, done), stream(rig.telegram, rate * TELEGRAM_SHARE, done)
    )
    try:
        done.result()
    except TimeoutError:
        title += " (dropped)"
    row(
        title,
        f"{time.perf_counter() - start:.1f}",
        f"{len(times):,}",
        (times + others).count(None),
        *(f"{milliseconds(times, share):.0f}" for share in (0.5, 0.99, 1)),
        f"{(cpu_seconds(bot) - cpu) / (time.perf_counter() - start):.0%}",
        *(f"{size:.0f}" for size in (memory(bot, "VmRSS"), memory(bot, "VmHWM"), rig.peak)),
    )
    rig.forget()


async def reloads(discord, count=3):
    for _ in range(count):
        assert "Reloaded" in (await discord.command(operator(), "reload")).text


async def pictures(discord, name="Christopher Montgomery"):
    for _ in range(3):
        reply = await discord.command(user := User(), "jname", name)
        assert (await discord.press(user, reply, "Card")).file
        sheet = await discord.press(user, reply, "How to write")
        assert (await discord.press(user, sheet, "Animate")).file


async def lists(discord):
    reply = await discord.command(User(), "jlist", file=class_list(1000))
    assert reply.file, reply.text


async def steady(rig, options):
    """The usual load, alone and beside each kind of heavy work."""
    times = ("p50 ms", "p99 ms", "Worst ms")
    heading("Under load", "s", "Commands", "Lost", *times, "CPU", "MiB", "Peak", "Peak of all")
    measure = partial(under_load, rig, options.rate)
    await measure("Steady", asyncio.sleep(options.seconds))
    for part in range(1, options.soak + 1):
        await measure(f"Soak {part}/{options.soak}", asyncio.sleep(options.seconds))
    await measure("A list of 1,000 full names", lists(rig.discord))
    await measure("Nine pictures", pictures(rig.discord))
    await measure("Three reloads", reloads(rig.discord))


async def beside(rig, title, work):
    """Hold a bystander's longest wait on either platform to its target, while `work` goes on."""
    done = asyncio.ensure_future(work)
    for fake, times in zip(
        (rig.discord, rig.telegram),
        await asyncio.gather(stream(rig.discord, 10, done), stream(rig.telegram, 10, done)),
        strict=True,
    ):
        worst = float("inf") if None in times else milliseconds(times, 1)
        rig.at_most(f"{title}: a bystander on {fake.name.title()}, ms", worst, BYSTANDER_MS)
    done.result()


async def heavy(rig, _):
    """Five people send a minute's allowance at once, of the longest names or their Explain."""

    async def all_at_once(asks):
        tasks = [asyncio.ensure_future(ask()) for ask in asks for _ in range(Config().rate_limit)]
        done, unanswered = await asyncio.wait(tasks, timeout=2 * DEADLINE)
        for task in unanswered:
            task.cancel()
        assert any(not task.result().text.startswith("Slow down") for task in done)

    async def ask(fake, user):
        return await fake.command(user, "jname", long_name())

    for fake in (rig.discord, rig.telegram):
        asks = [partial(ask, fake, User()) for _ in range(HEAVY_USERS)]
        await beside(rig, f"Long names on {fake.name.title()}", all_at_once(asks))
    users = [User() for _ in range(HEAVY_USERS)]
    presses = [partial(rig.discord.press, u, await ask(rig.discord, u), "Explain") for u in users]
    await beside(rig, "Explain on long names", all_at_once(presses))


async def workbooks(rig, _):
    """Small workbooks that swell when they are read, while both other processes are loaded."""

    async def send_each():
        for path in sorted(OVERSIZED.iterdir()):
            upload = Upload(path.name, path.read_bytes())
            reply = await rig.discord.command(User(), "jlist", file=upload)
            assert reply.file or "new file" in reply.text, reply.text
        await lists(rig.discord)

    await pictures(rig.discord, long_name())
    longest = await rig.discord.command(user := User(), "jname", "サ" * MAX_BEATS)
    assert (await rig.discord.press(user, longest, "Listen")).file
    await beside(rig, "Oversized workbooks", send_each())


async def flood(rig, options):
    """Far more commands than one process can answer, and then the usual again."""
    done = asyncio.ensure_future(asyncio.sleep(options.seconds))
    cpu = cpu_seconds(rig.bot)
    times = await stream(rig.discord, FLOOD, done, patience=DEADLINE)
    cpu = cpu_seconds(rig.bot) - cpu
    # The first seconds fill the queue, and the answers to the last come after the flood.
    settled = times[DEADLINE * FLOOD : -DEADLINE * FLOOD] or times
    in_time = sum(seconds is not None and seconds < DEADLINE for seconds in settled)
    rate = FLOOD * in_time / len(settled)
    rig.at_least(f"A flood of {FLOOD} a second: answered in time, a second", rate, IN_TIME)
    await beside(rig, "After the flood", asyncio.sleep(1))
    dropped = re.search(r'outcome="dropped"} (\d+)', (await rig.bot.get("/metrics"))[1])
    print(f"Of {len(times):,} commands, {dropped[1] if dropped else 0} were dropped", end=" ")
    print(f"and {rig.discord.late} answered too late, in {cpu:.1f} s of the bot's CPU.")


async def feature_times(fake, large):
    """Each feature's seconds, for one name or the longest, and lists of 30 or 1,000."""
    user, times = User(group=5, admin=True), {}
    await fake.command(User(), "jlist", "Emma")  # a reload replaces these processes
    await fake.press(other := User(), await fake.command(other, "jname", "Emma"), "Card")

    async def timed(title, step):
        start = time.perf_counter()
        reply = await step
        times[title] = time.perf_counter() - start
        return reply

    def name():
        return long_name() if large else next(NAMES)

    await timed("Suggestions", fake.suggest(user, name()))
    reply = await timed("/jname", fake.command(user, "jname", name()))
    await timed("An alternative", fake.press(user, reply, next(iter(reply.buttons))))
    for label in ("Explain", "Card", "Listen"):
        await timed(label, fake.press(user, reply, label))
    more = await timed("More", fake.press(user, reply, "More"))
    for label in ("Forms", "Save as mine", "Kanji"):
        await timed(label, fake.press(user, more, label))
    sheet = await timed("Stroke sheet", fake.press(user, more, "How to write"))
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


async def features(rig, options):
    """Every feature's median time on an idle bot, once its process has started."""
    fakes, repeats = (rig.discord, rig.telegram), options.repeats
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


SCENARIOS = {
    scenario.__name__: scenario for scenario in (steady, heavy, workbooks, flood, features)
}
# What the bot is right to log in a scenario.
EXPECTED = {"workbooks": "will be replaced", "heavy": "Overloaded", "flood": "Overloaded"}


async def measure(name, options):
    """Run one scenario on a bot of its own. Returns its targets."""
    limit = {"JNAME_RATE_LIMIT": "0"} if name == "features" else {}
    async with running(**limit) as rig:
        await SCENARIOS[name](rig, options)
        rig.at_most("The serving process, MiB", memory(rig.bot, "VmHWM"), SERVING_MIB)
        rig.at_most("All processes, MiB", rig.peak, TOTAL_MIB)
        logged = re.findall(r".* (?:WARNING|ERROR) .*", rig.bot.log)
        faults = [line for line in logged if name not in EXPECTED or EXPECTED[name] not in line]
        faults += rig.discord.violations + rig.telegram.violations
        rig.at_most("Unexpected log entries and bad requests", len(faults), 1)
        for fault in faults[:5]:
            print(fault)
        return rig.targets


async def main(names, options):
    """Whether every target was met."""
    gc.disable()  # a pause in the fakes would be counted against the bot
    targets = []
    for name in names:
        targets += [(name, *target) for target in await measure(name, options)]
        gc.collect()
    gc.enable()
    heading("Scenario", "Measure", "Result", "Target", "Verdict")
    for *cells, is_met in targets:
        row(*cells, "met" if is_met else "MISSED")
    return all(is_met for *_, is_met in targets)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--rate", type=float, help="Discord commands a second")
    parser.add_argument("--seconds", type=float, help="of the steady load and of the flood")
    parser.add_argument("--soak", type=int, help="times as long as the steady load")
    parser.add_argument("--repeats", type=int, help="of each feature, for its median")
    parser.set_defaults(**Options()._asdict())
    arguments = vars(parser.parse_args())
    chosen = arguments.pop("names") or SCENARIOS
    if unknown := set(chosen) - SCENARIOS.keys():
        parser.error(f"no such scenario: {', '.join(unknown)}")
    raise SystemExit(not asyncio.run(main(chosen, Options(**arguments))))
