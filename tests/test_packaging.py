"""What an installation holds. CI points JNAME_BIN at each kind of installation in turn."""

import json
import os
import subprocess
import tomllib
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from jname.core import __version__
from tests.fakes.browser import page_server
from tests.fakes.process import BIN

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture
def installed(tmp_path):
    """Run one of the installation's programs, far from the checkout."""

    def run(program, *arguments, stdin=""):
        done = subprocess.run(
            [BIN / program, *arguments],
            input=stdin,
            cwd=tmp_path,
            env={"PATH": os.defpath, "HOME": str(tmp_path)},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def pins(file):
    """Each name and version."""
    first, *lines = (ROOT / file).read_text().splitlines()
    assert first == "-e ."
    return {tuple(line.split()[0].split("==")) for line in lines if not line.startswith("#")}


@pytest.mark.parametrize("package", ["bot", "core", "rules"])
def test_every_file_is_installed(installed, package):
    def files(folder):
        paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
        return {path for path in paths if "__pycache__" not in path.parts}

    code = f"import jname.{package} as package; print(*package.__path__)"
    assert files(Path(installed("python", "-c", code).strip())) == files(ROOT / package)


def test_each_feature_has_its_dependencies(installed, tmp_path):
    assert '"katakana"' in installed("jname", "convert", "--json", "--no-dictionary", "Quillon")
    assert "エイマ" in installed("jname", "chat", stdin="/jme エイマ\n/jme\n")
    installed("jname", "list", "-", "-o", "a.xlsx", stdin="Emma\n민준\nМихаил\nNguyễn\n")
    assert "エマ" in installed("jname", "list", "a.xlsx", "--cards", "cards.pdf")
    installed("jname", "card", "Emma", "--kanji", "-o", "card.png")
    installed("jname", "strokes", "Emma", "-o", "strokes.gif")
    marks = {"cards.pdf": b"%PDF", "card.png": b"\x89PNG", "strokes.gif": b"GIF8"}
    assert {name: (tmp_path / name).read_bytes()[:4] for name in marks} == marks


def test_the_command_the_library_and_the_package_state_one_version(installed):
    code = "from importlib.metadata import version; print(version('jname'))"
    assert installed("python", "-c", code) == f"{__version__}\n"
    assert installed("jname", "--version") == f"jname {__version__}\n"


def test_the_page_is_served_with_its_scripts_and_fonts(tmp_path):
    with page_server(tmp_path) as server:
        assert "マイケル" in httpx.get(f"{server.url}?name=Michael").text
        for file in ("page.js", "page.css", "waves.svg", "mincho-kana.otf"):
            assert httpx.get(f"{server.url}page/{file}").status_code == 200


def test_the_voice_speaks_or_has_no_button(installed, tmp_path):
    code = "from jname.bot import voice; print(voice.is_installed())"
    if installed("python", "-c", code).strip() == "True":
        installed("jname", "say", "Emma", "-o", "name.ogg")
        assert (tmp_path / "name.ogg").read_bytes()[:4] == b"OggS"
    else:
        assert "Listen" not in installed("jname", "chat", stdin="Emma\n")


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("requirements.txt", PROJECT["dependencies"] + PROJECT["optional-dependencies"]["voice"]),
        ("requirements-test.txt", PROJECT["optional-dependencies"]["test"]),
    ],
)
def test_the_pins_cover_pyproject(file, wanted):
    for requirement in map(Requirement, wanted):
        name = canonicalize_name(requirement.name)
        versions = [version for pinned, version in pins(file) if pinned == name]
        assert versions, f"{name} is not pinned: run `make pins`"
        assert all(map(requirement.specifier.contains, versions))


def test_hosts_get_the_versions_that_are_tested():
    assert pins("requirements.txt") < pins("requirements-test.txt")


def test_railway_copies_the_source_that_the_requirements_install():
    assert "file://" in (ROOT / "requirements.txt").read_text()


def test_dokku_starts_every_process():
    """It runs none that app.json's formation leaves out, and then refuses ps:scale."""
    formation = json.loads((ROOT / "app.json").read_text())["formation"]
    processes = {line.split(":")[0] for line in (ROOT / "Procfile").read_text().splitlines()}
    assert {name for name, each in formation.items() if each["quantity"]} == processes
