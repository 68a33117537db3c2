import asyncio
import multiprocessing
import shutil
import time
from itertools import product
from types import SimpleNamespace

import pytest

from jname.bot.dispatch import lanes
from jname.bot.dispatch.lanes import MAX_EACH, MAX_WAITING, Busy, Impatient, Lane
from jname.bot.dispatch.limits import RateLimit
from jname.bot.jobs.child import Limits
from jname.bot.messages import Caller, Person
from jname.core.datafiles.documents import RULES
from tests.fakes.base import until


def caller(id):
    return Caller(Person(str(id), ""))


@pytest.fixture
async def open_lane(edition):
    lanes = []

    def open_lane(allowance):
        rulebook = SimpleNamespace(current=edition, making_room=[])
        lanes.append(Lane("tests", bool, Limits(20, 30), rulebook, allowance))
        return lanes[-1]

    yield open_lane
    for lane in lanes:
        await lane.close()


async def test_a_few_people_cannot_fill_the_queue(open_lane):
    lane = open_lane(RateLimit(0))
    greedy = [person for person in "abcdefgh" for _ in range(MAX_EACH + 1)]
    people = [*greedy, *range(MAX_WAITING)]
    jobs = (lane.run(caller(person), id) for person in people)
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    served = [who for who, got in zip(people, outcomes, strict=True) if isinstance(got, int)]
    assert served == [*"aaaabbbbccccddddefgh", *range(MAX_WAITING - 20)]
    assert (type(outcomes[MAX_EACH]), type(outcomes[-1])) == (Impatient, Busy)
    await lane.run(caller("a"), id)


async def test_a_long_job_is_charged_to_its_sender(open_lane):
    allowance = RateLimit(1, lambda: 0)
    await open_lane(allowance).run(caller(1), time.sleep)  # for True seconds
    assert allowance.wait(caller(1)) == 60 and not allowance.wait(caller(2))


async def test_a_process_that_died_while_idle_costs_no_request(me):
    message = await me.send("/jname Emma")
    await me.press(message, "Card")
    [child] = multiprocessing.active_children()
    child.kill()
    assert (await me.press(message, "Card")).file


async def test_an_unused_process_stops_and_the_next_job_starts_another(me, monkeypatch):
    message = await me.send("/jname Emma")
    await me.press(message, "Card")
    await asyncio.sleep(0.2)  # several polls
    assert multiprocessing.active_children()
    monkeypatch.setattr(lanes, "UNUSED_SECONDS", 0)
    await until(lambda: not multiprocessing.active_children())
    assert (await me.press(message, "Card")).file


async def test_the_longest_list_of_guessed_names_fits_in_its_process(me):
    words = [
        "".join(letters).title() for letters in product("bdgkz", "ao", "lrmnv", "ei", "pstfx", "uy")
    ]
    names = "\n".join(
        f"{given}ra {family}ski" for given, family in zip(words, words[::-1], strict=True)
    )
    listed = await me.send("/jlist", file=("a.csv", names.encode()))
    assert listed.text.startswith("1,000 names")
    assert (await me.press(listed, "Desk cards")).file


async def test_lists_follow_a_reload_and_not_the_disk(start, tmp_path):
    rules, custom = shutil.copytree(RULES, tmp_path / "rules"), tmp_path / "mine.yaml"
    custom.write_text("names: {Emma: enma}")
    operator = (await start(rules=rules, custom_rules=custom)).operator()
    assert "エンマ" in (await operator.send("/jlist Emma")).text
    await operator.send("/reload", file=("a.yaml", b"names: {Nolan: noran}"))
    assert not multiprocessing.active_children()
    for path in (custom, rules / "japanese/kana.yaml"):
        path.write_text("[broken")
    assert "still serving" in (await operator.send("/reload")).text
    assert "Emma · エンマ\nNolan · ノラン" in (await operator.send("/jlist Emma, Nolan")).text
    assert (await operator.press(await operator.send("/jname Emma"), "Card")).file
