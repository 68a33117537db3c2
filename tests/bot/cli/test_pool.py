import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import pytest

from jname.bot.cli import pool
from jname.bot.cli.options import Failure
from jname.bot.cli.pool import LEAST_BATCHES, Pool
from jname.core import RulesError
from jname.core.translation import current_language, speaking

ENOUGH = range(2 * LEAST_BATCHES)
ENDLESS_JOB = """
import time
from jname.bot.cli import pool
pool.count_cores = lambda: 2
try:
    with pool.Pool() as workers:
        for _ in workers.map(time.sleep, [0.05] * 100_000):
            print("busy", flush=True)
except KeyboardInterrupt:
    exit(130)
"""


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(pool, "count_cores", lambda: 2)


def surroundings(batch):
    time.sleep(0.05 * (batch % 2 == 0))  # so that they finish out of order
    return batch, os.getpid(), current_language(), os.environ.get("OPENBLAS_NUM_THREADS")


def faulty_rules(_batch):
    raise RulesError("fr.yaml", 3, "no such class")


def test_workers_answer_in_order_and_in_the_callers_language(two_cores, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    with speaking("ja"), Pool() as workers:
        batches, pids, languages, threads = zip(*workers.map(surroundings, ENOUGH), strict=True)
    assert (batches, {*languages}, {*threads}) == (tuple(ENOUGH), {"ja"}, {"1"})
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_a_short_job_stays_in_this_process(two_cores):
    with Pool() as workers:
        assert {pid for _, pid, *_ in workers.map(surroundings, ENOUGH[1:])} == {os.getpid()}


def test_few_batches_are_in_flight(two_cores):
    class Watched(Sequence):
        furthest = 0

        def __len__(self):
            return 1000

        def __getitem__(self, index):
            self.furthest = index
            return index

    with Pool() as workers:
        next(workers.map(abs, batches := Watched()))
    assert batches.furthest == 4


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [(os._exit, Failure, "a worker process died"), (faulty_rules, RulesError, "fr.yaml, line 3")],
)
def test_a_failure_in_a_worker_is_named(two_cores, function, error, message):
    with pytest.raises(error, match=message), Pool() as workers:
        list(workers.map(function, ENOUGH))


@pytest.mark.skipif(sys.platform != "linux", reason="macOS has no affinity")
def test_cores_are_counted_by_affinity():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(allowed)])
    try:
        assert pool.count_cores() == 1
    finally:
        os.sched_setaffinity(0, allowed)


@pytest.mark.parametrize("is_killed", [False, True])
def test_no_worker_outlives_a_command_that_is_stopped(is_killed):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = subprocess.Popen([sys.executable, "-c", ENDLESS_JOB], start_new_session=True, **pipes)
    command.stdout.readline()
    if is_killed:
        command.kill()
    else:
        os.killpg(command.pid, signal.SIGINT)  # as a terminal does
    _out, err = command.communicate(timeout=30)  # The pipes close once the workers have gone too.
    assert is_killed or (command.returncode, err) == (130, b"")


def test_a_long_list_comes_out_as_it_does_on_one_core(jname, monkeypatch, _empty_folder):
    rows = [f"{given} {number}" for number in range(2100) for given in ("Emma", "Liam")]
    Path("long.csv").write_text("\n".join(["Name", *rows]))
    monkeypatch.setattr(pool, "LEAST_BATCHES", 1)
    outputs = []
    for cores in (1, 2):
        monkeypatch.setattr(pool, "count_cores", lambda cores=cores: cores)
        outputs.append(jname("list", "long.csv", "--forms", "--split"))
    assert outputs[0] == outputs[1]
    assert outputs[0].out.count("リアム") > 2000
