"""Brings the catalogues in step with the source: `python -m tests.catalogues [NEW_LANGUAGE]`."""

import ast
import sys
from pathlib import Path

import yaml
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "core/translations"
SOURCES = sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("core/**/*.py")])
TEMPLATES = sorted(ROOT.glob("bot/**/*.html"))
LESSONS = "rules/japanese/lessons.yaml"
_MARKERS = {"_": 1, "N_": 1, "ngettext": 2}  # and how many of the arguments are messages


def marked(tree):
    """The arguments that hold each marked message.

    Babel's own extractor looks inside an f-string only from Python 3.12 on.
    """
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _MARKERS:
            yield call.args[: _MARKERS[call.func.id]]


def template():
    """Every marked message and every lesson's sentence, with the files that use it."""
    catalogue = Catalog(project="jname")
    for path in SOURCES:
        for arguments in marked(ast.parse(path.read_bytes())):
            if all(isinstance(argument, ast.Constant) for argument in arguments):
                texts = tuple(argument.value for argument in arguments)
                place = (path.relative_to(ROOT).as_posix(), None)
                catalogue.add(texts if texts[1:] else texts[0], locations=[place])
    for path in TEMPLATES:
        for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
            if getattr(call.node, "name", "") == "_" and isinstance(call.args[0], nodes.Const):
                place = (path.relative_to(ROOT).as_posix(), None)
                catalogue.add(call.args[0].value, locations=[place])
    for lesson in yaml.safe_load((ROOT / LESSONS).read_bytes())["lessons"]:
        catalogue.add(lesson["say"], locations=[(LESSONS, None)])
    return catalogue


def read(language):
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue):
    with (FOLDER / f"{catalogue.locale}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)


def blank(language):
    return Catalog(language, header_comment="", project="jname", version="", fuzzy=False)


def main(new):
    catalogues = {language: blank(language) for language in new}
    catalogues |= {path.stem: read(path.stem) for path in FOLDER.glob("*.po")}
    messages = template()
    for language, catalogue in sorted(catalogues.items()):
        catalogue.update(messages, update_creation_date=False)
        write(catalogue)
        left = sum(each.fuzzy or not all(forms(each.string)) for each in catalogue if each.id)
        print(f"{language}: {left} of {len(catalogue)} messages are empty or fuzzy")


def forms(text):
    """A message's or a translation's plural forms, or else itself alone."""
    return text if isinstance(text, tuple | list) else (text,)


if __name__ == "__main__":
    main(sys.argv[1:])
