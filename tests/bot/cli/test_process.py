import json
import subprocess
import sys

# What a process holds after it has run the command line that it was given.
PROGRAM = """
import json, os, sys
from jname.bot.cli import main
main()
print(json.dumps([os.environ.get("OPENBLAS_NUM_THREADS"), [*sys.modules]]))
"""
NOT_FOR_CONVERTING = {"aiohttp", "asyncio", "babel", "openpyxl", "PIL", "rapidfuzz", "sqlalchemy"}


def after(*arguments):
    done = subprocess.run([sys.executable, "-c", PROGRAM, *arguments], capture_output=True)
    threads, modules = json.loads(done.stdout.splitlines()[-1])
    return threads, set(modules)


def test_converting_starts_no_threads_and_imports_only_what_it_uses(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    threads, modules = after("convert", "Brandlewick")
    assert (threads, modules & NOT_FOR_CONVERTING) == ("1", set())
    assert "onnxruntime" in modules - after("convert", "Michael")[1]


def test_the_users_own_number_of_threads_is_kept(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    assert after("convert", "Michael")[0] == "2"
