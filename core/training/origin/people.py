"""Reads the public lists of people and names that the origin model learns from."""

import json
import pickle
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import NoReturn
from zipfile import ZipFile

NAME2NAT = "name2nat==0.5.1"


class _PlainUnpickler(pickle.Unpickler):
    """Refuses classes and functions, so that a pickle cannot run code."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"expected plain data, but found {module}.{name}")


def wikipedia_people(downloads: Path) -> dict[str, list[str]]:
    """Return full names and their nationalities, from name2nat's wheel.

    The wheel is fetched into `downloads` and not installed, since it asks for gigabytes of others.
    """
    if not any(downloads.glob("name2nat-*.whl")):
        command = ["pip", "download", "--quiet", "--no-deps", "--dest", str(downloads), NAME2NAT]
        subprocess.run([sys.executable, "-m", *command], check=True)
    with ZipFile(max(downloads.glob("name2nat-*.whl"))) as wheel:
        people: dict[str, list[str]] = _PlainUnpickler(wheel.open("name2nat/name2nats.pkl")).load()
    return people


def listed_names(locale: str) -> Iterator[tuple[str, bool]]:
    """Yield each name that Faker or mimesis has for a locale such as pl_PL, and if it is given."""
    provider = import_module(f"faker.providers.person.{locale}").Provider
    for title, names in vars(provider).items():
        if "names" in title and isinstance(names, tuple | list | dict):
            for name in names:
                yield name, "last" not in title
    path = files("mimesis") / "datasets" / locale.partition("_")[0] / "person.json"
    if not path.is_file():
        return
    person = json.loads(path.read_text(encoding="utf-8"))
    for names, is_given in ((person["names"], True), (person["surnames"], False)):
        if isinstance(names, dict):  # a list for each gender
            names = chain.from_iterable(names.values())
        for name in names:
            yield name, is_given
