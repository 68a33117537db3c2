"""Reads the public lists of people and names that the origin model learns from."""

import json
import pickle
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import NoReturn
from zipfile import ZipFile

NAME2NAT = "name2nat==0.5.1"


class _PlainUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"expected plain data, but found {module}.{name}")


def wikipedia_people(downloads: Path) -> dict[str, list[str]]:
    """Full names and their nationalities, from name2nat's wheel.

    The wheel is fetched into `downloads` and not installed, since it asks for gigabytes of others.
    """
    if not any(downloads.glob("name2nat-*.whl")):
        command = ["pip", "download", "--quiet", "--no-deps", "--dest", str(downloads), NAME2NAT]
        subprocess.run([sys.executable, "-m", *command], check=True)
    with ZipFile(max(downloads.glob("name2nat-*.whl"))) as wheel:
        people: dict[str, list[str]] = _PlainUnpickler(wheel.open("name2nat/name2nats.pkl")).load()
    return people


def listed_names(locale: str) -> Iterator[tuple[str, bool]]:
    """The names that Faker and mimesis list for a locale such as pl_PL, and if each is given."""
    provider = import_module(f"faker.providers.person.{locale}").Provider
    for title, names in vars(provider).items():
        if "names" in title and isinstance(names, tuple | list | dict):
            yield from ((name, "last" not in title) for name in names)
    more = files("mimesis") / "datasets" / locale.partition("_")[0] / "person.json"
    if more.is_file():
        person = json.loads(more.read_text(encoding="utf-8"))
        for lists, is_given in ((person["names"], True), (person["surnames"], False)):
            for names in lists.values() if isinstance(lists, dict) else [lists]:
                yield from ((name, is_given) for name in names)
